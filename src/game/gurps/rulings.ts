import type { ArtifactOf } from '../../model/artifact.ts';
import { LIMITS } from '../../model/limits.ts';
import type { CardId, RollRequest } from '../../model/progress.ts';
import { Refusal } from '../../refusal.ts';
import { skillKey } from '../../rules/gurps/skills.ts';
import { type ArtifactTarget, checkGame, findAsGm } from '../artifacts.ts';
import { confirm, Outdated } from '../interruptions.ts';
import { type GurpsScene, Scene } from '../scene.ts';
import { characterOnCard, checkCurrent, finish, type Played, type Seat, takeSeat, whyClosed } from '../seat.ts';
import type { Turn } from '../turn.ts';
import { resolveAttempt } from './attempt.ts';
import { resolveHunch } from './hunch.ts';
import { skillFits } from './setup.ts';

/** The place in the request of the first skill that has no ruling, or −1. */
export const firstUnruled = (artifact: ArtifactOf<'gurps'>, { skills }: RollRequest): number =>
  skills.findIndex((skill) => skillFits(artifact, skill) === undefined);

/** The place of the skill that the GM is asked about. If all have been settled meanwhile, it is the first. */
export const skillInQuestion = (artifact: ArtifactOf<'gurps'>, request: RollRequest): number =>
  Math.max(0, firstUnruled(artifact, request));

/** Rolls at once if it can, and otherwise waits for the GM. */
export function submit(seat: Seat<'gurps'>, request: RollRequest): void {
  if (firstUnruled(seat.scene.artifact, request) >= 0) seat.scene.update(seat.character.id, { request });
  else if (request.type === 'attempt') resolveAttempt(seat, request);
  else resolveHunch(seat, request.skills);
}

export function rememberRuling(scene: GurpsScene, skill: string, fits: boolean): void {
  const others = scene.artifact.condition.rulings.filter((each) => skillKey(each.skill) !== skillKey(skill));
  if (others.length >= LIMITS.rulingsOnArtifact) {
    throw new Refusal(`An artifact remembers ${LIMITS.rulingsOnArtifact} rulings. A GM can clear them with /gm reset.`);
  }
  scene.alter({ rulings: [...others, { skill, fits }] });
  const change = `${skill} ${fits ? 'fits' : 'does not fit'}.`;
  scene.record(null, { type: 'gm-note', shown: null, secret: { change } });
}

export interface Ruled {
  artifactId: string;
  /** Everyone who waited for nothing else, and has now rolled. */
  rolled: string[];
  /** Those who were ready, but found the artifact hidden, locked or destroyed. */
  turnedAway: string[];
}

/** One ruling serves everyone who waits on that skill. */
function rollWhoeverIsReady(scene: GurpsScene, first?: string): Ruled {
  const ruled: Ruled = { artifactId: scene.artifact.id, rolled: [], turnedAway: [] };
  for (const characterId of new Set([...(first ? [first] : []), ...scene.everyone()])) {
    const { request } = scene.progressOf(characterId);
    if (!request || firstUnruled(scene.artifact, request) >= 0) continue;
    if (whyClosed(scene.artifact)) {
      scene.update(characterId, { request: null });
      ruled.turnedAway.push(characterId);
    } else {
      submit({ scene, character: characterOnCard(scene.turn, { characterId }) }, request);
      ruled.rolled.push(characterId);
    }
  }
  scene.commit('a ruling');
  return ruled;
}

const sceneForGm = (turn: Turn, target: ArtifactTarget): GurpsScene =>
  new Scene(turn, checkGame(findAsGm(turn, target, 'revealed'), 'gurps'));

export function ruleOnRequest(turn: Turn, card: CardId, skillIndex: number, fits: boolean): Ruled {
  const scene = sceneForGm(turn, card);
  checkCurrent(scene, card);
  const { request } = scene.progressOf(card.characterId);
  const skill = request?.skills[skillIndex];
  if (!request || skill === undefined) throw new Outdated(card);
  const standing = skillFits(scene.artifact, skill);
  if (standing === undefined) rememberRuling(scene, skill, fits);
  else if (standing !== fits) {
    const why = scene.artifact.definition['only-skills']
      ? 'By the list of the only skills that fit'
      : 'By an earlier ruling';
    confirm(
      turn.consent,
      `${why}, ${skill} ${standing ? 'fits' : 'does not fit'}, and that stands.`,
      'Carry on with that',
    );
  }
  if (firstUnruled(scene.artifact, request) >= 0) scene.update(card.characterId, {});
  return rollWhoeverIsReady(scene, card.characterId);
}

/** Rules ahead of play, or changes an earlier ruling. */
export function overrule(turn: Turn, target: ArtifactTarget, skill: string, fits: boolean): Ruled {
  const scene = sceneForGm(turn, target);
  if (scene.artifact.definition['only-skills']) {
    throw new Refusal(`${scene.artifact.name} has a list of the only skills that fit. Change it with /artifact edit.`);
  }
  rememberRuling(scene, skill, fits);
  return rollWhoeverIsReady(scene);
}

export function withdraw(turn: Turn, card: CardId): Played {
  const seat = takeSeat(turn, 'gurps', card);
  if (!seat.scene.progressOf(card.characterId).request) throw new Outdated(card);
  seat.scene.update(card.characterId, { request: null });
  return finish(seat, 'a withdrawal');
}
