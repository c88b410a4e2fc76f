import { artifactsHere, load } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import { positionOf } from '../exp/persona.ts';
import type { Gm, Turn } from '../turn.ts';
import { gmsOf, requireGm } from './rights.ts';

// What a GM sets for the whole channel.

export function changeSettings(turn: Turn, quickPlay: boolean | undefined): { gms: Gm[]; quickPlay: boolean } {
  requireGm(turn);
  const { store, place } = turn;
  if (quickPlay !== undefined) {
    store.channels.add(place);
    store.channels.setQuickPlay(place.channelId, quickPlay);
  }
  return { gms: gmsOf(turn), quickPlay: store.channels.allowsQuickPlay(place) };
}

/** Returns the name of the character that the faces are kept for, if any. */
export function enterDice(turn: Turn, faces: number[], characterName: string | undefined): string | undefined {
  requireGm(turn);
  const character = characterName === undefined ? undefined : findCharacter(turn, characterName);
  turn.store.channels.add(turn.place);
  turn.store.channels.setEnteredDice(turn.place.channelId, { faces, characterId: character?.id });
  return character?.name;
}

export interface Lapse {
  character: string;
  artifact: string;
}

/** Returns the personas that this sends back to Start, at artifacts that players can see. */
export function passTime(turn: Turn, hours: number): Lapse[] {
  requireGm(turn);
  const { store, place } = turn;
  const minutes = Math.round(hours * 60);
  const lapses = artifactsHere(turn)
    .filter(({ game, revealed }) => game === 'exp' && revealed)
    .flatMap((listing) => {
      const onChart = store.progress.at(listing.id).filter(({ progress: p }) => p.position !== 'start' && !p.insight);
      const artifact = onChart.length > 0 ? load(turn, listing) : undefined;
      if (artifact?.game !== 'exp' || artifact.condition.destroyed || artifact.condition.solved) return [];
      const later = { ...artifact, clock: artifact.clock + minutes };
      return onChart
        .filter(({ progress }) => positionOf(artifact, progress) !== positionOf(later, progress))
        .map(({ characterId }) => ({
          character: store.characters.listing(characterId)?.name ?? '',
          artifact: artifact.name,
        }));
    });
  store.artifacts.passTime(place.channelId, minutes);
  return lapses;
}
