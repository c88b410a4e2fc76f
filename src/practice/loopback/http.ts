import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { FILE_SIZE_LIMIT, REQUEST_SIZE_LIMIT } from './protocol.ts';
import { ApiError, tooLarge } from './refusals.ts';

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

/** The body, or undefined if it is over the limit. The excess is read and dropped, so that the sender gets a reply. */
export async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  });
  await once(request, 'end');
  return size <= limit ? Buffer.concat(chunks) : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError(400, 50109, 'The request body contains invalid JSON.');
  }
}

export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request, REQUEST_SIZE_LIMIT);
  if (!bytes) throw tooLarge();
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: parseJson(bytes.toString() || '{}'), uploads: [] };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > FILE_SIZE_LIMIT) throw tooLarge();
    uploads.push({ field, name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  return { json: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  if (body === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
