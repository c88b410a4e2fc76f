import type { Character } from '../../model/character.ts';
import type { CardId, Progress } from '../../model/state.ts';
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

/** Names a request: the card on which Take over was pressed, and for whom. */
type RequestId = CardId & { newcomerId: string };

interface Handover {
  id: RequestId;
  scene: Scene<'exp'>;
  leaver: Character;
  newcomer: Character;
}

/** `repeated` says that the very same request was already waiting. */
export type HandoverRequest = ReturnType<typeof describe> & { repeated?: boolean };

export interface SettledRequest extends HandoverRequest {
  ending: 'confirmed' | 'declined' | 'withdrawn' | 'lapsed';
  whyLapsed?: string;
}

const MOST_NEWCOMERS_OFFERED = 4;

const placeOf = (scene: Scene<'exp'>, { id }: Character): Position => positionOf(scene.artifact, scene.progressOf(id));

function describe({ id, scene, leaver, newcomer }: Handover) {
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
function waitingRequest({ id, scene }: Handover) {
  const request = scene.progressOf(id.newcomerId).handover;
  return request?.leaverId === id.characterId && request.revision === id.revision ? request : undefined;
}

function storeRequest({ scene, newcomer }: Handover, request: Progress<'exp'>['handover']): void {
  scene.changeProgressQuietly(newcomer.id, { handover: request });
  scene.markVisible(null);
  scene.commit(request ? 'handover-request' : 'handover-closing');
}

/** Done at once when the user could vouch for it themselves; otherwise it is put to someone who can. */
export function askToTakeOver(context: Context, card: CardId, newcomerName?: string): Played | HandoverRequest {
  const scene = openScene(context, 'exp', card);
  const leaver = characterById(context, card.characterId);
  checkCurrent(scene, card);
  checkOpen(scene);
  checkSystem(scene, 'flowchart');
  const newcomer = findNewcomer({ scene, character: leaver }, newcomerName, 'Who takes over from');
  const handover = { id: { ...card, newcomerId: newcomer.id }, scene, leaver, newcomer };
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
    const place = placeOf(scene, newcomer);
    if (loss) confirm(context, `${loss} ${newcomer.name} would give up circle ${place}.`, 'Take over anyway');
    return handOver(handover);
  }

  const request = describe(handover);
  const [askedFrom, askedFor] = [request.newcomer.position, request.leaver.position];
  if (waitingRequest(handover)?.askedFrom === askedFrom) return { ...request, repeated: true };
  storeRequest(handover, { leaverId: leaver.id, revision: card.revision, askedFrom, askedFor });
  return request;
}

function openRequest(context: Context, id: RequestId, answerer: 'leaver' | 'newcomer', verb: string): Handover {
  const handover = {
    id,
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

function drop(handover: Handover, ending: SettledRequest['ending'], whyLapsed?: string): SettledRequest {
  if (waitingRequest(handover)) storeRequest(handover, null);
  return { ...describe(handover), ending, whyLapsed };
}

function whyNoGain({ scene, leaver, newcomer }: Handover): string | undefined {
  const own = placeOf(scene, newcomer);
  if (own === 'start' || isBehind(own, placeOf(scene, leaver))) return undefined;
  return `${leaver.name} is no further on than ${newcomer.name} now.`;
}

function settle(handover: Handover, whyStale: string | undefined): SettledRequest {
  const whyLapsed = whyImpossible(handover) ?? whyStale;
  if (whyLapsed) return drop(handover, 'lapsed', whyLapsed);
  checkOpen(handover.scene);
  checkSystem(handover.scene, 'flowchart');
  handOver(handover);
  return { ...describe(handover), ending: 'confirmed' };
}

/** Hands over from wherever the leaver now stands, unless that would cost the newcomer a place that she meant to keep. */
export function confirmRequest(context: Context, id: RequestId): SettledRequest {
  const handover = openRequest(context, id, 'leaver', 'confirm');
  const { scene, leaver, newcomer } = handover;
  const request = waitingRequest(handover);
  if (!request) throw noLongerOpen(handover);
  if (placeOf(scene, newcomer) !== request.askedFrom)
    return settle(handover, `${newcomer.name} has moved since asking.`);
  return settle(handover, placeOf(scene, leaver) === request.askedFor ? undefined : whyNoGain(handover));
}

/** Version 1 stored no requests, so only an unchanged card shows that its Confirm has not been used. */
export function confirmUnstoredRequest(context: Context, id: RequestId): SettledRequest {
  const handover = openRequest(context, id, 'leaver', 'confirm');
  if (handover.scene.standingOf(id.characterId).revision !== id.revision) throw noLongerOpen(handover);
  return settle(handover, whyNoGain(handover));
}

export function cancelRequest(context: Context, id: RequestId, by: 'leaver' | 'newcomer'): SettledRequest {
  const handover = openRequest(context, id, by, by === 'leaver' ? 'decline' : 'withdraw');
  if (!waitingRequest(handover)) throw noLongerOpen(handover);
  return drop(handover, by === 'leaver' ? 'declined' : 'withdrawn');
}
