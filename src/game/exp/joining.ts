import type { CardId } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { type Actor, checkOpen, openScene, type Played, speaksFor } from '../actor.ts';
import { activate, characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { confirm, Question } from '../interruptions.ts';
import { matching, referenceTo } from '../lookup.ts';
import { findNewcomer } from './handover.ts';
import { checkUnidentified, type PersonaOptions, settleForChart } from './persona.ts';
import { checkSystem, rulesOf } from './system.ts';
import { leaderOf, membersOf, stepOut, teamOf } from './team.ts';

/** The persona whose card the button is on. An old card will do, since it is her work that is joined or left. */
type OnCard = Omit<CardId, 'revision'>;

const actorOn = (context: Context, card: OnCard): Actor<'exp'> => ({
  scene: openScene(context, 'exp', card),
  character: characterById(context, card.characterId),
});

function disband(leader: Actor<'exp'>): void {
  const { scene, character } = leader;
  const members = membersOf(leader);
  if (members.length === 0) return;
  confirm(scene.context, `${character.name} leads a team, and this would break it up.`, 'Break it up');
  for (const { id } of members) scene.changeProgress(id, { leaderId: null });
  scene.putOnCard(character.id, { type: 'aid-team', shown: { change: 'disbanded' }, secret: {} });
  scene.changeProgress(character.id, { members: [] });
}

function checkMayLead(leader: Actor<'exp'>): void {
  const { scene, character } = leader;
  checkOpen(scene);
  checkSystem(scene, 'flowchart');
  checkUnidentified(leader);
  if (rulesOf(scene.artifact).largestTeam === 1)
    throw new Refusal(`${scene.artifact.name} is now played in an edition that has no teams. Press My turn.`);
  const hers = leaderOf(leader);
  if (hers) throw new Refusal(`${character.name} has joined ${hers.name}, so press Join on ${hers.name}’s card.`);
}

function checkMayJoin(joiner: Actor<'exp'>, leader: Actor<'exp'>): void {
  const { id, name } = joiner.character;
  const team = teamOf(leader);
  checkUnidentified(joiner);
  if (id === leader.character.id)
    throw new Refusal(`Join is for someone who wants to help ${name}. Press Roll to carry on.`);
  if (team.some((each) => each.id === id)) throw new Refusal(`${name} has already joined ${leader.character.name}.`);
  if (team.length >= rulesOf(leader.scene.artifact).largestTeam)
    throw new Refusal(
      `Only ${team.length} can get near ${leader.scene.artifact.name} at once. Press My turn to work alone.`,
    );
}

/** Returns the leader's card, which is the team's. */
export function joinTeam(context: Context, card: OnCard, name: string | undefined, persona: PersonaOptions): Played {
  const leader = actorOn(context, card);
  const { scene } = leader;
  checkMayLead(leader);
  const joiner = { scene, character: findNewcomer(leader, name, 'Who joins') };
  const { id } = joiner.character;
  checkMayJoin(joiner, leader);
  disband(joiner);
  stepOut(joiner);
  settleForChart(joiner, persona);
  activate(context, joiner.character);

  const members = [...membersOf(leader).map((each) => each.id), id];
  scene.putOnCard(card.characterId, { type: 'aid-team', shown: { change: 'joined', otherId: id }, secret: {} });
  scene.changeProgress(card.characterId, { members, leaderId: null });
  scene.changeProgress(id, { members: [], leaderId: card.characterId });
  context.store.progress.comeBack(card.artifactId, id);
  scene.commit('team-join', id);
  return card;
}

/** A lock does not hold anyone in. When the leader leaves, she keeps her circle and the team breaks up. */
export function leaveTeam(context: Context, card: OnCard, name: string | undefined): Played {
  const actor = actorOn(context, card);
  const { scene } = actor;
  const team = teamOf(actor);
  const [leader = actor.character, ...members] = team;
  if (members.length === 0) throw new Refusal(`${leader.name} has no team now, so there is none to leave.`);
  const theirs = team.filter((each) => speaksFor(context, each));
  const [leaver, ...others] = name === undefined ? theirs : matching(theirs, name);
  if (!leaver)
    throw new Refusal(`${name === undefined ? 'You have nobody' : 'That persona is not'} in ${leader.name}’s team.`);
  if (others.length > 0) {
    const choices = theirs.map((each) => ({ label: each.name, values: { character: referenceTo(each) } }));
    throw new Question(`Who leaves ${leader.name}’s team?`, choices);
  }
  disband({ scene, character: leaver });
  stepOut({ scene, character: leaver });
  scene.commit('team-leave', leaver.id);
  return { artifactId: card.artifactId, characterId: leader.id };
}
