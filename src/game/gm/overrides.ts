import { type Artifact, isQuick, PRISTINE } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { Extras } from '../../model/events.ts';
import { given } from '../../model/patch.ts';
import { NO_PROGRESS, type Progress } from '../../model/progress.ts';
import { Refusal } from '../../refusal.ts';
import type { Position } from '../../rules/exp/chart.ts';
import { learn, MASTERY } from '../../rules/gurps/knowledge.ts';
import { type ArtifactTarget, findAsGm } from '../artifacts.ts';
import { activeCharacter, findCharacter } from '../characters.ts';
import { Scene } from '../scene.ts';
import { characterOnCard } from '../seat.ts';
import type { Turn } from '../turn.ts';

export type GmTarget = ArtifactTarget & { character?: string; characterId?: string };

export interface Overridden {
  artifactId: string;
  /** What was done, for the GM alone. */
  summary: string;
  /** Set when players can see a difference: the card to post, which is one character's or else the table's. */
  news?: { text: string; characterId?: string };
}

function openOverride(turn: Turn, target: GmTarget): { scene: Scene; character?: Character } {
  const scene = new Scene(turn, findAsGm(turn, target, 'revealed'));
  const { character: name, characterId } = target;
  if (characterId) return { scene, character: characterOnCard(turn, { characterId }) };
  return { scene, character: name === undefined ? undefined : findCharacter(turn, name) };
}

/** With no character named: the GM's own if it is at the artifact, or else the only one that is. */
function obviousCharacter(scene: Scene): Character {
  const present = scene.everyone().filter((id) => scene.progressOf(id).joined);
  const own = activeCharacter(scene.turn);
  if (own && (present.includes(own.id) || present.length === 0)) return own;
  const [characterId, another] = present;
  if (characterId && !another) return characterOnCard(scene.turn, { characterId });
  throw new Refusal('Say whose progress to change, with the character option.');
}

type News = Overridden['news'];

function announce(scene: Scene, character: Character | undefined, change: string, extras: Extras = {}): News {
  const event = { type: 'override', shown: { change, ...extras }, secret: {} } as const;
  if (character) scene.report(character.id, event);
  else scene.record(null, event);
  // A character's card has the change on it already.
  return { text: character ? '' : change, characterId: character?.id };
}

const noteSecretly = (scene: Scene, character: Character | undefined, change: string) =>
  scene.record(character?.id ?? null, { type: 'gm-note', shown: null, secret: { change } });

function done(scene: Scene, title: string, summary: string, news?: News): Overridden {
  scene.commit(title);
  return { artifactId: scene.artifact.id, summary, news };
}

function checkOptionsSuit(artifact: Artifact, game: Artifact['game'], options: object): void {
  const [option] = Object.keys(given(options));
  if (option && artifact.game !== game) {
    throw new Refusal(
      `${artifact.name} is played under ${artifact.game.toUpperCase()}, which has no ${option} to set.`,
    );
  }
}

export function forceRow(turn: Turn, target: GmTarget, row: number): Overridden {
  const { scene, character = obviousCharacter(scene) } = openOverride(turn, target);
  checkOptionsSuit(scene.artifact, 'gurps', { row });
  const secrecy = isQuick(scene.artifact)
    ? 'A quick artifact has no secrets, so its card will say that you chose it.'
    : 'Players will not be told.';
  scene.updateQuietly(character.id, { forcedRow: row });
  noteSecretly(scene, character, `The next attempt is fixed at row ${row}.`);
  return done(scene, 'a forced row', `${character.name}’s next attempt will be row ${row}. ${secrecy}`);
}

export interface NewState {
  attempts?: number;
  circle?: Position;
  activations?: number;
  performance?: number;
}

type Part = Pick<Overridden, 'summary' | 'news'>;

function setPerformance(scene: Scene, performance: number): Part {
  const { condition } = scene.artifact;
  const destroyed = performance === 0;
  scene.alter({ performance, destroyed, awaitsReferee: false, running: condition.running && !destroyed });
  const summary = `Performance is now ${performance}%.`;
  noteSecretly(scene, undefined, summary);
  if (destroyed === condition.destroyed) return { summary };
  return {
    summary,
    news: announce(scene, undefined, `The GM rules that it is ${destroyed ? 'destroyed' : 'repaired'}.`),
  };
}

function setProgress(scene: Scene, character: Character, { attempts, circle, activations }: NewState): Part {
  const { clock, condition, name } = scene.artifact;
  if (circle && condition.solved)
    throw new Refusal(`${name} is identified for everyone. Use /gm undo or /gm reset first.`);
  // A circle puts the persona back on the chart, even one who had identified it.
  const placed: Partial<Progress> = circle ? { position: circle, rolledAt: clock, insight: null } : {};
  scene.update(character.id, { attempts, activations, ...placed });
  const changes = Object.entries(given({ attempts, circle, activations }))
    .map(([what, value]) => `the ${what} to ${value === 'start' ? 'Start' : value}`)
    .join(' and ');
  return {
    summary: `Set ${changes} for ${character.name}.`,
    news: announce(scene, character, `The GM set ${changes}.`),
  };
}

export function setState(
  turn: Turn,
  target: GmTarget,
  { attempts, circle, activations, performance }: NewState,
): Overridden {
  const { scene, character } = openOverride(turn, target);
  checkOptionsSuit(scene.artifact, 'gurps', { attempts });
  checkOptionsSuit(scene.artifact, 'exp', { circle, activations, performance });

  const personal = given({ attempts, circle, activations });
  const parts: Part[] = [];
  if (performance !== undefined) parts.push(setPerformance(scene, performance));
  if (Object.keys(personal).length > 0) parts.push(setProgress(scene, character ?? obviousCharacter(scene), personal));
  if (parts.length === 0) throw new Refusal('Nothing was changed. Give attempts, circle, activations or performance.');
  const summary = parts.map((part) => part.summary).join(' ');
  return done(scene, 'an override', summary, parts.findLast((part) => part.news)?.news);
}

/** For one character, or with none for the whole table. Class does not matter. */
export function identifyByRolePlay(turn: Turn, target: GmTarget): Overridden {
  const { scene, character } = openOverride(turn, target);
  const { artifact } = scene;
  if (!character) scene.alter({ solved: true });
  else if (artifact.game === 'exp') scene.update(character.id, { insight: 'everything' });
  else scene.update(character.id, { knowledge: learn(scene.progressOf(character.id).knowledge, MASTERY) });
  if (artifact.condition.running) scene.alter({ running: false });

  const told = artifact.definition.truth === undefined ? scene.tell(character?.id ?? null, 'truth') : {};
  const news = announce(scene, character, 'The GM rules that it has been worked out.', told);
  return done(scene, 'an identification', `${character?.name ?? 'Everyone'} now knows what ${artifact.name} is.`, news);
}

export function lock(turn: Turn, target: GmTarget, locked: boolean): Overridden {
  const { scene } = openOverride(turn, target);
  const { name, condition } = scene.artifact;
  if (condition.locked === locked) throw new Refusal(`${name} is already ${locked ? 'locked' : 'unlocked'}.`);
  scene.alter({ locked });
  const news = announce(scene, undefined, locked ? 'The GM has stopped all rolls.' : 'The GM allows rolls again.');
  return done(scene, locked ? 'a lock' : 'an unlock', `${name} is ${locked ? 'locked' : 'open to rolls'}.`, news);
}

/** For one character, or with none for the artifact and everyone at it. */
export function reset(turn: Turn, target: GmTarget): Overridden {
  const { scene, character } = openOverride(turn, target);
  const { id, name, condition } = scene.artifact;
  for (const characterId of character ? [character.id] : scene.everyone()) {
    if (scene.progressOf(characterId).joined) scene.update(characterId, NO_PROGRESS);
    else scene.updateQuietly(characterId, NO_PROGRESS);
  }
  if (!character) scene.alter({ ...PRISTINE, locked: condition.locked });
  const stillBroken = scene.artifact.condition.destroyed
    ? ' It is still destroyed: undo that, or reset it for everyone.'
    : '';
  turn.store.notes.closeAll({ artifactId: id, action: scene.action }, character?.id ?? null);
  const news = announce(scene, character, 'The GM has started this investigation over.');
  return done(scene, 'a reset', `${character?.name ?? 'Everyone'} starts over at ${name}.${stillBroken}`, news);
}
