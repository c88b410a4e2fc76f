import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { type WebSocket, WebSocketServer } from 'ws';
import { packageFile } from '../package-files.ts';
import type { Channels } from './channels.ts';
import { listen, readBody, sendJson, shutDown } from './loopback/http.ts';
import type { MessageFile } from './loopback/message.ts';
import type { ApiError } from './loopback/refusals.ts';
import type { Seat } from './loopback/seat.ts';
import type { Act } from './wire.ts';

const SECURITY_HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
      "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

/** The page's own scripts, and the one that it shares with the loopback. */
const SCRIPT = /^\/(practice\/page\/[a-z-]+|practice\/loopback\/protocol)\.js$/;

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** One click often changes several things, and this lets the page get them together. */
const BATCH_MS = 10;

const refuse = (response: ServerResponse, status: number, error: string) => sendJson(response, status, { error });

/** The Host stops a foreign name that resolves to this machine, and the Origin a foreign page in the same browser. */
function isOwnRequest({ headers: { host, origin }, method, socket }: IncomingMessage): boolean {
  const own = ['127.0.0.1', 'localhost'].some((name) => host === new URL(`http://${name}:${socket.localPort}`).host);
  return own && (origin === undefined ? method === 'GET' : origin === `http://${host}`);
}

function pageFile(path: string): string | undefined {
  if (path === '/') return packageFile('src/practice/page/index.html');
  if (/^\/practice\/page\/[a-z-]+\.(css|svg)$/.test(path)) return packageFile('src', path);
  return SCRIPT.test(path) ? packageFile('dist/src', path) : undefined;
}

async function sendPageFile(response: ServerResponse, path: string): Promise<void> {
  const file = pageFile(path);
  const bytes = file && (await readFile(file).catch(() => undefined));
  if (file && bytes) response.writeHead(200, { 'content-type': PAGE_TYPES[extname(file)] }).end(bytes);
  else refuse(response, 404, 'There is no such page.');
}

function sendMessageFile(response: ServerResponse, { name, bytes }: MessageFile): void {
  // Any file but a picture is only ever downloaded, so that none can run as part of the page.
  response.setHeader('content-type', name.endsWith('.png') ? 'image/png' : 'application/octet-stream');
  response.setHeader('cache-control', 'private, max-age=86400, immutable');
  response.end(bytes);
}

/** Sends the seat's whole view now and after each change; the page works out what is new. */
function streamPosts(socket: WebSocket, channels: Channels, seat: Seat): void {
  const send = () => socket.send(JSON.stringify(channels.posts(seat)));
  const batch = setTimeout(send, BATCH_MS);
  const onChange = () => batch.refresh();
  channels.on('change', onChange);
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    channels.off('change', onChange);
    clearTimeout(batch);
  });
}

const seatIn = (query: URLSearchParams, channels: Channels) => channels.seatOf(query.get('seat'), query.get('channel'));

async function route(request: IncomingMessage, response: ServerResponse, channels: Channels): Promise<void> {
  if (!isOwnRequest(request)) return refuse(response, 403, 'The practice table answers only its own page.');
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
  if (pathname === '/setup') return sendJson(response, 200, channels.setup);
  if (!searchParams.has('seat')) return sendPageFile(response, pathname);

  const seat = seatIn(searchParams, channels);
  if (!seat) return refuse(response, 404, 'That seat is gone. Reload the page.');
  if (pathname === '/act' && request.method === 'POST') {
    const { json, uploads } = await readBody(request);
    return sendJson(response, 200, await channels.act(seat, json as Act, uploads));
  }
  const file = pathname === '/file' && channels.file(seat, searchParams.get('digest') ?? '');
  return file ? sendMessageFile(response, file) : refuse(response, 404, 'There is no such file.');
}

export async function serveTable(channels: Channels, port: number) {
  const server = createServer((request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    route(request, response, channels).catch(({ status, message }: ApiError) =>
      status === 413
        ? refuse(response, 413, 'That file is too big to send through Discord.')
        : refuse(response, 400, message),
    );
  });
  const streams = new WebSocketServer({ noServer: true, maxPayload: 1 });
  server.on('upgrade', (request, socket, head) => {
    const seat = isOwnRequest(request) && seatIn(new URLSearchParams(request.url?.split('?')[1]), channels);
    if (seat) streams.handleUpgrade(request, socket, head, (stream) => streamPosts(stream, channels, seat));
    else socket.destroy();
  });
  function close(): Promise<void> {
    for (const stream of streams.clients) stream.terminate();
    return shutDown(server);
  }
  return { url: `http://127.0.0.1:${await listen(server, port)}/`, close };
}
