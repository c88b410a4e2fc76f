import type { Act, Named, Outcome, Post, Setup } from '../wire.ts';
import { required } from './dom.ts';

const RETRY_MS = 1000;

export const setup: Setup = await (await fetch('/setup')).json();

const offlineNote = required('#offline');

let query = '';
let onPosts: (posts: Post[]) => void;
let stream: WebSocket | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function hangUp(): void {
  clearTimeout(retry);
  if (stream) stream.onclose = null;
  stream?.close();
}

function connect(): void {
  hangUp();
  // Not an event stream, of which a browser allows only six to a host over all its tabs.
  stream = new WebSocket(`ws://${location.host}/posts?${query}`);
  stream.onmessage = ({ data }) => {
    offlineNote.hidden = true;
    onPosts(JSON.parse(data));
  };
  stream.onclose = reconnect;
}

function reconnect(): void {
  hangUp();
  offlineNote.hidden = false;
  retry = setTimeout(connect, RETRY_MS);
}

/** Moves to a seat, and from then on reports its whole view after every change. */
export function sit(person: Named, channel: Named, listener: typeof onPosts): void {
  query = `seat=${person.id}&channel=${channel.id}`;
  onPosts = listener;
  connect();
}

/** Each file with the name of its option or input. */
export type Uploads = [name: string, file: File][];

/** Undefined if the table could not be reached. */
export async function send(act: Act, uploads: Uploads = []): Promise<Outcome | undefined> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(act));
  for (const [name, file] of uploads) body.append(name, file);
  try {
    return await (await fetch(`/act?${query}`, { method: 'POST', body })).json();
  } catch {
    if (offlineNote.hidden) reconnect();
    return undefined;
  }
}
