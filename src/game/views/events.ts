import type { Artifact } from '../../model/artifact.ts';
import type { EventType, Extras, Mark, Note, Secret, Shown, StoredEvent } from '../../model/events.ts';
import type { Context } from '../context.ts';

export type EventView<Only extends EventType = EventType> = {
  [T in Only]: {
    type: T;
    at: number;
    mark: Mark | null;
    setting?: string;
    /** Picks a stock line for a mishap. A GM's artifact gets none until it has a setting. */
    stockLine?: number;
    /** Null for a deleted character, or for the whole table. */
    character: string | null;
    other: string | null;
    undone: boolean;
    shown: T extends 'gm-note' ? Extras : Shown<T> & Extras;
    /** Null behind the screen. */
    secret: Secret<T> | null;
  };
}[Only];

/** `players` sees the shown halves; `open` is a quick artifact's players, who see both; `gm` also sees GM's notes. */
export type Audience = 'players' | 'open' | 'gm';

/** A whisper is between its author and its character's player. */
export const mayRead = ({ store, user }: Context, { topic, authorId, characterId }: Note): boolean =>
  topic !== 'whisper' || authorId === user.id || store.characters.listing(characterId)?.userId === user.id;

/** The event without the artifact's texts. `standIn` says why. */
export const withheld = (event: EventView, standIn?: string): EventView =>
  ({ ...event, shown: { ...event.shown, words: event.shown.words && standIn, learnt: undefined } }) as EventView;

/** The one filter between stored events and anyone who reads them. */
export function eventViewer(
  context: Context,
  artifact: Artifact,
  audience: Audience,
): (event: StoredEvent) => EventView[] {
  const { store } = context;
  const { setting } = artifact.definition;
  const names = new Map<string, string | null>();
  const nameOf = (id: string | null | undefined): string | null => {
    if (!id) return null;
    if (!names.has(id)) names.set(id, store.characters.nameOf(id) ?? null);
    return names.get(id) ?? null;
  };

  return ({ type, number, at, mark, characterId, undone, shown, secret }) => {
    if (shown === null && audience !== 'gm') return [];
    const behindScreen = audience === 'players';
    const whisper = type === 'whisper' && !undone ? store.notes.get(shown.noteId) : undefined;
    const told = whisper && mayRead(context, whisper) ? { ...shown, words: whisper.words } : shown;
    const view = {
      type,
      at,
      mark,
      setting,
      stockLine: artifact.kind === 'prepared' && !setting ? undefined : artifact.id.charCodeAt(0) + number * 3,
      character: nameOf(characterId),
      other: nameOf(shown?.otherId),
      undone,
      // Text that an undo took back is unearned again.
      shown: behindScreen && undone ? { ...shown, words: undefined, learnt: undefined } : (told ?? {}),
      secret: behindScreen ? null : secret,
    };
    return [view as EventView];
  };
}
