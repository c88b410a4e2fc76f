import type { IncomingMessage } from 'node:http';
import { APPLICATION_ID } from './application.ts';

const WEBHOOK = `webhooks/${APPLICATION_ID}/(?<token>[^/]+)`;
const MESSAGE = `${WEBHOOK}/messages/@original`;
const COMMANDS = `applications/${APPLICATION_ID}/commands`;

const api = (method: string, path: string) => new RegExp(`^${method} /api/v10/${path}$`);

/** The routes that Curio needs. */
const ROUTES = {
  callback: api('POST', 'interactions/(?<id>[^/]+)/(?<token>[^/]+)/callback'),
  followUp: api('POST', WEBHOOK),
  edit: api('PATCH', MESSAGE),
  fetch: api('GET', MESSAGE),
  gateway: api('GET', 'gateway/bot'),
  commands: api('GET', COMMANDS),
  register: api('PUT', COMMANDS),
  download: /^\w+ (?!\/api\/v10\/)/,
};

export interface Call {
  route?: keyof typeof ROUTES;
  method: string;
  path: string;
  url: URL;
  authorization?: string;
  id?: string;
  token?: string;
}

export function readCall({ method = 'GET', url: target = '', headers }: IncomingMessage, origin: string): Call {
  const url = URL.parse(target, origin) ?? new URL(origin);
  const path = url.pathname.replaceAll('%40', '@');
  const call = { method, path, url, authorization: headers.authorization };
  for (const [route, pattern] of Object.entries(ROUTES)) {
    const match = pattern.exec(`${method} ${path}`);
    if (match) return { ...call, ...match.groups, route: route as Call['route'] };
  }
  return call;
}
