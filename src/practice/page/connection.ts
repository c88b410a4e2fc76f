import type { Act, Outcome, Post, Setup } from '../wire.ts';
import { required } from './dom.ts';

const RETRY_MS = 1000;

export const setup: Setup = await (await fetch('/setup')).json();

const offlineNote = required('#offline');

let seatId = setup.firstSeat;
let onPosts: (posts: Post[]) => void;
let stream: EventSource | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function hangUp(): void {
  clearTimeout(retry);
  stream?.close();
}

function connect(): void {
  hangUp();
  stream = new EventSource(`/posts?seat=${seatId}`);
  stream.onmessage = ({ data }) => {
    offlineNote.hidden = true;
    onPosts(JSON.parse(data));
  };
  stream.onerror = reconnect;
}

/** A browser's own retries stop after some failures, and never start if only an act was lost. */
function reconnect(): void {
  hangUp();
  offlineNote.hidden = false;
  retry = setTimeout(connect, RETRY_MS);
}

/** Moves to a seat, and from then on reports its whole view after every change. */
export function sit(id: string, listener: typeof onPosts): void {
  seatId = id;
  onPosts = listener;
  connect();
}

/** Each file with the name of its option or input. */
export type Uploads = [name: string, file: File][];

/** Undefined if the table could not be reached. */
export async function send(act: Act, uploads: Uploads = []): Promise<Outcome | undefined> {
  const body = new FormData();
  body.set('act', JSON.stringify(act));
  for (const [name, file] of uploads) body.append(name, file);
  try {
    return await (await fetch(`/act?seat=${seatId}`, { method: 'POST', body })).json();
  } catch {
    if (offlineNote.hidden) reconnect();
    return undefined;
  }
}
