import { type Artifact, isQuick } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import { type Game, tidyDefinition } from '../model/fields.ts';
import { given } from '../model/patch.ts';
import type { CardId, OneTry } from '../model/progress.ts';
import { Refusal } from '../refusal.ts';
import { checkGame, findOrImprovise } from './artifacts.ts';
import { activate, findOrImproviseCharacter } from './characters.ts';
import { isGm } from './gm/rights.ts';
import { NotYourCard, Outdated } from './interruptions.ts';
import { Scene } from './scene.ts';
import type { Turn } from './turn.ts';

/** Who plays at what: names from a command, a button for the user's own character, or one character's card. */
export type Target = { artifact: string; character?: string } | { artifactId: string } | CardId;

export interface AnySeat {
  scene: Scene;
  character: Character;
}

export interface Seat<G extends Game> {
  scene: Scene<Extract<Artifact, { game: G }>>;
  character: Character;
}

export interface Played {
  artifactId: string;
  characterId: string;
  /** The roll also changed what other characters know. */
  witnessed?: boolean;
}

export function characterOnCard(turn: Turn, card: { characterId: string }): Character {
  const character = turn.store.characters.get(card.characterId);
  if (character?.spaceId === turn.place.spaceId) return character;
  throw new Refusal('That character has been deleted. Use /artifact show to join in with another.');
}

export function checkCurrent(scene: Scene, card: CardId): void {
  if (scene.standingOf(card.characterId).revision !== card.revision) throw new Outdated(card);
}

export function openScene<G extends Game>(turn: Turn, game: G, target: Target): Seat<G>['scene'] {
  const artifact = checkGame(findOrImprovise(turn, target, game), game);
  if (!artifact.revealed) checkOpen(artifact);
  return new Scene(turn, artifact);
}

/** Finds the artifact and the character, and checks that this user may act for them now. */
export function takeSeat<G extends Game>(turn: Turn, game: G, target: Target): Seat<G> {
  const scene = openScene(turn, game, target);
  let character: Character;
  if ('revision' in target) {
    character = characterOnCard(turn, target);
    if (character.userId !== turn.user.id && !isGm(turn)) throw new NotYourCard(character.name, scene.artifact);
    checkCurrent(scene, target);
  } else {
    character = findOrImproviseCharacter(turn, 'artifact' in target ? target.character : undefined);
    // A current card proves that its roll was seen. Without one, a roll that never arrived is shown first.
    const standing = scene.standingOf(character.id);
    if (turn.store.deliveries.statusOf(standing) !== 'seen') throw new Outdated(standing);
  }
  activate(turn, character);
  return { scene, character };
}

export function whyClosed({ name, condition, revealed }: Artifact): string | undefined {
  if (!revealed) return `${name} is still hidden. Use /artifact reveal first.`;
  if (condition.destroyed) return `${name} is destroyed. A GM can bring it back with /gm undo or /gm reset.`;
  return condition.locked ? `The GM has stopped all rolls on ${name} for now. Ask them when to carry on.` : undefined;
}

export function checkOpen(artifact: Artifact): void {
  const reason = whyClosed(artifact);
  if (reason) throw new Refusal(reason);
}

export function seatToRoll<G extends Game>(turn: Turn, game: G, target: Target): Seat<G> {
  const seat = takeSeat(turn, game, target);
  checkOpen(seat.scene.artifact);
  return seat;
}

export function refuseOnPrepared(artifact: Artifact, options: object): void {
  const [option] = Object.keys(given(options));
  if (option && !isQuick(artifact)) {
    throw new Refusal(`The GM prepared ${artifact.name}, so ${option} is not set with a roll. Leave that option out.`);
  }
}

/** The options that stand in for a GM's preparation, remembered on the artifact. */
export function applyQuickOptions<A extends Artifact>(scene: Scene<A>, options: A['definition']): void {
  const { artifact } = scene;
  refuseOnPrepared(artifact, options);
  if (Object.keys(given(options)).length === 0) return;
  scene.redefine(tidyDefinition(artifact.game, { ...artifact.definition, ...given(options) }));
}

export function checkModifier({ turn, artifact }: Scene, modifier: number | undefined): number {
  if (modifier !== undefined && !isQuick(artifact) && !isGm(turn)) {
    throw new Refusal(
      `Only a GM can add a modifier on ${artifact.name}. Leave that option out, or ask the GM to roll.`,
    );
  }
  return modifier ?? 0;
}

const ONE_TRY_NAMES: Record<OneTry, string> = {
  intuition: 'hunch about',
  research: 'search for a manual to',
  gadgeteer: 'analysis of',
  theatrical: 'theatrical roll on',
};

export function checkUntried({ scene, character }: AnySeat, roll: OneTry): void {
  if (!scene.progressOf(character.id).tried.includes(roll)) return;
  throw new Refusal(
    `${character.name} has had their one ${ONE_TRY_NAMES[roll]} ${scene.artifact.name}. Try another way, or ask the GM for /gm reset.`,
  );
}

export function spendTry({ scene, character }: AnySeat, roll: OneTry): void {
  scene.update(character.id, { tried: [...scene.progressOf(character.id).tried, roll] });
}

export function finish({ scene, character }: AnySeat, title: string): Played {
  scene.commit(title);
  return { artifactId: scene.artifact.id, characterId: character.id };
}
