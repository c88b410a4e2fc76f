import { type Artifact, isSealed, puzzleInPlay } from '../../model/artifact.ts';
import type { Fact } from '../../model/events.ts';
import type { Game } from '../../model/fields.ts';
import { noProgress, type Progress } from '../../model/state.ts';
import { type Played, takesRolls } from '../actor.ts';
import { artifactsHere, findArtifact } from '../artifacts.ts';
import { characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { holderOf } from '../finds/holding.ts';
import { everyoneKnows, playOf, type Status, type Traits, teamAt } from '../games.ts';
import { gmsOf, hasGm, hostOf } from '../gm/rights.ts';
import { openProposal } from '../proposals.ts';
import { type Audience, type EventView, eventViewer } from './events.ts';
import { factsKnown, leaderAt } from './facts.ts';
import { mysteryView } from './mystery.ts';

// Players' cards are drawn from these views alone. A field that is not copied into one cannot leak.

export type ArtifactView<G extends Game = Game> = ReturnType<typeof artifactView> & { game: G; traits: Traits<G> };
export type ProgressView<G extends Game = Game> = ReturnType<typeof progressView> & {
  artifact: ArtifactView<G>;
  status: Status<G>;
};
export type TableView = ReturnType<typeof tableView>;
export type ListView = ReturnType<typeof listView>;

export const audienceAt = (artifact: Artifact): Audience =>
  artifact.kind === 'prepared' || isSealed(artifact) ? 'players' : 'open';

function artifactView(context: Context, artifact: Artifact) {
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
export function progressView(context: Context, played: Played, inPrivate = false) {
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
    proposal: openProposal(artifact, card, progress),
    trail,
    facts,
    mayTake: mayTake(context, artifact, facts, progress),
    /** Set while the latest event waits for words. */
    askId: openAsk(context, trail.at(-1)),
    /** The player of a bystander whom the latest event hit. */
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

export function tableView(context: Context, artifact: Artifact, mostCharacters = CHARACTERS_ON_A_CARD) {
  const { store } = context;
  const nameOf = (id: string) => store.characters.nameOf(id) ?? '';
  const latest = ({ trail }: Progress) => trail.at(-1) ?? 0;
  const joined = store.progress.at(artifact).filter(({ progress }) => progress.joined);
  const isNewcomer = (id: string) => !joined.some(({ characterId }) => characterId === id);
  const toldOnly = store.notes.listeners(artifact.id).filter(isNewcomer);
  const known = [...joined, ...toldOnly.map((id) => store.progress.get(artifact, id))];
  const near = store.progress.near(artifact.id);
  const mystery = mysteryView(context, artifact);
  // The table's card carries the one thing that is news to everyone: what the artifact turned out to be.
  const ask = store.notes
    .asks(artifact.id, CHARACTERS_ON_A_CARD)
    .find(({ topic }) => topic === 'truth' || topic === 'use');
  return {
    artifact: artifactView(context, artifact),
    isMystery: isSealed(artifact) && !mystery?.usable && !isWorkedOut(context, artifact),
    mystery,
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

export const isWorkedOut = (context: Context, artifact: Artifact): boolean =>
  everyoneKnows(artifact) || leaderAt(context, artifact)?.status.headway === 1;

export function pageOf<T>(all: T[], wanted: number, size: number) {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages - 1);
  return { items: all.slice(page * size, (page + 1) * size), page, pages, total: all.length };
}

const ARTIFACTS_ON_A_PAGE = 15;

export function listView(context: Context, wanted: number) {
  const { items, ...page } = pageOf(artifactsHere(context), wanted, ARTIFACTS_ON_A_PAGE);
  const artifacts = items.map(context.store.artifacts.skim);
  return {
    ...page,
    items: artifacts.map((each) => ({
      artifact: artifactView(context, each),
      leader: leaderAt(context, each),
      untried: isUntried(context, each),
    })),
  };
}
