import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import { type CardId, NO_PROGRESS, type Progress } from '../../model/progress.ts';
import { DEFAULT_TL, type Pace } from '../../rules/exp/adjustments.ts';
import type { Position } from '../../rules/exp/chart.ts';
import type { Command } from '../../rules/gurps/knowledge.ts';
import type { Distance } from '../../rules/gurps/modifiers.ts';
import { artifactsHere, findArtifact } from '../artifacts.ts';
import { insightOf, positionOf } from '../exp/persona.ts';
import { gmsOf } from '../gm/rights.ts';
import { skillInQuestion } from '../gurps/rulings.ts';
import { characterOnCard, type Played } from '../seat.ts';
import type { Gm, Turn } from '../turn.ts';
import { type Audience, type EventView, eventViewer } from './events.ts';
import { type Fact, factsKnown, knowledgeOf } from './facts.ts';

// Players' cards are drawn from these types alone. A field that is not copied into one cannot leak.

export interface ArtifactView {
  id: string;
  game: Game;
  name: string;
  description?: string;
  labels: string;
  hidden: boolean;
  destroyed: boolean;
  locked: boolean;
  solved: boolean;
  running: boolean;
  manualFound: boolean;
  /** Only for a quick artifact, which has no secrets. */
  quick?: { complexity?: number; tl?: number; performance?: number };
}

export type Status = { minutes: number } & (
  | {
      game: 'gurps';
      attempts: number;
      skill: string | null;
      distance: Distance;
      primary: Command;
      mastered: boolean;
      waiting: { forHunch: boolean; skills: string[]; skillIndex: number } | null;
    }
  | {
      game: 'exp';
      position: Position;
      pace: Pace;
      activations: number;
      identified: boolean;
      maySwitchOff: boolean;
      /** The artifact's line for the circle that the persona stands on. */
      colour?: string;
    }
);

export interface ProgressView {
  artifact: ArtifactView;
  card: CardId;
  character: { name: string; userId: string };
  status: Status;
  /** Oldest first. */
  trail: EventView[];
  facts: Fact[];
  /** Set while the latest event waits for the GM's words. */
  askId?: string;
  /** Who to mention, if anything waits for them. */
  gms: Gm[];
}

export interface TableView {
  artifact: ArtifactView;
  characters: { name: string; status: Status; facts: Fact[] }[];
  /** How many more characters there are than a card has room for. */
  more: number;
  sharedFacts: Fact[];
  askId?: string;
  gms: Gm[];
}

export const audienceAt = (artifact: Artifact): Audience => (isQuick(artifact) ? 'open' : 'players');

function artifactView(artifact: Artifact): ArtifactView {
  const { id, game, name, definition, condition } = artifact;
  const { destroyed, locked, solved, running, manualFound } = condition;
  const { description, labels = 'none' } = definition;
  const view = {
    id,
    game,
    name,
    description,
    labels,
    hidden: !artifact.revealed,
    destroyed,
    locked,
    solved,
    running,
    manualFound,
  };
  if (!isQuick(artifact)) return view;
  if (artifact.game === 'gurps') return { ...view, quick: { complexity: artifact.definition.complexity ?? 0 } };
  return { ...view, quick: { tl: artifact.definition.tl ?? DEFAULT_TL, performance: condition.performance } };
}

export function statusOf(artifact: Artifact, progress: Progress): Status {
  const { minutes } = progress;
  if (artifact.game === 'gurps') {
    const { attempts, skill, distance, request } = progress;
    const { primary, truth } = knowledgeOf(artifact, progress);
    const waiting = request && {
      forHunch: request.type === 'intuition',
      skills: request.skills,
      skillIndex: skillInQuestion(artifact, request),
    };
    return { game: 'gurps', minutes, attempts, skill, distance, primary, mastered: truth, waiting };
  }
  const { running, timesStarted } = artifact.condition;
  const position = positionOf(artifact, progress);
  const identified = insightOf(artifact, progress) !== null;
  return {
    game: 'exp',
    minutes,
    position,
    pace: progress.pace,
    activations: progress.activations,
    identified,
    maySwitchOff: running && (identified || progress.switchTriedAt !== timesStarted),
    colour: position === 'start' || identified ? undefined : artifact.definition.circles?.[position],
  };
}

export function trailOf(turn: Turn, artifactId: string, { trail }: Progress, audience: Audience): EventView[] {
  return trail
    .flatMap((number) => turn.store.events.range(artifactId, number, number))
    .flatMap(eventViewer(turn, audience));
}

export function progressView(turn: Turn, { artifactId, characterId }: Played): ProgressView {
  const artifact = findArtifact(turn, { artifactId });
  const { name, userId } = characterOnCard(turn, { characterId });
  const { progress, revision } = turn.store.progress.get(artifactId, characterId);
  const trail = trailOf(turn, artifactId, progress, audienceAt(artifact));
  const asked = trail.at(-1)?.shown.askId;
  const askId = asked && turn.store.notes.open(asked)?.id;
  return {
    artifact: artifactView(artifact),
    card: { artifactId, characterId, revision },
    character: { name, userId },
    status: statusOf(artifact, progress),
    trail,
    facts: factsKnown(turn, artifact, characterId, progress),
    askId,
    gms: askId || progress.request ? gmsOf(turn) : [],
  };
}

const CHARACTERS_ON_A_CARD = 12;

export function tableView(turn: Turn, artifact: Artifact, mostCharacters = CHARACTERS_ON_A_CARD): TableView {
  const { store } = turn;
  const latest = ({ trail }: Progress) => trail.at(-1) ?? 0;
  const present = store.progress
    .at(artifact.id)
    .filter(({ progress }) => progress.joined)
    .sort((a, b) => latest(b.progress) - latest(a.progress));
  // The table's card carries the one thing that is news to everyone: what the artifact turned out to be.
  const askId = store.notes
    .asks(artifact.id, CHARACTERS_ON_A_CARD)
    .find(({ topic }) => topic === 'truth' || topic === 'use')?.id;
  return {
    artifact: artifactView(artifact),
    characters: present.slice(0, mostCharacters).map(({ characterId, progress }) => ({
      name: store.characters.listing(characterId)?.name ?? '',
      status: statusOf(artifact, progress),
      facts: factsKnown(turn, artifact, characterId, progress),
    })),
    more: Math.max(0, present.length - mostCharacters),
    sharedFacts: factsKnown(turn, artifact, null, NO_PROGRESS),
    askId,
    gms: askId ? gmsOf(turn) : [],
  };
}

export type ListedArtifact = Pick<ArtifactView, 'id' | 'game' | 'name' | 'hidden' | 'destroyed' | 'locked' | 'solved'>;

export function listView(turn: Turn): ListedArtifact[] {
  return artifactsHere(turn).map(({ id, game, name, revealed }) => {
    const { destroyed, locked, solved } = turn.store.artifacts.conditionOf(id);
    return { id, game, name, hidden: !revealed, destroyed, locked, solved };
  });
}
