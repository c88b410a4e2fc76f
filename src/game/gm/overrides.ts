import { isDeepStrictEqual } from 'node:util';
import { given } from '../../model/patch.ts';
import { MODELS, noProgress, pristine } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsHere } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import type { Context, Gm } from '../context.ts';
import { type NewState, playOf } from '../games.ts';
import { announce, done, type GmTarget, type Overridden, obviousCharacter, openOverride } from './intervention.ts';
import { gmsOf, requireGm } from './rights.ts';

export function setState(context: Context, target: GmTarget, values: NewState): Overridden {
  const { scene, character } = openOverride(context, target);
  const { name, game } = scene.artifact;
  const { settable, set, traits } = playOf(scene.artifact);
  const options: string[] = [...settable.personal, ...settable.shared];
  const foreign = Object.keys(given(values)).find((option) => !options.includes(option));
  if (foreign) throw new Refusal(`${name} is played under ${MODELS[game].title}, which has no ${foreign} to set.`);

  const traitsBefore = traits(scene.artifact);
  const outcomes = set(scene, values, () => character ?? obviousCharacter(scene));
  if (outcomes.length === 0) throw new Refusal(`Nothing was changed. Give ${options.join(' or ')}.`);
  const summary = outcomes.map((each) => each.summary).join(' ');
  const news = outcomes.findLast((each) => each.news)?.news;
  const looksDifferent = !isDeepStrictEqual(traits(scene.artifact), traitsBefore);
  return done(
    scene,
    'an override',
    summary,
    news ?? (looksDifferent ? announce(scene, undefined, summary) : undefined),
  );
}

/** For one character, or with none for the whole table. Class does not matter. */
export function identifyByRolePlay(context: Context, target: GmTarget): Overridden {
  const { scene, character } = openOverride(context, target);
  const { artifact } = scene;
  if (artifact.condition.solved) throw new Refusal(`${artifact.name} is already identified for everyone.`);
  if (!character) scene.changeCondition({ solved: true });
  playOf(artifact).identify(scene, character?.id);

  const told = artifact.definition.truth === undefined ? scene.addNote(character?.id ?? null, 'truth') : {};
  const news = announce(scene, character, 'The GM rules that it has been worked out.', told);
  return done(scene, 'an identification', `${character?.name ?? 'Everyone'} now knows what ${artifact.name} is.`, news);
}

export function lock(context: Context, target: GmTarget, locked: boolean): Overridden {
  const { scene } = openOverride(context, target);
  const { name, condition } = scene.artifact;
  if (condition.locked === locked) throw new Refusal(`${name} is already ${locked ? 'locked' : 'unlocked'}.`);
  scene.changeCondition({ locked });
  const news = announce(scene, undefined, locked ? 'The GM has stopped all rolls.' : 'The GM allows rolls again.');
  return done(scene, locked ? 'a lock' : 'an unlock', `${name} is ${locked ? 'locked' : 'open to rolls'}.`, news);
}

/** For one character, or with none for the artifact and everyone at it. */
export function reset(context: Context, target: GmTarget): Overridden {
  const { scene, character } = openOverride(context, target);
  const { id, game, name, condition } = scene.artifact;
  if (character && condition.solved) {
    throw new Refusal(
      `${name} is identified for everyone, so ${character.name} cannot start over alone. Reset it for everyone, or use /gm undo.`,
    );
  }
  if (character && !scene.everyone().includes(character.id)) {
    throw new Refusal(`${character.name} has not tried ${name}, so there is nothing to reset.`);
  }
  const wasThere = character && scene.progressOf(character.id).joined;
  for (const characterId of character ? [character.id] : scene.everyone()) {
    if (scene.progressOf(characterId).joined) scene.changeProgress(characterId, noProgress(game));
    else scene.changeProgressQuietly(characterId, noProgress(game));
  }
  if (!character) scene.changeCondition({ ...pristine(game), locked: condition.locked });
  const stillBroken = scene.artifact.condition.destroyed
    ? ' It is still destroyed: undo that, or reset it for everyone.'
    : '';
  context.store.notes.closeAll({ artifactId: id, action: scene.action }, character?.id ?? null);
  const isUnnoticed = character && !wasThere;
  const news = isUnnoticed ? undefined : announce(scene, character, 'The GM has started this investigation over.');
  return done(scene, 'a reset', `${character?.name ?? 'Everyone'} starts over at ${name}.${stillBroken}`, news);
}

// What a GM sets for the whole channel.

export function changeSettings(context: Context, quickPlay: boolean | undefined): { gms: Gm[]; quickPlay: boolean } {
  requireGm(context);
  const { store, place } = context;
  if (quickPlay !== undefined) {
    store.channels.add(place);
    store.channels.setQuickPlay(place.channelId, quickPlay);
  }
  return { gms: gmsOf(context), quickPlay: store.channels.allowsQuickPlay(place) };
}

export const waitingDice = ({ store, place }: Context) =>
  store.dice.latest(place.channelId).filter(({ faces }) => faces.length > 0);

/** Returns the name of the character that the faces are kept for, if any. */
export function enterDice(context: Context, faces: number[], characterName: string | undefined): string | undefined {
  requireGm(context);
  const character = characterName === undefined ? undefined : findCharacter(context, characterName);
  const { store, place } = context;
  const waiting = waitingDice(context).map(({ characterId }) => characterId);
  const own = [character?.id ?? null];
  // Clearing without a name clears everyone's.
  const queues = faces.length > 0 ? own : waiting.filter((id) => !character || id === character.id);
  const step = store.actions.nextStep();
  store.channels.add(place);
  for (const characterId of queues) store.dice.enter(place.channelId, { characterId, faces, step });
  return character?.name;
}

export interface Lapse {
  character: string;
  artifact: string;
}

/** Returns the personas that this sends back to Start, at artifacts that players can see. */
export function passTime(context: Context, hours: number): Lapse[] {
  requireGm(context);
  const { store, place } = context;
  const minutes = Math.round(hours * 60);
  const lapses = artifactsHere(context)
    .filter(({ revealed }) => revealed)
    .flatMap((listing) =>
      playOf(listing)
        .lapsing(context, listing, minutes)
        .map((id) => ({ character: store.characters.listing(id)?.name ?? '', artifact: listing.name })),
    );
  store.artifacts.passTime(place.channelId, minutes);
  return lapses;
}
