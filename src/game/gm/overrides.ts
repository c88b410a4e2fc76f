import type { Artifact } from '../../model/artifact.ts';
import { given } from '../../model/patch.ts';
import { MODELS, noProgress, type Progress, pristine } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsHere, type FocusTarget, findAsGm } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { holderOf } from '../finds/holding.ts';
import { setHolder } from '../finds/passing.ts';
import { setCharges } from '../finds/using.ts';
import { everyoneKnows, type NewState, playOf } from '../games.ts';
import { Scene } from '../scene.ts';
import { announce, done, type Overridden, openOverride } from './intervention.ts';
import { noteLastingAct } from './lasting.ts';
import { requireGm } from './rights.ts';

type AnyState = NewState & { holder?: string; charges?: number };

export function setState(context: Context, target: FocusTarget, { holder, charges, ...values }: AnyState): Overridden {
  const { scene, character } = openOverride(context, target);
  const { name, game } = scene.artifact;
  const { settable, set } = playOf(scene.artifact);
  const options: string[] = [...settable.personal, ...settable.shared];
  const foreign = Object.keys(given(values)).find((option) => !options.includes(option));
  if (foreign) throw new Refusal(`${name} is played under ${MODELS[game].title}, which has no ${foreign} to set.`);

  const interventions = [
    ...set(scene, values, character),
    ...(holder === undefined ? [] : [setHolder(scene, findCharacter(context, holder))]),
    ...(charges === undefined ? [] : [setCharges(scene, charges)]),
  ];
  if (interventions.length === 0)
    throw new Refusal(`Nothing was changed. Give ${options.join(', ')}, holder or charges.`);
  const summary = interventions.map((each) => each.summary).join(' ');
  // One card tells both: a change to the artifact goes above the character's own.
  const news = interventions.flatMap((each) => each.news ?? []);
  return done(scene, 'override', summary, news.length > 0 ? Object.assign({}, ...news) : undefined);
}

export const knowsTruth = (artifact: Artifact, progress: Progress): boolean =>
  playOf(artifact)
    .facts(artifact, progress)
    .some(({ kind }) => kind === 'truth');

/** For one character, or with none for the whole table. Class does not matter. */
export function identifyByRolePlay(context: Context, target: FocusTarget): Overridden {
  const { scene, character } = openOverride(context, target);
  const { artifact } = scene;
  if (artifact.condition.solved) throw new Refusal(`${artifact.name} is already identified for everyone.`);
  if (character && knowsTruth(artifact, scene.progressOf(character.id)))
    throw new Refusal(`${character.name} already knows what ${artifact.name} is.`);
  if (!character) scene.changeCondition({ solved: true });
  playOf(artifact).identify(scene, character?.id);

  const told = scene.earn(character?.id ?? null, 'truth');
  const news = announce(scene, character, { kind: 'identified' }, told);
  const knows = artifact.revealed
    ? `now knows what ${artifact.name} is`
    : `will know what ${artifact.name} is once it is revealed`;
  return done(scene, 'identification', `${character?.name ?? 'Everyone'} ${knows}.`, news);
}

export function lock(context: Context, target: FocusTarget, locked: boolean): Overridden {
  const { scene } = openOverride(context, target);
  const { name, condition, revealed } = scene.artifact;
  if (condition.locked === locked && !condition.paused)
    throw new Refusal(`${name} is already ${locked ? 'locked' : 'unlocked'}.`);
  scene.changeCondition({ locked, paused: false });
  const isKnown = everyoneKnows(scene.artifact);
  const lifted = condition.destroyed || isKnown ? 'carried-on' : 'unlocked';
  const news = announce(scene, undefined, { kind: locked ? 'locked' : lifted });
  const obstacle = condition.destroyed ? 'destroyed' : !revealed && 'hidden';
  const state = locked ? 'locked' : obstacle ? `unlocked, but still ${obstacle}` : 'unlocked';
  return { ...done(scene, locked ? 'lock' : 'unlock', `${name} is ${state}.`, news), unlocked: !locked };
}

/** Lifts only a pause, so that an old card cannot lift a lock that a GM has set since. */
export function carryOn(context: Context, artifactId: string): Overridden {
  const { name, condition } = findAsGm(context, { artifactId });
  if (!condition.paused) throw new Refusal(`${name} is no longer paused.`);
  return lock(context, { artifactId }, false);
}

/** Rolls for whoever was waiting on an edit, a reveal or an unlock, and returns them. */
export function resumePlay(context: Context, artifact: Artifact): string[] {
  const scene = new Scene(context, artifact);
  // At a destroyed artifact, the wait ends with no roll.
  const act = artifact.condition.destroyed ? 'wait-end' : 'delayed-roll';
  const resumed = playOf(artifact).resume(scene);
  if (resumed.length === 0) return [];
  scene.commit(act);
  // The GM was doing something else, so undo must not take these rolls back unasked.
  noteLastingAct(context);
  return resumed;
}

/** For one character, or with none for the artifact and everyone at it. */
export function reset(context: Context, target: FocusTarget): Overridden {
  const { scene, character } = openOverride(context, target);
  const { id, game, name, condition } = scene.artifact;
  if (character && everyoneKnows(scene.artifact)) {
    throw new Refusal(
      `${name} is identified for everyone, so ${character.name} cannot start over alone. Reset it for everyone, or use /gm undo.`,
    );
  }
  const wasTold = character && context.store.notes.knownBy(id, character.id).length > 0;
  if (character && !wasTold && !scene.everyone().includes(character.id)) {
    throw new Refusal(`${character.name} has not tried ${name}, so there is nothing to reset.`);
  }
  const wasThere = character && scene.progressOf(character.id).joined;
  const holder = holderOf(context, scene.artifact);
  for (const characterId of character ? [character.id] : scene.everyone()) {
    if (scene.progressOf(characterId).joined) scene.changeProgress(characterId, noProgress(game));
    else scene.changeProgressQuietly(characterId, noProgress(game));
  }
  const { locked, paused, opened } = condition;
  if (!character) scene.changeCondition({ ...pristine(game), locked, paused, opened });
  const stillBroken = scene.artifact.condition.destroyed
    ? ' It is still destroyed: undo that, or reset it for everyone.'
    : '';
  context.store.notes.closeAll({ artifactId: id, action: scene.action }, character?.id ?? null);
  let news: Overridden['news'];
  if (!character || wasThere) news = announce(scene, character, { kind: 'reset' });
  else if (wasTold) {
    // A card of their own would count them among those who have tried.
    scene.markVisible(null);
    news = { text: `The GM has taken back what ${character.name} was told.` };
  }
  const dropped = holder && (character ?? holder).id === holder.id ? ` ${holder.name} no longer holds it.` : '';
  return done(scene, 'reset', `${character?.name ?? 'Everyone'} starts over at ${name}.${dropped}${stillBroken}`, news);
}

export type Lapse = ReturnType<typeof passTime>[number];

/** Returns the personas that this sends back to Start, at artifacts that players can see. */
export function passTime(context: Context, minutes: number) {
  requireGm(context);
  const { store, place } = context;
  const lapses = artifactsHere(context)
    .filter(({ revealed }) => revealed)
    .flatMap((listing) =>
      playOf(listing)
        .lapsing(context, listing, minutes)
        .map((id) => ({ character: store.characters.nameOf(id) ?? '', artifact: listing.name })),
    );
  store.channels.add(place);
  store.time.pass(place.channelId, minutes, store.actions.nextStep());
  return lapses;
}
