import type { Listing } from '../../model/artifact.ts';
import { GAMES } from '../../model/fields.ts';
import type { HighlightSearch } from '../../store/campaign.ts';
import type { Context } from '../context.ts';
import { playOf, type Waiting } from '../games.ts';
import { isGm, requireGm } from '../gm/rights.ts';
import { WANTED } from '../narration.ts';
import { type EventView, eventViewer } from './events.ts';
import { type Page, pageOf } from './player.ts';

// The two views across a server. Curio cannot see channel permissions, so each covers only where the user belongs.

export interface Highlight {
  artifact: Listing;
  event: EventView;
}

export type InboxItem = { artifact: Listing; isHere: boolean } & (
  | { waiting: Waiting }
  | { characterName?: string; askId: string; wanted: string }
);

export interface Inbox extends Page<InboxItem> {
  harm: { items: Highlight[]; total: number };
}

/** A row of buttons for each item, and one to turn the page. */
const ITEMS_ON_A_PAGE = 4;
const MOST_ASKS = 200;
const HARM_SHOWN = 8;
const HIGHLIGHTS_ON_A_PAGE = 12;
const DAY = 24 * 60 * 60 * 1000;

/** This channel first. */
function channelsRun(context: Context): string[] {
  const { store, place, user } = context;
  const elsewhere = store.channels
    .runInSpace(place.spaceId, [user.id, ...user.roles])
    .filter((id) => id !== place.channelId);
  return isGm(context) ? [place.channelId, ...elsewhere] : elsewhere;
}

/** Oldest first, and only as players saw them. */
function highlights(context: Context, search: HighlightSearch, most: number, skip = 0) {
  const { store } = context;
  const found = store.campaign.highlights(search, most, skip);
  const items = found.toReversed().flatMap(({ artifactId, number }) => {
    const artifact = store.artifacts.listing(artifactId);
    const events = store.events.range(artifactId, number, number).flatMap(eventViewer(context, artifact, 'players'));
    return events.map((event) => ({ artifact, event }));
  });
  return { items, total: found[0]?.total ?? 0 };
}

export function recap(context: Context, days: number, page: number): Page<Highlight> {
  const { store, user, place, now } = context;
  const search = {
    gmOf: channelsRun(context),
    playedIn: store.campaign.playedIn(user.id, place.spaceId),
    since: now - days * DAY,
  };
  const found = highlights(context, search, HIGHLIGHTS_ON_A_PAGE, page * HIGHLIGHTS_ON_A_PAGE);
  if (found.total === 0 && page > 0) return recap(context, days, 0);
  return { ...found, page, pages: Math.ceil(found.total / HIGHLIGHTS_ON_A_PAGE) };
}

function harmSinceLastLook(context: Context, gmOf: string[]): Inbox['harm'] {
  const { store, user, place } = context;
  const afterStep = store.campaign.lastVisit(user.id, place.spaceId);
  const harm = highlights(context, { gmOf, afterStep, mark: 'harm' }, HARM_SHOWN);
  if (harm.total > 0) store.campaign.visit(user.id, place.spaceId, store.actions.nextStep());
  return harm;
}

/** Decisions come first, since play may wait for them. An item is worked out only if it lands on the page. */
export function readInbox(context: Context, wantedPage: number): Inbox {
  const { store, place } = context;
  if (channelsRun(context).length === 0) requireGm(context);
  const gmOf = channelsRun(context);
  const about = (artifact: Listing) => ({ artifact, isHere: artifact.channelId === place.channelId });

  const decisions = GAMES.flatMap((game) => store.artifacts.waitingIn(gmOf, game))
    .sort((a, b) => Number(about(b).isHere) - Number(about(a).isHere))
    .flatMap((artifact) =>
      playOf(artifact)
        .waiting(context, artifact)
        .map((waiting) => () => ({ ...about(artifact), waiting: waiting() })),
    );
  const asks = store.notes.asksIn(gmOf, MOST_ASKS).map(({ id, artifactId, topic, characterId }) => () => ({
    ...about(store.artifacts.listing(artifactId)),
    characterName: store.characters.listing(characterId ?? '')?.name,
    askId: id,
    wanted: WANTED[topic],
  }));
  const { items, ...page } = pageOf<() => InboxItem>([...decisions, ...asks], wantedPage, ITEMS_ON_A_PAGE);
  return { ...page, items: items.map((item) => item()), harm: harmSinceLastLook(context, gmOf) };
}
