import { isQuick, isSealed } from '../../model/artifact.ts';
import type { RollRequest } from '../../model/gurps.ts';
import { flag } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { given } from '../../model/patch.ts';
import type { CardId, Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { Distance } from '../../rules/gurps/modifiers.ts';
import { isWildcard, skillKey } from '../../rules/gurps/skills.ts';
import { type Actor, checkCurrent, findActor, finish, type Played, takesRolls } from '../actor.ts';
import { type ArtifactTarget, checkGame, findBehindScreen } from '../artifacts.ts';
import { characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { announce, noteSecretly } from '../gm/intervention.ts';
import { isGm } from '../gm/rights.ts';
import { confirm, FormNeeded, Outdated } from '../interruptions.ts';
import { Scene } from '../scene.ts';
import { resolveAttempt, resolveHunch } from './attempt.ts';
import { type Device, needsExplaining, skillFits, unruledIn } from './fit.ts';
import { settleName } from './naming.ts';

/** Rolls at once if it can, and otherwise waits for the GM. */
export function submit(actor: Actor<'gurps'>, request: RollRequest): void {
  const waits = request.skills.some((skill) => skillFits(actor.scene.artifact, skill) === undefined);
  actor.scene.changeProgress(actor.character.id, { request: waits ? request : null });
  if (waits) return;
  if (request.type === 'attempt') resolveAttempt(actor, request);
  else resolveHunch(actor, request);
}

/** The distance that Try again repeats, which an attempt that still waits has not yet replaced. */
export const settledDistance = ({ request, distance }: Progress<'gurps'>): Distance =>
  (request?.type === 'attempt' ? request.distanceBefore : undefined) ?? distance;

export function dropRequest(scene: Scene<'gurps'>, characterId: string): void {
  scene.changeProgress(characterId, { request: null, distance: settledDistance(scene.progressOf(characterId)) });
}

export function rememberRuling(scene: Scene<'gurps'>, skill: string, fits: boolean): void {
  const { condition, definition } = scene.artifact;
  const others = condition.rulings.filter((each) => skillKey(each.skill) !== skillKey(skill));
  if (others.length >= LIMITS.rulingsOnArtifact) {
    throw new Refusal(`An artifact remembers ${LIMITS.rulingsOnArtifact} rulings. A GM can clear them with /gm reset.`);
  }
  const overList = definition['only-skills'] && true;
  scene.changeCondition({ rulings: [...others, { skill, fits, ...given({ overList }) }] });
  noteSecretly(scene, undefined, { kind: 'ruling', skill, fits });
}

/** Those who wait, and need no more rulings. */
const whoIsReady = (scene: Scene<'gurps'>): string[] =>
  scene.everyone().filter((id) => {
    const { request } = scene.progressOf(id);
    return request && unruledIn(scene.artifact, request).length === 0;
  });

function isHeld({ artifact, context }: Scene<'gurps'>, characterId: string): boolean {
  if (takesRolls(artifact) || artifact.condition.destroyed) return false;
  // A pause does not bind a GM's own character.
  const isOwn = isGm(context) && characterById(context, characterId).userId === context.user.id;
  return !(artifact.revealed && artifact.condition.paused && isOwn);
}

/** Rolls for everyone whose wait is over. On a hidden or locked artifact they wait on; on a destroyed one, they stop. */
export function resume(scene: Scene<'gurps'>, first?: string): string[] {
  const ready = whoIsReady(scene)
    .filter((id) => !isHeld(scene, id))
    .sort((a, b) => Number(b === first) - Number(a === first));
  for (const characterId of ready) {
    const { request } = scene.progressOf(characterId);
    const character = characterById(scene.context, characterId);
    if (request && !scene.artifact.condition.destroyed) submit({ scene, character }, request);
    else {
      dropRequest(scene, characterId);
      // Without news of its own, the card would pass off their previous result as this one.
      announce(scene, character, { kind: 'wait-ended' });
    }
  }
  // Its destruction ends the wait of those whom a pause held, too.
  return ready.length > 0 && scene.artifact.condition.destroyed ? [...ready, ...resume(scene)] : ready;
}

export interface Ruled {
  artifact: Device;
  /** Everyone for whom this was the last ruling needed. */
  answered: string[];
  /** Some of them have yet to roll, since the artifact is hidden, locked or paused. */
  held: boolean;
}

/** One ruling serves everyone who waits on that skill. */
function rule(scene: Scene<'gurps'>, rulings: [skill: string, fits: boolean][], first?: string): Ruled {
  const readyBefore = whoIsReady(scene);
  for (const [skill, fits] of rulings) rememberRuling(scene, skill, fits);
  const newlyReady = whoIsReady(scene).filter((id) => !readyBefore.includes(id));
  const answered = [...new Set([...resume(scene, first), ...newlyReady])];
  for (const characterId of first ? [first, ...answered] : answered) scene.changeProgress(characterId, {});
  scene.commit('ruling');
  return { artifact: scene.artifact, answered, held: answered.some((id) => isHeld(scene, id)) };
}

/** What players will see of something that the GM has decided. `inTheOpen` is for an artifact that hides nothing. */
export function secrecyAt(artifact: Device, inTheOpen: string): string {
  if (artifact.kind === 'prepared') return 'Players will not be told.';
  if (isSealed(artifact)) return 'Players will not be told until it is opened.';
  return `${isQuick(artifact) ? 'A quick' : 'An opened'} artifact has no secrets, so ${inTheOpen}.`;
}

export const sceneForGm = (context: Context, target: ArtifactTarget): Scene<'gurps'> =>
  new Scene(context, checkGame(findBehindScreen(context, target, 'revealed'), 'gurps'));

function openRequest(context: Context, card: CardId) {
  const scene = sceneForGm(context, card);
  checkCurrent(scene, card);
  const { request } = scene.progressOf(card.characterId);
  if (!request) throw new Outdated(card);
  return { scene, card, skills: request.skills, unruled: unruledIn(scene.artifact, request) };
}

/** A skill that has been decided since the question was put stays so, and a GM who answers otherwise is told. */
function answer(
  { scene, card, skills, unruled }: ReturnType<typeof openRequest>,
  answerAt: (at: number) => boolean | undefined,
): Ruled {
  const { context, artifact } = scene;
  const why = artifact.definition['only-skills'] ? 'By the list of the only skills that fit' : 'By an earlier ruling';
  const rulings: [string, boolean][] = [];
  for (const [at, skill] of skills.entries()) {
    const fits = answerAt(at);
    if (fits === undefined) continue;
    if (unruled.includes(at)) rulings.push([skill, fits]);
    else if (skillFits(artifact, skill) !== fits)
      confirm(context, `${why}, ${skill} ${fits ? 'does not fit' : 'fits'}, and that stands.`, 'Carry on with that');
  }
  return rule(scene, rulings, card.characterId);
}

export const ruleOnRequest = (context: Context, card: CardId, skillIndex: number, fits: boolean): Ruled =>
  answer(openRequest(context, card), (at) => (at === skillIndex ? fits : undefined));

export const fitsInput = (skillIndex: number) => `fits-${skillIndex}`;

const INPUTS_IN_A_FORM = 5;

/** All the skills of a hunch, in one form and as one action. */
export function ruleOnHunch(context: Context, card: CardId, answers: Record<string, boolean | undefined>): Ruled {
  const request = openRequest(context, card);
  const inputs = request.unruled
    .filter((at) => answers[fitsInput(at)] === undefined)
    .slice(0, INPUTS_IN_A_FORM)
    .map((at) => ({
      id: fitsInput(at),
      label: `Does ${request.skills[at]} fit?`,
      schema: flag.schema,
      required: true,
    }));
  if (inputs.length > 0) throw new FormNeeded({ title: `Skills for ${request.scene.artifact.name}`, inputs });
  return answer(request, (at) => answers[fitsInput(at)]);
}

/** Whether an attempt under this name is, or is likely to be, judged as another skill. */
function mayStandIn(scene: Scene<'gurps'>, skill: string): boolean {
  if (isWildcard(skill) || needsExplaining(scene.artifact)(skill)) return true;
  return scene
    .everyone()
    .flatMap((id) => scene.progressOf(id).settled)
    .some(({ name, standsFor = name }) => standsFor !== name && skillKey(name) === skillKey(skill));
}

/** Rules ahead of play, changes an earlier ruling, or makes an exception to the list. */
export function overrule(context: Context, target: ArtifactTarget, typed: string, fits: boolean) {
  const scene = sceneForGm(context, target);
  const { condition, definition } = scene.artifact;
  const inPlay = [
    ...scene.everyone().flatMap((id) => scene.progressOf(id).request?.skills ?? []),
    ...condition.rulings.map(({ skill }) => skill),
    ...(definition['only-skills'] ?? []),
  ];
  const skill = inPlay.find((each) => skillKey(each) === skillKey(typed)) ?? settleName(context, typed, inPlay);
  return { skill, mayStandIn: mayStandIn(scene, skill), ...rule(scene, [[skill, fits]]) };
}

export function withdraw(context: Context, card: CardId): Played {
  const actor = findActor(context, 'gurps', card);
  if (!actor.scene.progressOf(card.characterId).request) throw new Outdated(card);
  dropRequest(actor.scene, card.characterId);
  return finish(actor, 'withdrawal');
}
