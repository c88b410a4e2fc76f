import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { RollRequest } from '../../model/gurps.ts';
import { LIMITS } from '../../model/limits.ts';
import type { CardId } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { skillKey } from '../../rules/gurps/skills.ts';
import { type Actor, characterOnCard, checkCurrent, findActor, finish, type Played, whyClosed } from '../actor.ts';
import { type ArtifactTarget, checkGame, findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import {
  done,
  type GmTarget,
  noteSecretly,
  type Overridden,
  obviousCharacter,
  openOverride,
} from '../gm/intervention.ts';
import { confirm, Outdated } from '../interruptions.ts';
import { Scene } from '../scene.ts';
import { resolveAttempt, resolveHunch, skillFits } from './attempt.ts';

/** The place in the request of the first skill that has no ruling, or −1. */
export const firstUnruled = (artifact: Artifact<'gurps'>, { skills }: RollRequest): number =>
  skills.findIndex((skill) => skillFits(artifact, skill) === undefined);

/** The place of the skill that the GM is asked about. If all have been settled meanwhile, it is the first. */
export const skillInQuestion = (artifact: Artifact<'gurps'>, request: RollRequest): number =>
  Math.max(0, firstUnruled(artifact, request));

/** Rolls at once if it can, and otherwise waits for the GM. */
export function submit(actor: Actor<'gurps'>, request: RollRequest): void {
  const waits = firstUnruled(actor.scene.artifact, request) >= 0;
  actor.scene.changeProgress(actor.character.id, { request: waits ? request : null });
  if (waits) return;
  if (request.type === 'attempt') resolveAttempt(actor, request);
  else resolveHunch(actor, request.skills);
}

export function rememberRuling(scene: Scene<'gurps'>, skill: string, fits: boolean): void {
  const others = scene.artifact.condition.rulings.filter((each) => skillKey(each.skill) !== skillKey(skill));
  if (others.length >= LIMITS.rulingsOnArtifact) {
    throw new Refusal(`An artifact remembers ${LIMITS.rulingsOnArtifact} rulings. A GM can clear them with /gm reset.`);
  }
  scene.changeCondition({ rulings: [...others, { skill, fits }] });
  noteSecretly(scene, undefined, `${skill} ${fits ? 'fits' : 'does not fit'}.`);
}

export interface Ruled {
  artifactId: string;
  /** Everyone who waited for nothing else, and has now rolled. */
  rolled: string[];
  /** Those who were ready, but found the artifact hidden, locked or destroyed. */
  turnedAway: string[];
}

/** One ruling serves everyone who waits on that skill. */
function rollWhoeverIsReady(scene: Scene<'gurps'>, first?: string): Ruled {
  const ruled: Ruled = { artifactId: scene.artifact.id, rolled: [], turnedAway: [] };
  for (const characterId of new Set([...(first ? [first] : []), ...scene.everyone()])) {
    const { request } = scene.progressOf(characterId);
    if (!request || firstUnruled(scene.artifact, request) >= 0) continue;
    if (whyClosed(scene.artifact)) {
      scene.changeProgress(characterId, { request: null });
      ruled.turnedAway.push(characterId);
    } else {
      submit({ scene, character: characterOnCard(scene.context, { characterId }) }, request);
      ruled.rolled.push(characterId);
    }
  }
  scene.commit('a ruling');
  return ruled;
}

const sceneForGm = (context: Context, target: ArtifactTarget): Scene<'gurps'> =>
  new Scene(context, checkGame(findAsGm(context, target, 'revealed'), 'gurps'));

export function ruleOnRequest(context: Context, card: CardId, skillIndex: number, fits: boolean): Ruled {
  const scene = sceneForGm(context, card);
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
      context.consent,
      `${why}, ${skill} ${standing ? 'fits' : 'does not fit'}, and that stands.`,
      'Carry on with that',
    );
  }
  if (firstUnruled(scene.artifact, request) >= 0) scene.changeProgress(card.characterId, {});
  return rollWhoeverIsReady(scene, card.characterId);
}

/** Rules ahead of play, or changes an earlier ruling. */
export function overrule(context: Context, target: ArtifactTarget, skill: string, fits: boolean): Ruled {
  const scene = sceneForGm(context, target);
  if (scene.artifact.definition['only-skills']) {
    throw new Refusal(`${scene.artifact.name} has a list of the only skills that fit. Change it with /artifact edit.`);
  }
  rememberRuling(scene, skill, fits);
  return rollWhoeverIsReady(scene);
}

export function withdraw(context: Context, card: CardId): Played {
  const actor = findActor(context, 'gurps', card);
  if (!actor.scene.progressOf(card.characterId).request) throw new Outdated(card);
  actor.scene.changeProgress(card.characterId, { request: null });
  return finish(actor, 'a withdrawal');
}

export function forceRow(context: Context, target: GmTarget, row: number): Overridden {
  const { scene: opened, character = obviousCharacter(opened) } = openOverride(context, target);
  const scene = new Scene(context, checkGame(opened.artifact, 'gurps'));
  const secrecy = isQuick(scene.artifact)
    ? 'A quick artifact has no secrets, so its card will say that you chose it.'
    : 'Players will not be told.';
  scene.changeProgressQuietly(character.id, { forcedRow: row });
  noteSecretly(scene, character, `The next attempt is fixed at row ${row}.`);
  return done(scene, 'a forced row', `${character.name}’s next attempt will be row ${row}. ${secrecy}`);
}
