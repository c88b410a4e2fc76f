import type { Character } from '../../model/character.ts';
import type { CardId } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { isBehind, type Position } from '../../rules/exp/chart.ts';
import { type Actor, checkCurrent, checkOpen, finish, openScene, type Played, speaksFor } from '../actor.ts';
import { activate, activeCharacter, characterById, defaultName, findOrImproviseCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { ifGm, isGm } from '../gm/rights.ts';
import { confirm, Question } from '../interruptions.ts';
import { referenceTo } from '../lookup.ts';
import type { Scene } from '../scene.ts';
import { tripOf } from './pace.ts';
import { hasIdentified, positionOf, whyFinished } from './persona.ts';
import { checkSystem } from './system.ts';
import { stepOut } from './team.ts';

interface Handover {
  scene: Scene<'exp'>;
  leaver: Character;
  newcomer: Character;
}

/** Names a request: the card on which Take over was pressed, and for whom. */
export type RequestId = CardId & { newcomerId: string };

type Party = Pick<Character, 'name' | 'userId'> & { position: Position };

export interface HandoverRequest {
  id: RequestId;
  artifactName: string;
  leaver: Party;
  newcomer: Party;
  /** The very same request was already waiting. */
  repeated?: boolean;
}

export interface SettledRequest extends HandoverRequest {
  ending: 'confirmed' | 'declined' | 'withdrawn' | 'lapsed';
  whyLapsed?: string;
}

const MOST_NEWCOMERS_OFFERED = 4;

const placeOf = (scene: Scene<'exp'>, { id }: Character): Position => positionOf(scene.artifact, scene.progressOf(id));

function describe({ scene, leaver, newcomer }: Handover, id: RequestId): HandoverRequest {
  const party = (each: Character) => ({ name: each.name, userId: each.userId, position: placeOf(scene, each) });
  return { id, artifactName: scene.artifact.name, leaver: party(leaver), newcomer: party(newcomer) };
}

function whyImpossible({ scene, leaver, newcomer }: Handover): string | undefined {
  const { artifact } = scene;
  if (artifact.condition.destroyed) return `${artifact.name} is destroyed.`;
  const finished = whyFinished({ scene, character: leaver }) ?? whyFinished({ scene, character: newcomer });
  if (finished) return finished;
  return placeOf(scene, leaver) === 'start' ? `${leaver.name} is at Start, with no circle to hand over.` : undefined;
}

/** The trip goes with the circle, or a rushed one could be finished with care at no cost. */
function handOver({ scene, leaver, newcomer }: Handover): Played {
  const left = scene.progressOf(leaver.id);
  const circle = placeOf(scene, leaver);
  const trip = tripOf(scene.artifact, left);
  const activations = Math.max(left.activations, scene.progressOf(newcomer.id).activations);
  stepOut({ scene, character: newcomer });
  scene.putOnCard(leaver.id, { type: 'aid-step-aside', shown: { otherId: newcomer.id }, secret: {} });
  scene.changeProgress(leaver.id, { position: 'start', trip: null });
  scene.putOnCard(newcomer.id, { type: 'aid-take-over', shown: { circle, otherId: leaver.id }, secret: {} });
  scene.changeProgress(newcomer.id, {
    position: circle,
    trip,
    pace: trip.pace,
    activations,
    rolledAt: scene.artifact.clock,
    handover: null,
  });
  return finish({ scene, character: newcomer }, 'handover');
}

/** A GM with no character more likely means one of the players' than a new one. */
export function findNewcomer(
  { scene, character }: Actor<'exp'>,
  name: string | undefined,
  question: string,
): Character {
  const { context } = scene;
  if (name !== undefined || context.consent.confirmed || !isGm(context) || activeCharacter(context))
    return findOrImproviseCharacter(context, name);
  const present = scene
    .othersThan(character.id)
    .filter((id) => !hasIdentified(scene, id))
    .slice(0, MOST_NEWCOMERS_OFFERED)
    .map((characterId) => characterById(context, characterId));
  throw new Question(`You have no character here. ${question} ${character.name}?`, [
    ...present.map((each) => ({ label: each.name, values: { character: referenceTo(each) } })),
    { label: `A new character, ${defaultName(context)}`, consent: { confirmed: true } },
  ]);
}

/** The newcomer's request, if it is still the one that was made on this card. */
function waitingRequest({ scene, newcomer }: Handover, { characterId, revision }: CardId) {
  const request = scene.progressOf(newcomer.id).handover;
  return request?.leaverId === characterId && request.revision === revision ? request : undefined;
}

/** Done at once when the user could vouch for it themselves; otherwise it is put to someone who can. */
export function askToTakeOver(context: Context, card: CardId, newcomerName?: string): Played | HandoverRequest {
  const scene = openScene(context, 'exp', card);
  const leaver = characterById(context, card.characterId);
  checkCurrent(scene, card);
  checkOpen(scene);
  checkSystem(scene, 'flowchart');
  const newcomer = findNewcomer({ scene, character: leaver }, newcomerName, 'Who takes over from');
  const handover = { scene, leaver, newcomer };
  const obstacle = whyImpossible(handover);
  if (obstacle) throw new Refusal(obstacle);
  if (newcomer.id === leaver.id) {
    throw new Refusal(
      `Take over is for someone who has been watching ${leaver.name}. Press Roll to carry on yourself.`,
    );
  }
  activate(context, newcomer);
  if (speaksFor(context, leaver)) {
    const loss = whyNoGain(handover);
    if (loss)
      confirm(
        context,
        `${loss} ${newcomer.name} would give up circle ${placeOf(scene, newcomer)}.`,
        'Take over anyway',
      );
    return handOver(handover);
  }

  const request = describe(handover, { ...card, newcomerId: newcomer.id });
  const askedFrom = request.newcomer.position;
  if (waitingRequest(handover, card)?.askedFrom === askedFrom) return { ...request, repeated: true };
  const asked = { leaverId: leaver.id, revision: card.revision, askedFrom, askedFor: request.leaver.position };
  scene.changeProgressQuietly(newcomer.id, { handover: asked });
  scene.markVisible(null);
  scene.commit('handover-request');
  return request;
}

function openRequest(context: Context, id: RequestId, answerer: 'leaver' | 'newcomer', verb: string): Handover {
  const handover = {
    scene: openScene(context, 'exp', id),
    leaver: characterById(context, id.characterId),
    newcomer: characterById(context, id.newcomerId),
  };
  if (speaksFor(context, handover[answerer])) return handover;
  throw new Refusal(`Only ${handover[answerer].name}’s player${ifGm(context, ' or a GM')} can ${verb} that.`);
}

function noLongerOpen(handover: Handover): Refusal {
  const { leaver, newcomer } = handover;
  const next = whyImpossible(handover) ?? `${newcomer.name} can press Take over on ${leaver.name}’s latest card.`;
  return new Refusal(`That request is no longer open. ${next}`);
}

function drop(handover: Handover, id: RequestId, ending: SettledRequest['ending'], whyLapsed?: string): SettledRequest {
  const { scene, newcomer } = handover;
  if (waitingRequest(handover, id)) {
    scene.changeProgressQuietly(newcomer.id, { handover: null });
    scene.markVisible(null);
    scene.commit('handover-closing');
  }
  return { ...describe(handover, id), ending, whyLapsed };
}

function whyNoGain({ scene, leaver, newcomer }: Handover): string | undefined {
  const own = placeOf(scene, newcomer);
  if (own === 'start' || isBehind(own, placeOf(scene, leaver))) return undefined;
  return `${leaver.name} is no further on than ${newcomer.name} now.`;
}

function settle(handover: Handover, id: RequestId, whyStale: string | undefined): SettledRequest {
  const whyLapsed = whyImpossible(handover) ?? whyStale;
  if (whyLapsed) return drop(handover, id, 'lapsed', whyLapsed);
  checkOpen(handover.scene);
  checkSystem(handover.scene, 'flowchart');
  handOver(handover);
  return { ...describe(handover, id), ending: 'confirmed' };
}

/** Hands over from wherever the leaver now stands, unless that would cost the newcomer a place that she meant to keep. */
export function confirmRequest(context: Context, id: RequestId): SettledRequest {
  const handover = openRequest(context, id, 'leaver', 'confirm');
  const { scene, leaver, newcomer } = handover;
  const request = waitingRequest(handover, id);
  if (!request) throw noLongerOpen(handover);
  if (placeOf(scene, newcomer) !== request.askedFrom)
    return settle(handover, id, `${newcomer.name} has moved since asking.`);
  const isAsAsked = placeOf(scene, leaver) === request.askedFor || scene.standingOf(leaver.id).revision === id.revision;
  return settle(handover, id, isAsAsked ? undefined : whyNoGain(handover));
}

/** Version 1 stored no requests, so only an unchanged card shows that its Confirm has not been used. */
export function confirmUnstoredRequest(context: Context, id: RequestId): SettledRequest {
  const handover = openRequest(context, id, 'leaver', 'confirm');
  if (handover.scene.standingOf(id.characterId).revision !== id.revision) throw noLongerOpen(handover);
  return settle(handover, id, whyNoGain(handover));
}

export function cancelRequest(context: Context, id: RequestId, by: 'leaver' | 'newcomer'): SettledRequest {
  const handover = openRequest(context, id, by, by === 'leaver' ? 'decline' : 'withdraw');
  if (!waitingRequest(handover, id)) throw noLongerOpen(handover);
  return drop(handover, id, by === 'leaver' ? 'declined' : 'withdrawn');
}
