import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { CardId, Progress } from '../../model/state.ts';
import { type Grasp, type Knowledge, learn, MASTERY } from '../../rules/gurps/knowledge.ts';
import type { Distance, GurpsLabels } from '../../rules/gurps/modifiers.ts';
import { characterOnCard } from '../actor.ts';
import { load } from '../artifacts.ts';
import type { GamePlay } from '../games.ts';
import { announce } from '../gm/intervention.ts';
import type { Fact } from '../views/player.ts';
import { type AttemptForecast, forecastNext } from './forecast.ts';
import { skillInQuestion } from './rulings.ts';

export interface GurpsViews {
  /** Complexity is only for a quick artifact, which has no secrets. */
  traits: { labels: GurpsLabels; manualFound: boolean; complexity?: number };
  status: {
    attempts: number;
    skill: string | null;
    distance: Distance;
    primary: Grasp;
    mastered: boolean;
    waiting: { forHunch: boolean; skills: string[]; skillIndex: number } | null;
  };
  forecast: AttemptForecast;
  waiting: { characterName: string; card: CardId; skill: string; skillIndex: number; forecast: AttemptForecast | null };
  newState: { attempts?: number };
}

const knowledgeOf = ({ condition }: Artifact<'gurps'>, { knowledge }: Progress<'gurps'>): Knowledge =>
  condition.solved ? learn(knowledge, MASTERY) : knowledge;

export const gurpsPlay: GamePlay<'gurps'> = {
  traits(artifact) {
    const { labels = 'none', complexity = 0 } = artifact.definition;
    return { labels, manualFound: artifact.condition.manualFound, ...(isQuick(artifact) && { complexity }) };
  },

  status(artifact, progress) {
    const { minutes, attempts, skill, distance, request } = progress;
    const { primary, truth } = knowledgeOf(artifact, progress);
    const waiting = request && {
      forHunch: request.type === 'intuition',
      skills: request.skills,
      skillIndex: skillInQuestion(artifact, request),
    };
    return { minutes, attempts, skill, distance, primary, mastered: truth, waiting };
  },

  facts(artifact, progress) {
    const { truth, primary, secondary, serendipity } = artifact.definition;
    const known = knowledgeOf(artifact, progress);
    const lesser = known.secondary === 'none' ? [] : (secondary ?? [undefined]);
    const facts: (Fact | false)[] = [
      known.truth && { kind: 'truth', words: truth },
      known.primary !== 'none' && { kind: 'primary', words: primary, atPenalty: known.primary === 'penalty' },
      ...lesser.map((words): Fact => ({ kind: 'secondary', words, atPenalty: known.secondary === 'penalty' })),
      known.serendipity && { kind: 'serendipity', words: serendipity },
      known.powerSwitch && { kind: 'power-switch' },
    ];
    return facts.filter((fact) => fact !== false);
  },

  forecast: forecastNext,

  waiting: (context, listing) =>
    context.store.progress.at(listing).flatMap(({ progress, ...card }) => {
      const { request } = progress;
      if (!request) return [];
      return () => {
        const artifact = load(context, listing);
        const character = characterOnCard(context, card);
        const skillIndex = skillInQuestion(artifact, request);
        const forecast = forecastNext(artifact, character, progress);
        return { characterName: character.name, card, skill: request.skills[skillIndex] ?? '', skillIndex, forecast };
      };
    }),

  settable: { personal: ['attempts'], shared: [] },

  set(scene, { attempts }, whose) {
    if (attempts === undefined) return [];
    const character = whose();
    scene.changeProgress(character.id, { attempts });
    const change = `the attempts to ${attempts}`;
    return [
      { summary: `Set ${change} for ${character.name}.`, news: announce(scene, character, `The GM set ${change}.`) },
    ];
  },

  identify(scene, characterId) {
    if (characterId)
      scene.changeProgress(characterId, { knowledge: learn(scene.progressOf(characterId).knowledge, MASTERY) });
  },

  lapsing: () => [],
};
