import type { Artifact } from '../../model/artifact.ts';
import { type Definition, type Game, tidyDefinition } from '../../model/fields.ts';
import { anyGiven } from '../../model/patch.ts';
import { count, duration, MINUTE } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_EDITION } from '../../rules/exp/editions.ts';
import type { Settings } from '../../store/channels.ts';
import type { Context, Gm } from '../context.ts';
import { gmsOf, hasGm, isGm, requireGm } from './rights.ts';

export type ChannelSettings = Settings & { gms: Gm[] };

export function changeSettings(context: Context, changes: Partial<Settings>): ChannelSettings {
  requireGm(context);
  const { store, place } = context;
  if (anyGiven(changes)) {
    store.channels.add(place);
    store.channels.changeSettings(place.channelId, changes);
  }
  return { gms: gmsOf(context), ...store.channels.settings(place) };
}

/** What a new artifact gets unless it says otherwise. It keeps that, whatever the channel is set to later. */
export function channelDefaults({ store, place }: Context, game: Game): Definition {
  const { edition } = store.channels.settings(place);
  return edition === DEFAULT_EDITION ? {} : tidyDefinition(game, { edition });
}

/** A file that names no edition leaves alone the one that the artifact has. */
export const keptOnImport = ({ game, definition }: Artifact): Definition =>
  'edition' in definition ? tidyDefinition(game, { edition: definition.edition }) : {};

// The two settings that mind a table while its GMs are away. Neither binds a GM.

/** Short of a day, so that someone who posts daily is not pushed later and later. */
const ROLLS_RETURN_AFTER = 20 * 60 * MINUTE;

/** Undefined while the character's player has a roll left today. */
export function rollsSpent(context: Context, artifactId: string, characterId: string): Refusal | undefined {
  const { store, place, now } = context;
  const { rollsPerDay } = store.channels.settings(place);
  if (rollsPerDay === 0 || isGm(context)) return undefined;
  const rolls = store.events.ownRolls(artifactId, store.characters.listing(characterId)?.userId ?? '', rollsPerDay);
  const dueAt = (rolls[rollsPerDay - 1]?.at ?? 0) + ROLLS_RETURN_AFTER;
  if (dueAt <= now || rolls.some(({ mark }) => mark === 'reset')) return undefined;
  const wait = duration(Math.ceil((dueAt - now) / MINUTE));
  return new Refusal(
    `Each player gets ${count(rollsPerDay, 'roll')} a day at each artifact here. ${store.characters.nameOf(characterId)}’s next is due in ${wait}.`,
  );
}

export const pausesOnHarm = (context: Context): boolean =>
  context.store.channels.settings(context.place).pauseOnHarm && hasGm(context) && !isGm(context);
