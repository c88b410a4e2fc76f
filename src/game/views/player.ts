import { type Artifact, isSealed, puzzleInPlay } from '../../model/artifact.ts';
import type { Fact } from '../../model/events.ts';
import type { Game } from '../../model/fields.ts';
import { type CardId, noProgress, type Progress } from '../../model/state.ts';
import { type Played, takesRolls } from '../actor.ts';
import { artifactsHere, findArtifact, load } from '../artifacts.ts';
import { characterById } from '../characters.ts';
import type { Context, Gm } from '../context.ts';
import { holderOf } from '../finds/holding.ts';
import { everyoneKnows, playOf, type Status, type Team, type Traits, teamAt } from '../games.ts';
import { gmsOf, type Host, hasGm, hostOf } from '../gm/rights.ts';
import { type Audience, type EventView, eventViewer } from './events.ts';
import { factsKnown } from './facts.ts';
import { type MysteryView, mysteryView } from './mystery.ts';

// Players' cards are drawn from these types alone. A field that is not copied into one cannot leak.

export interface ArtifactView<G extends Game = Game> {
  id: string;
  game: G;
  name: string;
  description?: string;
  impression?: string;
  image?: string;
  host: Host;
  /** There is a GM here who can run it. */
  hasGm: boolean;
  hidden: boolean;
  onHold: boolean;
  sealed: boolean;
  /** It is sealed, and is played with experiments and guesses. */
  hasPuzzle: boolean;
  destroyed: boolean;
  locked: boolean;
  paused: boolean;
  solved: boolean;
  holder?: string;
  traits: Traits<G>;
}

export interface ProgressView<G extends Game = Game> {
  artifact: ArtifactView<G>;
  card: CardId;
  character: { name: string; userId: string };
  status: Status<G>;
  team?: Team;
  /** Oldest first. */
  trail: EventView[];
  facts: Fact[];
  mayTake: boolean;
  /** Set while the latest event waits for words. */
  askId?: string;
  /** The player of a bystander whom the latest event hit. */
  victimId?: string;
  /** Other players have had a part in it, and may press this card's buttons. */
  hasCompany: boolean;
  /** The latest event is the first in which a good roll of this player's did harm behind a GM's screen. */
  isFirstBackfire: boolean;
  mystery?: MysteryView;
  gms: Gm[];
}

export interface TableView {
  artifact: ArtifactView;
  /** It is sealed, and nobody has worked it out. */
  isMystery: boolean;
  mystery?: MysteryView;
  untried: boolean;
  /** Someone can use it, and nobody holds it. */
  mayTake: boolean;
  characters: { name: string; status: Status; team?: Team; facts: Fact[]; away: boolean; onlyWatches: boolean }[];
  /** How many more characters there are than a card has room for. */
  more: number;
  watchers: string[];
  sharedFacts: Fact[];
  askId?: string;
  gms: Gm[];
}

export const audienceAt = (artifact: Artifact): Audience =>
  artifact.kind === 'prepared' || isSealed(artifact) ? 'players' : 'open';

function artifactView(context: Context, artifact: Artifact): ArtifactView {
  const { id, game, name, revealed, onHold } = artifact;
  const { description, impression, image } = artifact.definition;
  const { destroyed, locked, paused, solved } = artifact.condition;
  const host = hostOf(context, artifact);
  return {
    id,
    game,
    name,
    description,
    impression,
    image,
    host,
    destroyed,
    solved,
    onHold,
    hasGm: host === 'gm' && !onHold && hasGm(context),
    hasPuzzle: puzzleInPlay(artifact) !== undefined,
    hidden: !revealed,
    sealed: isSealed(artifact),
    locked: locked || onHold,
    paused: paused && !onHold,
    holder: holderOf(context, artifact)?.name,
    traits: playOf(artifact).traits(artifact),
  };
}

const mayTake = (context: Context, artifact: Artifact, facts: Fact[], progress: Progress): boolean =>
  takesRolls(artifact) && playOf(artifact).finds.functions(facts, progress).length > 0 && !holderOf(context, artifact);

export function trailOf(context: Context, artifact: Artifact, { trail }: Progress, audience: Audience): EventView[] {
  return context.store.events.numbered(artifact.id, trail).flatMap(eventViewer(context, artifact, audience));
}

export const openAsk = ({ store }: Context, event: EventView | undefined): string | undefined =>
  event?.shown.askId && store.notes.nextAsk(event.shown.askId)?.id;

/** With `inPrivate`, it has the whispers that this user may read. */
export function progressView(context: Context, played: Played, inPrivate = false): ProgressView {
  const { store } = context;
  const { artifactId, characterId, actor } = played;
  const artifact = actor?.scene.artifact ?? findArtifact(context, { artifactId });
  const { name, userId } = actor?.character ?? characterById(context, characterId);
  const { progress, ...card } = actor?.scene.standingOf(characterId) ?? store.progress.get(artifact, characterId);
  const trail = trailOf(context, artifact, progress, audienceAt(artifact));
  const { shown, mark } = trail.at(-1) ?? {};
  const facts = factsKnown(context, artifact, characterId, progress, inPrivate);
  return {
    artifact: artifactView(context, artifact),
    card,
    character: { name, userId },
    status: playOf(artifact).status(artifact, progress),
    team: teamAt(context, artifact, characterId),
    trail,
    facts,
    mayTake: mayTake(context, artifact, facts, progress),
    askId: openAsk(context, trail.at(-1)),
    victimId: shown?.otherId && 'victim' in shown ? store.characters.listing(shown.otherId)?.userId : undefined,
    hasCompany: store.progress.othersHavePlayed(artifact.id, userId),
    isFirstBackfire: mark === 'harm' && store.events.isOnlyBackfire(userId, artifact.id, progress.trail.at(-1)),
    mystery: mysteryView(context, artifact, userId),
    gms: gmsOf(context),
  };
}

/** By the count of rolls, since a deleted character leaves no progress behind. */
const isUntried = ({ store }: Context, { id }: Artifact): boolean => !store.actions.last(id)?.rollsSoFar;

const CHARACTERS_ON_A_CARD = 12;

export function tableView(context: Context, artifact: Artifact, mostCharacters = CHARACTERS_ON_A_CARD): TableView {
  const { store } = context;
  const nameOf = (id: string) => store.characters.nameOf(id) ?? '';
  const latest = ({ trail }: Progress) => trail.at(-1) ?? 0;
  const joined = store.progress.at(artifact).filter(({ progress }) => progress.joined);
  const isNewcomer = (id: string) => !joined.some(({ characterId }) => characterId === id);
  const toldOnly = store.notes.listeners(artifact.id).filter(isNewcomer);
  const known = [...joined, ...toldOnly.map((id) => store.progress.get(artifact, id))];
  const near = store.progress.near(artifact.id);
  // The table's card carries the one thing that is news to everyone: what the artifact turned out to be.
  const ask = store.notes
    .asks(artifact.id, CHARACTERS_ON_A_CARD)
    .find(({ topic }) => topic === 'truth' || topic === 'use');
  return {
    artifact: artifactView(context, artifact),
    isMystery: isSealed(artifact) && !artifact.condition.usable && !isWorkedOut(context, artifact),
    mystery: mysteryView(context, artifact),
    untried: isUntried(context, artifact),
    mayTake: [noProgress(artifact.game), ...joined.map(({ progress }) => progress)].some((progress) =>
      mayTake(context, artifact, playOf(artifact).facts(artifact, progress), progress),
    ),
    characters: known
      .sort((a, b) => latest(b.progress) - latest(a.progress))
      .slice(0, mostCharacters)
      .map(({ characterId, progress }) => ({
        name: nameOf(characterId),
        status: playOf(artifact).status(artifact, progress),
        team: teamAt(context, artifact, characterId),
        facts: factsKnown(context, artifact, characterId, progress),
        away: progress.joined && !near.includes(characterId),
        onlyWatches: !progress.joined && near.includes(characterId),
      })),
    more: Math.max(0, known.length - mostCharacters),
    watchers: near.filter((id) => isNewcomer(id) && !toldOnly.includes(id)).map(nameOf),
    sharedFacts: factsKnown(context, artifact, null, noProgress(artifact.game)),
    askId: ask?.id,
    gms: gmsOf(context),
  };
}

/** Whoever has got furthest, and of how many. */
export function leaderAt(
  { store }: Context,
  artifact: Artifact,
): { name: string; status: Status; of: number } | undefined {
  const statuses = store.progress
    .at(artifact)
    .filter(({ progress }) => progress.joined)
    .map(({ characterId, progress }) => ({ characterId, status: playOf(artifact).status(artifact, progress) }));
  const [best] = statuses.sort((a, b) => b.status.headway - a.status.headway);
  return best && { name: store.characters.nameOf(best.characterId) ?? '', status: best.status, of: statuses.length };
}

export const isWorkedOut = (context: Context, artifact: Artifact): boolean =>
  everyoneKnows(artifact) || leaderAt(context, artifact)?.status.headway === 1;

export interface Page<T> {
  items: T[];
  page: number;
  pages: number;
  total: number;
}

export function pageOf<T>(all: T[], wanted: number, size: number): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages - 1);
  return { items: all.slice(page * size, (page + 1) * size), page, pages, total: all.length };
}

const ARTIFACTS_ON_A_PAGE = 15;

export function listView(context: Context, wanted: number) {
  const { items, ...page } = pageOf(artifactsHere(context), wanted, ARTIFACTS_ON_A_PAGE);
  const artifacts = items.map((listing) => load(context, listing));
  return {
    ...page,
    items: artifacts.map((each) => ({
      artifact: artifactView(context, each),
      leader: leaderAt(context, each),
      untried: isUntried(context, each),
    })),
  };
}

export type ListView = ReturnType<typeof listView>;
