import { Refusal } from '../../refusal.ts';
import type { Context } from '../context.ts';
import { hasGm, isGm } from './rights.ts';

// The two settings that mind a table while its GMs are away. Neither binds a GM.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Undefined while the character has a roll left today. */
export function rollsSpent(context: Context, artifactId: string, characterId: string): Refusal | undefined {
  const { store, place, now } = context;
  const { rollsPerDay } = store.channels.settings(place);
  if (rollsPerDay === 0 || isGm(context)) return undefined;
  const minutes = Math.ceil(
    ((store.events.timeOfRoll(artifactId, characterId, rollsPerDay - 1) ?? 0) + DAY - now) / MINUTE,
  );
  if (minutes <= 0) return undefined;
  const wait = [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`];
  return new Refusal(
    `Each character gets ${rollsPerDay} ${rollsPerDay === 1 ? 'roll' : 'rolls'} a day at each artifact here. ${store.characters.nameOf(characterId)}’s next is due in ${wait.filter(Boolean).join(' ')}.`,
  );
}

export const pausesOnHarm = (context: Context): boolean =>
  context.store.channels.settings(context.place).pauseOnHarm && hasGm(context) && !isGm(context);
