import type { Act } from '../model/acts.ts';
import type { Artifact } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import type { Game } from '../model/fields.ts';
import type { CardId } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import { checkGame, findOrImprovise } from './artifacts.ts';
import { activate, characterById, findOrImproviseCharacter } from './characters.ts';
import type { Context } from './context.ts';
import { checkInReach } from './finds/holding.ts';
import { ifGm, isGm } from './gm/rights.ts';
import { confirm, NotYourCard, Outdated } from './interruptions.ts';
import { warnOfStakes } from './mysteries/earnings.ts';
import { Scene } from './scene.ts';

/** Who plays at what: names from a command, a button for the user's own character, or one character's card. */
export type Target = ({ artifact: string; character?: string } | { artifactId: string } | CardId) & { doing?: string };

/** A character in a scene. */
export interface Actor<G extends Game = Game> {
  scene: Scene<G>;
  character: Character;
}

export interface Played {
  artifactId: string;
  characterId: string;
  /** The roll also changed what other characters know. */
  witnessed?: boolean;
  /** The scene that has just ended, so that its card need not read it all again. */
  actor?: Actor;
}

export const speaksFor = (context: Context, { userId }: Character): boolean =>
  userId === context.user.id || isGm(context);

export function checkSpeaksFor(context: Context, character: Character, artifact: Artifact): void {
  if (speaksFor(context, character)) return;
  const cause = `That is ${character.name}’s card, so only their player${ifGm(context, ' or a GM')} can use it.`;
  throw takesRolls(artifact) && !artifact.condition.solved ? new NotYourCard(cause, artifact) : new Refusal(cause);
}

export function checkCurrent(scene: Scene, card: CardId): void {
  if (scene.standingOf(card.characterId).revision !== card.revision) throw new Outdated(card);
}

export function openScene<G extends Game>(context: Context, game: G, target: Target): Scene<G> {
  const artifact = checkGame(findOrImprovise(context, target, game), game);
  if (!artifact.revealed || artifact.onHold) checkOpen({ context, artifact });
  return new Scene(context, artifact);
}

/** Finds the artifact and the character, and checks that this user may act for them now. */
export function findActor<G extends Game>(context: Context, game: G, target: Target): Actor<G> {
  const scene = openScene(context, game, target);
  let character: Character;
  if ('revision' in target) {
    character = characterById(context, target.characterId);
    checkSpeaksFor(context, character, scene.artifact);
    checkCurrent(scene, target);
  } else {
    character = findOrImproviseCharacter(context, 'artifact' in target ? target.character : undefined);
    // A current card proves that its roll was seen. Without one, a roll that never arrived is shown first.
    const standing = scene.standingOf(character.id);
    if (context.store.deliveries.statusOf(standing) !== 'seen') throw new Outdated(standing);
  }
  activate(context, character);
  scene.byProxy = character.userId !== context.user.id;
  return { scene, character };
}

export const takesRolls = ({ revealed, onHold, condition }: Artifact): boolean =>
  revealed && !onHold && !condition.destroyed && !condition.locked;

export function checkOpen({ context, artifact }: Pick<Scene, 'context' | 'artifact'>): void {
  const { name, condition, revealed } = artifact;
  if (artifact.onHold)
    throw new Refusal(`${name} is on hold until a GM who had it is back. /artifact history has its story so far.`);
  if (!revealed) throw new Refusal(`${name} is still hidden. Use /artifact reveal first.`);
  if (condition.destroyed)
    throw new Refusal(`${name} is destroyed.${ifGm(context, ' A GM can bring it back with /gm undo or /gm reset.')}`);
  if (!condition.locked || (condition.paused && isGm(context))) return;
  if (condition.paused) throw new Refusal(`Harm was done, so ${name} is paused until a GM carries on.`);
  const cure = isGm(context) ? ' /gm lock can lift that.' : ifGm(context, ' Ask them when to carry on.');
  throw new Refusal(`The GM has stopped all rolls on ${name} for now.${cure}`);
}

export function readyToRoll<G extends Game>(context: Context, game: G, target: Target): Actor<G> {
  const actor = findActor(context, game, target);
  const { scene, character } = actor;
  checkOpen(scene);
  checkInReach(scene, character.id);
  warnOfStakes(scene, character.id);
  if (scene.progressOf(character.id).proposal) {
    confirm(
      context,
      `The GM has not answered ${character.name}’s request for a modifier.`,
      'Withdraw that and carry on',
    );
    (scene as Scene).changeProgress(character.id, { proposal: null });
  }
  const doing = target.doing ?? null;
  if (scene.progressOf(character.id).doing !== doing) (scene as Scene).changeProgressQuietly(character.id, { doing });
  return actor;
}

export function finish(actor: Actor, act: Act): Played {
  const { scene, character } = actor;
  scene.commit(act, character.id);
  return { artifactId: scene.artifact.id, characterId: character.id, actor };
}
