import type { Character } from '../../model/character.ts';
import type { Actor } from '../actor.ts';
import { characterById } from '../characters.ts';
import type { Scene } from '../scene.ts';
import { hasIdentified } from './persona.ts';
import { rulesOf } from './system.ts';

/** A leader's record and a member's must name each other, so resetting or deleting either one parts them. */
function memberIds(scene: Scene<'exp'>, leaderId: string): string[] {
  const { artifact } = scene;
  if (rulesOf(artifact).largestTeam === 1 || artifact.condition.destroyed || hasIdentified(scene, leaderId)) return [];
  const isMember = (id: string) => scene.progressOf(id).leaderId === leaderId && !hasIdentified(scene, id);
  return scene.progressOf(leaderId).members.filter(isMember);
}

/** Those who have joined her, in the order that they came. */
export const membersOf = ({ scene, character }: Actor<'exp'>): Character[] =>
  memberIds(scene, character.id).map((id) => characterById(scene.context, id));

/** Undefined unless she has joined another's work. */
export function leaderOf({ scene, character }: Actor<'exp'>): Character | undefined {
  const { leaderId } = scene.progressOf(character.id);
  const isMember = leaderId && memberIds(scene, leaderId).includes(character.id);
  return isMember ? characterById(scene.context, leaderId) : undefined;
}

/** Whoever rolls for her: her leader, or herself. */
export const rollerFor = (actor: Actor<'exp'>): Actor<'exp'> => ({
  scene: actor.scene,
  character: leaderOf(actor) ?? actor.character,
});

/** The leader first. A persona who works alone is a team of one. */
export function teamOf(actor: Actor<'exp'>): Character[] {
  const leader = rollerFor(actor);
  return [leader.character, ...membersOf(leader)];
}

/** She goes back to her own place on the chart, if she was in a team. */
export function stepOut(actor: Actor<'exp'>): void {
  const { scene, character } = actor;
  const leader = leaderOf(actor);
  if (!leader) return;
  const members = memberIds(scene, leader.id).filter((id) => id !== character.id);
  scene.putOnCard(leader.id, { type: 'aid-team', shown: { change: 'left', otherId: character.id }, secret: {} });
  scene.changeProgress(leader.id, { members });
  scene.changeProgress(character.id, { leaderId: null });
}
