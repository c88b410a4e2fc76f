import type { EventType, Extras, Secret, Shown, StoredEvent } from '../../model/events.ts';
import type { Context } from '../context.ts';

export type EventView<Only extends EventType = EventType> = {
  [T in Only]: {
    type: T;
    at: number;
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

/** The one filter between stored events and anyone who reads them. */
export function eventViewer({ store }: Context, audience: Audience): (event: StoredEvent) => EventView[] {
  const names = new Map<string, string | null>();
  const nameOf = (id: string | null | undefined): string | null => {
    if (!id) return null;
    if (!names.has(id)) names.set(id, store.characters.listing(id)?.name ?? null);
    return names.get(id) ?? null;
  };

  return ({ type, at, characterId, undone, shown, secret }) => {
    if (shown === null && audience !== 'gm') return [];
    const behindScreen = audience === 'players';
    const view = {
      type,
      at,
      character: nameOf(characterId),
      other: nameOf(shown?.otherId),
      undone,
      // Text that an undo took back is unearned again.
      shown: behindScreen && undone ? { ...shown, words: undefined } : (shown ?? {}),
      secret: behindScreen ? null : secret,
    };
    return [view as EventView];
  };
}
