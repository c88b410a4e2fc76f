import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { type Artifact, isSealed } from '../../model/artifact.ts';
import type { StoredEvent } from '../../model/events.ts';
import { findArtifact } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { runs } from '../gm/rights.ts';
import { type Audience, type EventView, eventViewer, withheld } from './events.ts';
import { audienceAt, tableView } from './player.ts';

const PAGE_SIZE = 200;

export type History = ReturnType<typeof historyOf>;

/** Reads a page at a time, so that a long history holds up no other table. */
export async function* eventPages(
  { store }: Context,
  artifactId: string,
  last = store.actions.last(artifactId)?.lastEvent ?? 0,
): AsyncIterable<StoredEvent[]> {
  for (let first = 1; first <= last; first += PAGE_SIZE) {
    if (first > 1) await letOthersPlay();
    yield store.events.range(artifactId, first, Math.min(last, first + PAGE_SIZE - 1));
  }
}

/** A reset makes texts unearned again, and they may have been told in a channel that these players cannot see. */
function unearnedAt({ store }: Context, artifact: Artifact): (event: StoredEvent) => boolean {
  const startedOverAt = new Map<string | null, number>();
  for (const { reversal, firstEvent } of store.actions.resets(artifact)) {
    // Only a reset of everyone touches the artifact's condition.
    for (const id of reversal.condition ? [null] : Object.keys(reversal.characters)) startedOverAt.set(id, firstEvent);
  }
  return ({ number, characterId }) => [null, characterId].some((id) => number < (startedOverAt.get(id) ?? 0));
}

/** How history and exports read past events. Players get `standIn` for a text that is no longer earned. */
export function pastViewer(context: Context, artifact: Artifact, audience: Audience, standIn?: string) {
  const viewer = eventViewer(context, artifact, audience);
  if (audience !== 'players') return viewer;
  const isUnearned = unearnedAt(context, artifact);
  return (event: StoredEvent): EventView[] =>
    viewer(event).map((seen) => (isUnearned(event) ? withheld(seen, standIn) : seen));
}

/** Only a GM gets the `whole` artifact. The pages come oldest first. */
export function historyOf(context: Context, name: string) {
  const artifact = findArtifact(context, { artifact: name }, 'revealed');
  const forGm = runs(context, artifact) && !isSealed(artifact);
  const view = pastViewer(context, artifact, forGm ? 'gm' : audienceAt(artifact));
  async function* pages() {
    for await (const events of eventPages(context, artifact.id)) yield events.flatMap(view);
  }
  return { table: tableView(context, artifact, Infinity), whole: forGm ? artifact : undefined, pages: pages() };
}
