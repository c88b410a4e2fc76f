import type { Act, Change } from '../../model/acts.ts';
import type { Character } from '../../model/character.ts';
import type { Extras } from '../../model/events.ts';
import { Refusal } from '../../refusal.ts';
import { type FocusTarget, findAsGm } from '../artifacts.ts';
import { activeCharacter, characterById, findCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { Scene } from '../scene.ts';

// What every override is made of, whichever game it is for.

export interface Intervention {
  /** What was done, for the GM alone. */
  summary: string;
  /** Set when players can see a difference: the card to post, which is one character's or else the table's. */
  news?: { characterId?: string; change?: Change; text?: string };
}

export type Overridden = Intervention & { artifactId: string; unlocked?: boolean };

export function openOverride(context: Context, target: FocusTarget): { scene: Scene; character?: Character } {
  const scene = new Scene(context, findAsGm(context, target, 'revealed'));
  const { character: name, characterId } = target;
  if (characterId) return { scene, character: characterById(context, characterId) };
  return { scene, character: name === undefined ? undefined : findCharacter(context, name) };
}

/** With no character named: the GM's own if it is at the artifact, or else the only one that is. */
export function obviousCharacter(scene: Scene): Character {
  const present = scene.everyone().filter((id) => scene.progressOf(id).joined);
  const own = activeCharacter(scene.context);
  if (own && (present.includes(own.id) || present.length === 0)) return own;
  const [characterId, another] = present;
  if (characterId && !another) return characterById(scene.context, characterId);
  throw new Refusal('Say whose progress to change, with the character option.');
}

export function announce(
  scene: Scene,
  character: Character | undefined,
  change: Change,
  extras: Extras = {},
): Intervention['news'] {
  const event = { type: 'override', shown: { change, ...extras }, secret: {} } as const;
  if (character) scene.putOnCard(character.id, event);
  else scene.addToHistory(null, event);
  // A character's card has the change on it already.
  return character ? { characterId: character.id } : { change };
}

export const noteSecretly = (scene: Scene, character: Character | undefined, change: Change) =>
  scene.addToHistory(character?.id ?? null, { type: 'gm-note', shown: null, secret: { change } });

export function done(scene: Scene, act: Act, summary: string, news?: Intervention['news']): Overridden {
  scene.commit(act);
  return { artifactId: scene.artifact.id, summary, news };
}
