import { setImmediate as letOthersPlay } from 'node:timers/promises';
import type { Message } from '../../src/cards/message.ts';
import { oweCards } from '../../src/discord/owed.ts';
import type { Context } from '../../src/game/context.ts';
import type { Rewritten } from '../../src/game/gm/editing.ts';
import { checkQuota, type Usage, usageOf } from '../../src/game/gm/preparation.ts';
import { hasGm, isGm } from '../../src/game/gm/rights.ts';
import { Question, slowly } from '../../src/game/interruptions.ts';
import { takeTurn } from '../../src/game/turns.ts';
import type { CardId } from '../../src/model/state.ts';
import { MIB } from '../../src/model/units.ts';
import { Refusal } from '../../src/refusal.ts';
import { afterEdits, announcementSince } from '../replies.ts';

/** An edit of many artifacts, which may be too much for one turn. */
interface LongEdit<Item, Edit extends Rewritten> {
  /** Leaves the user a GM, or throws. */
  allow(context: Context): void;
  items(): Item[] | Promise<Item[]>;
  write(item: Item, step: number): Edit;
  /** Throws if these may not be saved. It is shown the whole rehearsal, and then each part. */
  check?(edits: Edit[]): void;
}

interface Saved<Edit> {
  /** The same for every part, so that one Put back reaches them all. */
  step: number;
  usageBefore: Usage;
  /** Each with its cards for the table. */
  done: { made: Edit; cards: Message[] }[];
  isCutShort?: boolean;
}

/** Artifacts and cards, and their text before and after. Either takes about ten milliseconds. */
const IN_A_PART = { things: 20, bytes: MIB };

const CUT_SHORT =
  '⚠️ Something here changed meanwhile, so Curio stopped after the artifacts listed below. Do it again for the rest.';

/** Meets every question and refusal before anything is saved, and divides the items into parts of one turn each. */
async function rehearse<Item, Edit extends Rewritten>(context: Context, edit: LongEdit<Item, Edit>): Promise<Item[][]> {
  const { store } = context;
  const left = [...(await edit.items())];
  const parts: Item[][] = [];
  const edits: Edit[] = [];
  const growth = { own: 0, space: 0 };

  function rehearsePart(): void {
    edit.allow(context);
    const before = usageOf(context);
    const step = store.actions.nextStep();
    let [taken, things, bytes] = [0, 0, 0];
    for (const item of left) {
      if (things >= IN_A_PART.things || bytes >= IN_A_PART.bytes) break;
      const made = edit.write(item, step);
      things += 1 + afterEdits(context, [made]).length;
      bytes += store.writing.bytesAt(made.artifact.id, step);
      edits.push(made);
      taken++;
    }
    parts.push(left.splice(0, taken));
    const after = usageOf(context);
    growth.own += after.own - before.own;
    growth.space += after.space - before.space;
    if (left.length > 0) return;
    checkQuota(before, { own: before.own + growth.own, space: before.space + growth.space });
    edit.check?.(edits);
  }

  while (left.length > 0) await takeTurn(store, () => store.rehearse(rehearsePart));
  return parts;
}

/** Once a part is saved, whatever would refuse a later one cuts the edit short instead. */
function savePart<Item, Edit extends Rewritten>(
  context: Context,
  edit: LongEdit<Item, Edit>,
  { items, isLast, earlier }: { items: Item[]; isLast?: boolean; earlier?: Saved<Edit> },
): Saved<Edit> {
  const { store } = context;
  if (earlier && (earlier.isCutShort || !isGm(context))) return { ...earlier, isCutShort: true };
  try {
    return store.transaction(() => {
      edit.allow(context);
      const saved = earlier ?? { step: store.actions.nextStep(), usageBefore: usageOf(context), done: [] };
      const edits = items.map((item) => edit.write(item, saved.step));
      if (isLast) checkQuota(saved.usageBefore, usageOf(context));
      edit.check?.(edits);
      const done = edits.map((made) => ({ made, cards: afterEdits(context, [made]) }));
      for (const { cards } of done) oweCards(context, cards);
      return { ...saved, done: [...saved.done, ...done] };
    });
  } catch (error) {
    if (earlier && (error instanceof Refusal || error instanceof Question)) return { ...earlier, isCutShort: true };
    throw error;
  }
}

/** A player may have fetched her card since its part was saved, or it may no longer be for the table to see. */
function stillToPost({ store }: Context, { made, cards }: Saved<Rewritten>['done'][number]): Message[] {
  const listing = store.artifacts.find(made.artifact.id);
  if (!listing?.revealed || listing.channelId !== made.artifact.channelId) return [];
  const isDue = (card: CardId) =>
    store.deliveries.statusOf(card) !== 'seen' &&
    store.progress.get(listing, card.characterId).revision === card.revision;
  return cards.filter(({ shows }) => !shows || isDue(shows));
}

/** The last part is saved with the answer. So an edit of one part, as nearly all are, is an act like any other. */
export function editInTurns<Item, Edit extends Rewritten>(context: Context, edit: LongEdit<Item, Edit>) {
  // Or a refusal would wait in line behind other people's files.
  if (!context.slowResult) edit.allow(context);
  const { announcement, ...last } = slowly(context, async (acknowledge) => {
    const parts = await rehearse(context, edit);
    const items = parts.pop() ?? [];
    if (parts.length > 0) await acknowledge();
    const isClaim = !hasGm(context);
    let earlier: Saved<Edit> | undefined;
    for (const items of parts)
      earlier = await takeTurn(context.store, () => savePart(context, edit, { items, earlier }));
    return letOthersPlay({ items, earlier, announcement: isClaim ? announcementSince(context, []) : [] });
  });
  const { step, done, isCutShort } = savePart(context, edit, { ...last, isLast: true });
  const cards = done.flatMap((each) => (last.earlier?.done.includes(each) ? stillToPost(context, each) : each.cards));
  return {
    step,
    edits: done.map(({ made }) => made),
    news: [...cards, ...announcement],
    warning: isCutShort ? CUT_SHORT : undefined,
  };
}
