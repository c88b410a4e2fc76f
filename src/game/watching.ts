import type { Artifact } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import { Refusal } from '../refusal.ts';
import { checkSpeaksFor } from './actor.ts';
import { type FocusTarget, findArtifact } from './artifacts.ts';
import {
  activate,
  activeCharacter,
  characterById,
  charactersAtHand,
  claimCharacter,
  findCharacter,
  findOrImproviseCharacter,
} from './characters.ts';
import type { Context } from './context.ts';
import { teamAt } from './games.ts';
import { isGm } from './gm/rights.ts';
import { confirm } from './interruptions.ts';
import { isReference, matching } from './lookup.ts';

export type Watched = ReturnType<typeof watch>;

function findWatcher(context: Context, artifact: Artifact, target: FocusTarget, near: boolean): Character {
  const { character: name, characterId } = target;
  if (characterId) {
    const character = characterById(context, characterId);
    checkSpeaksFor(context, character, artifact);
    return character;
  }
  if (!near) return findCharacter(context, name);
  if (!isGm(context)) return findOrImproviseCharacter(context, name);
  if (name === undefined && !activeCharacter(context)) {
    throw new Refusal('You have no character here. To put an NPC beside it, name one in /artifact watch.');
  }
  if (name === undefined || isReference(name) || matching(charactersAtHand(context), name).length > 0)
    return findCharacter(context, name);
  confirm(context, `Nobody called ${name} plays here. An NPC is kept as a character of your own.`, 'Make that NPC');
  return claimCharacter(context, name);
}

/** Standing near is no move in the game, so undo leaves it alone. */
export function watch(context: Context, target: FocusTarget, near: boolean) {
  const { progress } = context.store;
  const artifact = findArtifact(context, target, 'revealed');
  if (near && artifact.condition.destroyed)
    throw new Refusal(`${artifact.name} is destroyed, so there is nothing left to watch.`);
  const character = findWatcher(context, artifact, target, near);
  const team = !near && teamAt(context, artifact, character.id);
  if (team)
    throw new Refusal(
      `${character.name} works in a team, so cannot stand clear. Press Leave on ${team.leader}’s card first.`,
    );
  const unchanged = progress.near(artifact.id).includes(character.id) === near;
  // Stored even if it is so already, or a card that the GM gives or takes back would overrule it.
  progress.setNear(artifact.id, character.id, near);
  // This counts the player as playing here, and must not change who their next roll is for.
  if (!unchanged) activate(context, activeCharacter(context) ?? character);
  return { artifact, character, near, unchanged };
}
