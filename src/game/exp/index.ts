import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { Fact, Nothing } from '../../model/events.ts';
import { anyGiven, given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_TL } from '../../rules/exp/adjustments.ts';
import type { Position } from '../../rules/exp/chart.ts';
import { canWork } from '../../rules/exp/damage.ts';
import { minutesOwed, pacesAllowed } from '../../rules/exp/trip.ts';
import { characterById } from '../characters.ts';
import type { GamePlay } from '../games.ts';
import { announce, type Intervention, noteSecretly, obviousCharacter } from '../gm/intervention.ts';
import { Scene } from '../scene.ts';
import { expFinds } from './finds.ts';
import { type ExpForecast, forecastNext } from './forecast.ts';
import { tripOf, tripOnMoving } from './pace.ts';
import { gaveItselfAway, insightOf, positionOf } from './persona.ts';
import { stepAsProposed } from './rolls.ts';
import { editionOf, rulesOf, systemOf } from './system.ts';
import { rollerFor, teamOf } from './team.ts';

function traits(artifact: Artifact<'exp'>) {
  const { labels = 'none', tl = DEFAULT_TL } = artifact.definition;
  const { running, discharged, performance } = artifact.condition;
  return {
    edition: editionOf(artifact),
    labels,
    running,
    discharged,
    // A quick artifact has no secrets, and allows either system.
    ...(isQuick(artifact) && { tl, performance }),
    system: isQuick(artifact) ? undefined : systemOf(artifact),
  };
}

function status(artifact: Artifact<'exp'>, progress: Progress<'exp'>) {
  const { minutes, pace, activations, landings, switchTriedAt } = progress;
  const { running, timesStarted, opened } = artifact.condition;
  const { circles = {} } = artifact.definition;
  const position = positionOf(artifact, progress);
  const identified = insightOf(artifact, progress) !== null;
  const trip = tripOf(artifact, progress);
  return {
    minutes,
    headway: identified ? 1 : 'ABCD'.indexOf(position) / 10,
    position,
    pace,
    /** Those that she may take, each with what it would add to her next roll. */
    paces: pacesAllowed(trip).map((each) => ({ pace: each, owed: minutesOwed(trip, each) })),
    activations,
    landings,
    identified,
    /** She knows only because it was opened. */
    wasTold: identified && opened && !progress.insight,
    /** Her theatrical roll is spent, and she has not been on the chart. */
    baffled: !identified && progress.tried.includes('theatrical') && position === 'start' && minutes === 0,
    maySwitchOff: running && (identified || switchTriedAt !== timesStarted),
    /** The artifact's line for the circle that the persona stands on. */
    colour: position === 'start' || identified ? undefined : circles[position],
    /** Its lines for the other circles that her latest run of rolls went through. */
    passed: progress.passed.flatMap((circle) => {
      const words = circles[circle];
      return words && circle !== position ? [{ circle, words }] : [];
    }),
  };
}

export interface ExpViews {
  traits: ReturnType<typeof traits>;
  status: ReturnType<typeof status>;
  forecast: ExpForecast;
  /** The referee's choice on the damage table. */
  waiting: Nothing;
  newState: { circle?: Position; activations?: number; performance?: number };
}

function setPerformance(scene: Scene<'exp'>, performance: number): Intervention {
  const { condition } = scene.artifact;
  const destroyed = performance === 0;
  const running = condition.running && canWork(editionOf(scene.artifact), performance);
  scene.changeCondition({ performance, destroyed, awaitsReferee: false, running });
  const summary = `Performance is now ${performance}%.`;
  const change = { kind: 'performance', percent: performance } as const;
  noteSecretly(scene, undefined, change);
  if (destroyed !== condition.destroyed)
    return {
      summary,
      news: announce(scene, undefined, { kind: destroyed ? 'destroyed' : 'repaired' }, destroyed ? { destroyed } : {}),
    };
  const isOnItsCard = isQuick(scene.artifact) && performance !== condition.performance;
  return { summary, news: isOnItsCard ? announce(scene, undefined, change) : undefined };
}

/** What the GM narrated, or was asked to, goes along with the texts that it stands in for. */
function forgetInsight({ context, artifact, action }: Scene<'exp'>, characterId: string): void {
  const { notes } = context.store;
  for (const topic of ['truth', 'use'] as const) {
    const note = notes.about(artifact.id, characterId, topic);
    if (note) notes.close(note.id, action);
  }
}

function setProgress(scene: Scene<'exp'>, character: Character, values: ExpViews['newState']): Intervention {
  const { circle, activations } = values;
  const { clock, condition, name } = scene.artifact;
  if (circle && (condition.solved || gaveItselfAway(scene.artifact)))
    throw new Refusal(`${name} is identified for everyone. Use /gm undo or /gm reset first.`);
  // A circle puts the persona back on the chart, even one who had identified it.
  const placed = circle
    ? {
        position: circle,
        rolledAt: clock,
        insight: null,
        leaderId: null,
        ...tripOnMoving(scene.progressOf(character.id), circle),
      }
    : {};
  scene.changeProgress(character.id, { activations, ...placed });
  if (circle) forgetInsight(scene, character.id);
  const changes = Object.entries(given({ circle, activations }))
    .map(([what, value]) => `the ${what} to ${value === 'start' ? 'Start' : value}`)
    .join(' and ');
  const news = announce(scene, character, { kind: 'set', values: given({ circle, activations }) });
  return { summary: `Set ${changes} for ${character.name}.`, news };
}

export const expPlay: GamePlay<'exp'> = {
  traits,
  status,
  rollProposed: stepAsProposed,
  finds: expFinds,
  isKnownToAll: gaveItselfAway,
  resume: () => [],
  remarks: () => [],
  settle: (_context, _name, definition) => definition,

  facts(artifact, progress) {
    const { use, truth, statistics } = artifact.definition;
    const insight = insightOf(artifact, progress);
    // The GM is asked for a missing text only for a persona who has come to it.
    if (!insight || (insight === 'use' && !progress.insight && !use)) return [];
    const general: Fact = { kind: 'use', words: use };
    if (insight === 'use') return [general];
    const inPlay: Fact[] = statistics ? [{ kind: 'statistics', words: statistics }] : [];
    return [...(use ? [general] : []), { kind: 'truth', words: truth }, ...inPlay];
  },

  forecast: (artifact, character, _, context) =>
    forecastNext(rollerFor({ scene: new Scene(context, artifact), character })),

  teamOf: (context, artifact, characterId) =>
    rulesOf(artifact).largestTeam === 1
      ? []
      : teamOf({ scene: new Scene(context, artifact), character: characterById(context, characterId) }),

  waiting: ({ store }, listing) => (store.artifacts.conditionOf(listing).awaitsReferee ? [() => ({})] : []),

  rollsNoMore: (artifact, progress) => insightOf(artifact, progress) !== null,

  settable: { personal: ['circle', 'activations'], shared: ['performance'] },

  set: (scene, { performance, ...personal }, named) => [
    ...(performance === undefined ? [] : [setPerformance(scene, performance)]),
    ...(anyGiven(personal) ? [setProgress(scene, named ?? obviousCharacter(scene), personal)] : []),
  ],

  identify(scene, characterId) {
    if (characterId) scene.changeProgress(characterId, { insight: 'everything' });
    if (scene.artifact.condition.running) scene.changeCondition({ running: false });
  },

  rewardGuess: (scene, characterId) => expPlay.identify(scene, characterId),

  lapsing(context, listing, minutes) {
    const everyone = context.store.progress.at(listing);
    const onChart = everyone.filter(({ progress }) => progress.position !== 'start' && !progress.insight);
    const artifact = onChart.length > 0 && context.store.artifacts.skim(listing);
    if (!artifact || artifact.condition.destroyed || artifact.condition.solved || gaveItselfAway(artifact)) return [];
    const later = { ...artifact, clock: artifact.clock + minutes };
    return onChart
      .filter(({ progress }) => positionOf(artifact, progress) !== positionOf(later, progress))
      .map(({ characterId }) => characterId);
  },
};
