import { artifactsHere } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import type { Context, Gm } from '../context.ts';
import { playOf } from '../games.ts';
import { gmsOf, requireGm } from './rights.ts';

// What a GM sets for the whole channel.

export function changeSettings(context: Context, quickPlay: boolean | undefined): { gms: Gm[]; quickPlay: boolean } {
  requireGm(context);
  const { store, place } = context;
  if (quickPlay !== undefined) {
    store.channels.add(place);
    store.channels.setQuickPlay(place.channelId, quickPlay);
  }
  return { gms: gmsOf(context), quickPlay: store.channels.allowsQuickPlay(place) };
}

/** Returns the name of the character that the faces are kept for, if any. */
export function enterDice(context: Context, faces: number[], characterName: string | undefined): string | undefined {
  requireGm(context);
  const character = characterName === undefined ? undefined : findCharacter(context, characterName);
  context.store.channels.add(context.place);
  context.store.channels.setEnteredDice(context.place.channelId, { faces, characterId: character?.id });
  return character?.name;
}

export interface Lapse {
  character: string;
  artifact: string;
}

/** Returns the personas that this sends back to Start, at artifacts that players can see. */
export function passTime(context: Context, hours: number): Lapse[] {
  requireGm(context);
  const { store, place } = context;
  const minutes = Math.round(hours * 60);
  const lapses = artifactsHere(context)
    .filter(({ revealed }) => revealed)
    .flatMap((listing) =>
      playOf(listing)
        .lapsing(context, listing, minutes)
        .map((id) => ({ character: store.characters.listing(id)?.name ?? '', artifact: listing.name })),
    );
  store.artifacts.passTime(place.channelId, minutes);
  return lapses;
}
