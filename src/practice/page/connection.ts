import type { Act, Outcome, Post, Setup } from '../wire.ts';
import { required } from './dom.ts';

const UNREACHABLE = 'The practice table has closed. Start Curio again, then reload this page.';

export const setup: Setup = await (await fetch('/setup')).json();

let seatId = setup.firstSeat;
let stream: EventSource | undefined;

export function showProblem(text = ''): void {
  required('#problem').textContent = text;
}

/** Moves to a seat, and from then on reports its whole view after every change. */
export function sit(id: string, onPosts: (posts: Post[]) => void): void {
  seatId = id;
  stream?.close();
  stream = new EventSource(`/posts?seat=${id}`);
  stream.onopen = () => showProblem();
  stream.onmessage = ({ data }) => onPosts(JSON.parse(data));
  stream.onerror = () => showProblem(UNREACHABLE);
}

/** Uploads are keyed by the name of their option. */
export async function send(act: Act, uploads: Record<string, File> = {}): Promise<Outcome> {
  const body = new FormData();
  body.set('act', JSON.stringify(act));
  for (const [name, file] of Object.entries(uploads)) body.set(name, file);
  try {
    return await (await fetch(`/act?seat=${seatId}`, { method: 'POST', body })).json();
  } catch {
    return { error: UNREACHABLE };
  }
}
