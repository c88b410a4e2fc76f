import type { Listing } from '../../model/artifact.ts';
import type { CardId } from '../../model/progress.ts';
import { artifactsHere, checkGame, load } from '../artifacts.ts';
import { type Forecast, forecastNext } from '../gurps/forecast.ts';
import { skillInQuestion } from '../gurps/rulings.ts';
import { characterOnCard } from '../seat.ts';
import type { Turn } from '../turn.ts';
import { WANTED } from './narration.ts';
import { requireGm } from './rights.ts';

const MOST_ASKS_FOR_ONE_ARTIFACT = 50;

export type InboxItem = { artifactId: string; artifactName: string } & (
  | {
      type: 'ruling';
      characterName: string;
      card: CardId;
      skill: string;
      skillIndex: number;
      forecast: Forecast | null;
    }
  | { type: 'narration'; characterName?: string; askId: string; wanted: string }
  | { type: 'referees-choice' }
);

export interface Inbox {
  items: InboxItem[];
  page: number;
  pages: number;
  total: number;
}

/** An item is worked out only if it lands on the page that is shown. */
type LazyItem = () => InboxItem;

const about = ({ id, name }: Listing) => ({ artifactId: id, artifactName: name });

function rulings(turn: Turn, listing: Listing): LazyItem[] {
  return turn.store.progress.at(listing.id).flatMap(({ progress, characterId, revision }) => {
    const { request } = progress;
    if (!request) return [];
    return () => {
      const artifact = checkGame(load(turn, listing), 'gurps');
      const character = characterOnCard(turn, { characterId });
      const skillIndex = skillInQuestion(artifact, request);
      return {
        type: 'ruling',
        ...about(listing),
        characterName: character.name,
        card: { artifactId: listing.id, characterId, revision },
        skill: request.skills[skillIndex] ?? '',
        skillIndex,
        forecast: forecastNext(artifact, character, progress),
      };
    };
  });
}

function narrations({ store }: Turn, listing: Listing): LazyItem[] {
  return store.notes.asks(listing.id, MOST_ASKS_FOR_ONE_ARTIFACT).map(({ id, topic, characterId }) => () => ({
    type: 'narration',
    ...about(listing),
    characterName: characterId ? store.characters.listing(characterId)?.name : undefined,
    askId: id,
    wanted: WANTED[topic],
  }));
}

function refereesChoices({ store }: Turn, listing: Listing): LazyItem[] {
  const waits = listing.game === 'exp' && store.artifacts.conditionOf(listing.id).awaitsReferee;
  return waits ? [() => ({ type: 'referees-choice', ...about(listing) })] : [];
}

/** Rulings come first, since a player is waiting for each. */
export function readInbox(turn: Turn, wantedPage: number, pageSize: number): Inbox {
  requireGm(turn);
  const artifacts = artifactsHere(turn);
  const all = [rulings, refereesChoices, narrations].flatMap((find) => artifacts.flatMap((each) => find(turn, each)));
  const pages = Math.max(1, Math.ceil(all.length / pageSize));
  const page = Math.min(wantedPage, pages - 1);
  const items = all.slice(page * pageSize, (page + 1) * pageSize).map((item) => item());
  return { items, page, pages, total: all.length };
}
