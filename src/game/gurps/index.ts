import { isQuick, type Listing } from '../../model/artifact.ts';
import type { Fact } from '../../model/events.ts';
import type { Progress } from '../../model/state.ts';
import { learn, MASTERY } from '../../rules/gurps/knowledge.ts';
import { ALL_CONTROLS_ROW, DEMONSTRATION_ROW, rowAt } from '../../rules/gurps/rows.ts';
import { takesRolls } from '../actor.ts';
import { load } from '../artifacts.ts';
import { characterById, findCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import type { GamePlay } from '../games.ts';
import { obviousCharacter } from '../gm/intervention.ts';
import { discover, knowledgeOf } from './attempt.ts';
import { gurpsFinds } from './finds.ts';
import { type Device, remarksOn, unruledIn } from './fit.ts';
import { type AttemptForecast, forecastForGm } from './forecast.ts';
import { settleList } from './naming.ts';
import { changeVictim, setAttempts } from './overrides.ts';
import { rollProposed } from './rolls.ts';
import { dropRequest, resume } from './rulings.ts';

function traits(artifact: Device) {
  const { labels = 'none', complexity = 0, 'suggested-skills': suggestedSkills } = artifact.definition;
  return {
    labels,
    suggestedSkills,
    manualFound: artifact.condition.manualFound,
    // A quick artifact has no secrets.
    ...(isQuick(artifact) && { complexity }),
  };
}

/** The roll that waits for a ruling, as a card and the inbox both tell it. */
function waitOf(artifact: Device, { request, doing }: Progress<'gurps'>) {
  if (!request || artifact.condition.destroyed) return null;
  const attempt = request.type === 'attempt' ? request : undefined;
  const unruled = unruledIn(artifact, request);
  return {
    forHunch: !attempt,
    skills: request.skills,
    via: attempt?.via,
    luck: attempt?.luckAt !== undefined,
    doing,
    unruled,
    /** The GM has ruled, and it waits only for the artifact to take rolls again. */
    held: unruled.length === 0 && !takesRolls(artifact),
  };
}

function status(artifact: Device, progress: Progress<'gurps'>) {
  const { minutes, attempts, skill, distance } = progress;
  const { primary, truth } = knowledgeOf(artifact, progress);
  const waiting = waitOf(artifact, progress);
  const headway = truth ? 1 : { none: 0, penalty: 0.4, full: 0.6 }[primary] + Math.min(attempts, 99) / 1000;
  // They know only because it was opened.
  const wasTold = truth && artifact.condition.opened && !progress.knowledge.truth;
  return { minutes, headway, attempts, skill, distance, primary, mastered: truth, wasTold, waiting };
}

const waiting = (context: Context, listing: Listing<'gurps'>) =>
  context.store.progress.at(listing).flatMap(({ progress, ...card }) => {
    if (!progress.request) return [];
    const artifact = context.store.artifacts.skim(listing);
    const wait = waitOf(artifact, progress);
    // A pause is in the inbox already.
    if (!wait || (wait.held && artifact.condition.paused)) return [];
    return () => {
      const character = characterById(context, card.characterId);
      return {
        characterName: character.name,
        card,
        forecast: forecastForGm(load(context, listing), character, progress, context),
        ...wait,
      };
    };
  });

export interface GurpsViews {
  traits: ReturnType<typeof traits>;
  status: ReturnType<typeof status>;
  forecast: AttemptForecast;
  waiting: ReturnType<ReturnType<typeof waiting>[number]>;
  newState: { attempts?: number; victim?: string };
}

export const gurpsPlay: GamePlay<'gurps'> = {
  traits,
  status,
  waiting,
  resume,
  rollProposed,
  forecast: forecastForGm,
  remarks: remarksOn,
  settle: settleList,
  finds: gurpsFinds,
  rollsNoMore: () => false,
  isKnownToAll: () => false,
  lapsing: () => [],

  facts(artifact, progress) {
    const { truth, primary, secondary, serendipity, controls = [] } = artifact.definition;
    const known = knowledgeOf(artifact, progress);
    const lesser = known.secondary === 'none' ? progress.shownHow : (secondary ?? [null]);
    const atPenalty = known.secondary !== 'full';
    const placed = progress.usedRows.includes(ALL_CONTROLS_ROW) ? controls : [];
    const facts: (Fact | false)[] = [
      known.truth && { kind: 'truth', words: truth },
      known.primary !== 'none' && { kind: 'primary', words: primary, atPenalty: known.primary === 'penalty' },
      ...lesser.map((words): Fact => ({ kind: 'secondary', words: words ?? undefined, atPenalty })),
      known.serendipity && { kind: 'serendipity', words: serendipity },
      known.powerSwitch && { kind: 'power-switch' },
      ...placed.map((words): Fact => ({ kind: 'control', words })),
    ];
    return facts.filter((fact) => fact !== false);
  },

  settable: { personal: ['attempts', 'victim'], shared: [] },

  set: (scene, { attempts, victim }, named) => [
    ...(attempts === undefined ? [] : [setAttempts(scene, named ?? obviousCharacter(scene), attempts)]),
    ...(victim === undefined ? [] : [changeVictim(scene, named, findCharacter(scene.context, victim))]),
  ],

  identify(scene, characterId) {
    if (characterId)
      scene.changeProgress(characterId, { knowledge: learn(scene.progressOf(characterId).knowledge, MASTERY) });
    // An attempt at a solved device asks first, and one that waits was never asked.
    for (const id of characterId ? [characterId] : scene.everyone())
      if (scene.progressOf(id).request || scene.progressOf(id).proposal) {
        dropRequest(scene, id);
        scene.changeProgress(id, { proposal: null });
      }
  },

  rewardGuess: (scene, characterId) => void discover(scene, characterId, DEMONSTRATION_ROW, rowAt(DEMONSTRATION_ROW)),
};
