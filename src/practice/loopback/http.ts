import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { FILE_SIZE_LIMIT } from './protocol.ts';
import { tooLarge } from './refusals.ts';

const REQUEST_SIZE_LIMIT = 25 * 2 ** 20;

export interface Upload {
  /** The form field, such as `files[0]`. */
  field: string;
  name: string;
  bytes: Buffer;
}

export interface Body {
  json: unknown;
  uploads: Upload[];
}

/** Listens on this machine only, and gives the port that was taken. */
export async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function shutDown(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}

/** Any excess is read and dropped, so that the sender gets a reply. */
async function readBytes(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= REQUEST_SIZE_LIMIT) chunks.push(chunk);
  });
  await once(request, 'end');
  if (size > REQUEST_SIZE_LIMIT) throw tooLarge();
  return Buffer.concat(chunks);
}

/** JSON, or a form that has its JSON in `payload_json`, beside files. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: JSON.parse(bytes.toString() || '{}'), uploads: [] };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > FILE_SIZE_LIMIT) throw tooLarge();
    uploads.push({ field, name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  return { json: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  if (body === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
