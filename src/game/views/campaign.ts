import type { Listing } from '../../model/artifact.ts';
import type { Topic } from '../../model/events.ts';
import type { CardId } from '../../model/state.ts';
import { DAY } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import type { HighlightSearch } from '../../store/campaign.ts';
import { load } from '../artifacts.ts';
import { type Context, idsOf } from '../context.ts';
import { playOf, type Waiting } from '../games.ts';
import { isGm, requireGm } from '../gm/rights.ts';
import { type PutGuess, waitingGuesses } from '../mysteries/gm-guesses.ts';
import { openProposals, type ProposalView } from '../proposals.ts';
import { eventViewer } from './events.ts';
import { FINDS_LISTED, type FindList, findList } from './finds.ts';
import { pageOf } from './player.ts';

// The two views across a server. Curio cannot see channel permissions, so each covers only where the user belongs.

export type Highlight = ReturnType<typeof highlights>['items'][number];
export type Recap = ReturnType<typeof pageOf<Highlight>> & { finds: FindList };
export type Inbox = ReturnType<typeof readInbox>;

export type InboxItem = { artifact: Listing; isHere: boolean; characterName?: string } & (
  | { waiting: Waiting }
  | { guess: PutGuess }
  | { proposal: ProposalView }
  | { paused: true }
  | { unposted: CardId }
  | { askId: string; topic: Topic; at?: number; roll?: number }
);

/** A row of buttons for each item, and one to turn the page. */
const ITEMS_ON_A_PAGE = 4;
const MOST_ITEMS = 200;
const HARM_SHOWN = 8;
const HIGHLIGHTS_ON_A_PAGE = 12;

/** This channel first. */
function channelsRun(context: Context): string[] {
  const { store, place, user } = context;
  const elsewhere = store.channels.runInSpace(place.spaceId, idsOf(user)).filter((id) => id !== place.channelId);
  return isGm(context) ? [place.channelId, ...elsewhere] : elsewhere;
}

/** Oldest first, and only as players saw them. */
function highlights(context: Context, search: HighlightSearch, most: number, skip = 0) {
  const { store } = context;
  const { found, total } = store.campaign.highlights(search, most, skip);
  const items = found.toReversed().flatMap(({ artifactId, number }) => {
    const artifact = load(context, { id: artifactId });
    const events = store.events.numbered(artifactId, [number]).flatMap(eventViewer(context, artifact, 'players'));
    return events.map((event) => ({ artifact, event }));
  });
  return { items, total };
}

export function recap(context: Context, days: number, page: number): Recap {
  const { store, user, place, now } = context;
  const search = {
    gmOf: channelsRun(context),
    playedIn: store.campaign.playedIn(user.id, place),
    since: now - days * DAY,
  };
  const found = highlights(context, search, HIGHLIGHTS_ON_A_PAGE, page * HIGHLIGHTS_ON_A_PAGE);
  if (found.items.length === 0 && page > 0) return recap(context, days, 0);
  const held = page === 0 ? store.finds.heldIn([...search.gmOf, ...search.playedIn], FINDS_LISTED + 1) : [];
  return { ...found, page, pages: Math.ceil(found.total / HIGHLIGHTS_ON_A_PAGE), finds: findList(context, held) };
}

function harmSinceLastLook(context: Context, gmOf: string[]) {
  const { store, user, place } = context;
  const afterStep = store.campaign.lastVisit(user.id, place.spaceId);
  const harm = highlights(context, { gmOf, afterStep, mark: 'harm' }, HARM_SHOWN);
  if (harm.total > 0) store.campaign.visit(user.id, place.spaceId, store.actions.nextStep());
  return harm;
}

/** What holds up play comes first, and this channel before the others. An item is worked out only if it is shown. */
function* waitingIn(context: Context, gmOf: string[]): Generator<() => InboxItem> {
  const { store, place } = context;
  function about(artifactId: string, characterId: string | null = null) {
    const artifact = store.artifacts.listing(artifactId);
    const characterName = store.characters.nameOf(characterId);
    return { artifact, characterName, isHere: artifact.channelId === place.channelId };
  }
  for (const card of store.deliveries.lostCardsIn(gmOf))
    yield () => ({ ...about(card.artifactId, card.characterId), unposted: card });
  for (const channelId of gmOf) {
    for (const id of store.campaign.pausedIn(channelId)) yield () => ({ ...about(id), paused: true });
    for (const artifact of store.artifacts.waitingIn(channelId)) {
      for (const waiting of playOf(artifact).waiting(context, artifact))
        yield () => ({ ...about(artifact.id), waiting: waiting() });
      for (const proposal of openProposals(context, artifact))
        yield () => ({ ...about(artifact.id, proposal.card.characterId), proposal });
      for (const guess of waitingGuesses(context, artifact)) yield () => ({ ...about(artifact.id), guess });
    }
  }
  for (const channelId of gmOf) {
    for (const { id, artifactId, topic, characterId } of store.notes.asksIn(channelId, MOST_ITEMS + 1))
      yield () => ({ ...about(artifactId, characterId), ...store.notes.occasion(id), askId: id, topic });
  }
}

export function readInbox(context: Context, wantedPage: number) {
  if (channelsRun(context).length === 0) requireGm(context);
  const gmOf = channelsRun(context);
  const found: (() => InboxItem)[] = [];
  const minded = gmOf.filter((id) => id === context.place.channelId || !context.store.channels.isDismissed(id));
  for (const item of waitingIn(context, minded)) if (found.push(item) > MOST_ITEMS) break;
  const { items, ...page } = pageOf(found.slice(0, MOST_ITEMS), wantedPage, ITEMS_ON_A_PAGE);
  const harm = harmSinceLastLook(context, gmOf);
  return { ...page, items: items.map((item) => item()), hasMore: found.length > MOST_ITEMS, harm };
}

/** Curio is not told when a channel is deleted, and what waits there could never be answered. */
export function dismiss(context: Context, channelId: string): void {
  if (!channelsRun(context).includes(channelId)) throw new Refusal('You are no longer a GM of that channel.');
  context.store.channels.dismiss(channelId);
}
