import type { Message } from '../../src/cards/message.ts';
import { owe } from '../../src/discord/owed.ts';
import type { Context } from '../../src/game/context.ts';
import type { Rewritten } from '../../src/game/gm/editing.ts';
import { checkQuota, usageOf } from '../../src/game/gm/preparation.ts';
import { gmsOf } from '../../src/game/gm/rights.ts';
import { Question, slowly } from '../../src/game/interruptions.ts';
import { forOneTurn, takeTurn } from '../../src/game/turns.ts';
import { Refusal } from '../../src/refusal.ts';
import { afterEdits, announcementSince } from '../replies.ts';

/** An edit of many artifacts, which may be too much for one turn. */
interface LongEdit<Item, Edit extends Rewritten> {
  /** Asked at every turn, since the GMs can change between them. */
  allow(context: Context): void;
  items(): Item[] | Promise<Item[]>;
  write(item: Item, step: number): Edit;
  /** Throws if these may not be saved. It is shown the whole rehearsal, and then each part. */
  check?(edits: Edit[]): void;
}

interface Saved<Edit> {
  edits: Edit[];
  /** For the table. */
  news: Message[];
  /** The same for every part, so that one Put back reaches them all. */
  step: number;
}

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
    const made = forOneTurn(left, (item) => {
      const one = edit.write(item, step);
      afterEdits(context, [one]);
      return one;
    });
    edits.push(...made);
    parts.push(left.splice(0, made.length));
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

function savePart<Item, Edit extends Rewritten>(
  context: Context,
  edit: LongEdit<Item, Edit>,
  part: Item[],
  earlier?: Saved<Edit>,
): Saved<Edit> {
  const { edits = [], news = [], step = context.store.actions.nextStep() } = earlier ?? {};
  try {
    edit.allow(context);
    const made = part.map((item) => edit.write(item, step));
    edit.check?.(made);
    return { edits: [...edits, ...made], news: [...news, ...afterEdits(context, made)], step };
  } catch (error) {
    if (!earlier || !(error instanceof Refusal || error instanceof Question)) throw error;
    throw new Refusal(
      `Something here changed while that was being saved, so Curio stopped after ${edits.length} of the artifacts. Do it again to finish. /artifact edit has each one’s earlier text.`,
    );
  }
}

/** The last part is saved with the answer. So an edit of one part, as nearly all are, is an act like any other. */
export function editInTurns<Item, Edit extends Rewritten>(context: Context, edit: LongEdit<Item, Edit>): Saved<Edit> {
  const { store, slowResult } = context;
  // Or a refusal would wait in line behind other people's files.
  if (!slowResult) edit.allow(context);

  function saveAhead(part: Item[], earlier?: Saved<Edit>): Saved<Edit> {
    const gms = gmsOf(context);
    const saved = savePart(context, edit, part, earlier);
    owe(context, [], saved.news.slice(earlier?.news.length));
    return { ...saved, news: [...saved.news, ...announcementSince(context, gms)] };
  }

  const { saved, last } = slowly(context, async () => {
    const parts = await rehearse(context, edit);
    const last = parts.pop() ?? [];
    let saved: Saved<Edit> | undefined;
    for (const part of parts) saved = await takeTurn(store, () => store.transaction(() => saveAhead(part, saved)));
    return takeTurn(store, () => ({ saved, last }));
  });
  return savePart(context, edit, last, saved);
}
