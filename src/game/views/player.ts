import { type Artifact, isQuick, type Listing } from '../../model/artifact.ts';
import type { Note, Topic } from '../../model/events.ts';
import type { Game } from '../../model/fields.ts';
import { type CardId, type Condition, noProgress, type Progress } from '../../model/state.ts';
import { characterOnCard, type Played } from '../actor.ts';
import { artifactsHere, findArtifact } from '../artifacts.ts';
import type { Context, Gm } from '../context.ts';
import { playOf, type Status, type Traits } from '../games.ts';
import { gmsOf } from '../gm/rights.ts';
import { type Audience, type EventView, eventViewer } from './events.ts';

/** One thing that a character has earned. There is no kind for a clue or for a false theory: both are a theory. */
export interface Fact {
  kind: 'truth' | 'use' | 'primary' | 'secondary' | 'serendipity' | 'power-switch' | 'control' | 'theory' | 'narration';
  words?: string;
  atPenalty?: boolean;
}

const KIND_OF_NOTE: Record<Topic, Fact['kind']> = {
  clues: 'theory',
  'false-theories': 'theory',
  controls: 'control',
  secondary: 'secondary',
  truth: 'truth',
  use: 'use',
  serendipity: 'serendipity',
  primary: 'narration',
  activation: 'narration',
  bystander: 'narration',
  narration: 'narration',
};

const toFact = ({ topic, words }: Note): Fact => ({ kind: KIND_OF_NOTE[topic], words: words ?? undefined });

/** What one character knows, or with none, what the whole table does: the firmest first, then the newest. */
export function factsKnown(
  { store }: Context,
  artifact: Artifact,
  characterId: string | null,
  progress: Progress,
): Fact[] {
  const notes = [
    ...(artifact.condition.solved && characterId ? store.notes.knownBy(artifact.id, null) : []),
    ...store.notes.knownBy(artifact.id, characterId),
  ];
  const told = notes.map(toFact).reverse();
  const earned = playOf(artifact).facts(artifact, progress);
  // The GM's words stand in for a text that the artifact lacks, and a function that is mastered is no longer at −4.
  const isToldInstead = ({ kind, words }: Fact) =>
    told.some((fact) => fact.kind === kind && (fact.words === words || (words === undefined && kind !== 'secondary')));
  return [...earned.filter((fact) => !isToldInstead(fact)), ...told];
}

// Players' cards are drawn from these types alone. A field that is not copied into one cannot leak.

export interface ListedArtifact<G extends Game = Game> {
  id: string;
  game: G;
  name: string;
  hidden: boolean;
  destroyed: boolean;
  locked: boolean;
  solved: boolean;
}

export interface ArtifactView<G extends Game = Game> extends ListedArtifact<G> {
  description?: string;
  traits: Traits<G>;
}

export interface ProgressView<G extends Game = Game> {
  artifact: ArtifactView<G>;
  card: CardId;
  character: { name: string; userId: string };
  status: Status<G>;
  /** Another character is at the artifact. */
  hasCompany: boolean;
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

function listed({ id, game, name, revealed }: Listing, { destroyed, locked, solved }: Condition): ListedArtifact {
  return { id, game, name, hidden: !revealed, destroyed, locked, solved };
}

const artifactView = (artifact: Artifact): ArtifactView => ({
  ...listed(artifact, artifact.condition),
  description: artifact.definition.description,
  traits: playOf(artifact).traits(artifact),
});

export function trailOf(context: Context, artifactId: string, { trail }: Progress, audience: Audience): EventView[] {
  return trail
    .flatMap((number) => context.store.events.range(artifactId, number, number))
    .flatMap(eventViewer(context, audience));
}

export function progressView(context: Context, { artifactId, characterId }: Played): ProgressView {
  const artifact = findArtifact(context, { artifactId });
  const { name, userId } = characterOnCard(context, { characterId });
  const { progress, revision } = context.store.progress.get(artifact, characterId);
  const trail = trailOf(context, artifactId, progress, audienceAt(artifact));
  const asked = trail.at(-1)?.shown.askId;
  const askId = asked && context.store.notes.open(asked)?.id;
  return {
    artifact: artifactView(artifact),
    card: { artifactId, characterId, revision },
    character: { name, userId },
    status: playOf(artifact).status(artifact, progress),
    hasCompany: context.store.progress.hasCompany(artifactId, characterId),
    trail,
    facts: factsKnown(context, artifact, characterId, progress),
    askId,
    gms: gmsOf(context),
  };
}

const CHARACTERS_ON_A_CARD = 12;

export function tableView(context: Context, artifact: Artifact, mostCharacters = CHARACTERS_ON_A_CARD): TableView {
  const { store } = context;
  const latest = ({ trail }: Progress) => trail.at(-1) ?? 0;
  const present = store.progress
    .at(artifact)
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
      status: playOf(artifact).status(artifact, progress),
      facts: factsKnown(context, artifact, characterId, progress),
    })),
    more: Math.max(0, present.length - mostCharacters),
    sharedFacts: factsKnown(context, artifact, null, noProgress(artifact.game)),
    askId,
    gms: askId ? gmsOf(context) : [],
  };
}

export const listView = (context: Context): ListedArtifact[] =>
  artifactsHere(context).map((listing) => listed(listing, context.store.artifacts.conditionOf(listing)));
