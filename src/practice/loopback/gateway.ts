import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER, TOKEN } from './application.ts';

export const Op = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 } as const;
export const DAILY_IDENTIFIES = 1000;

export const send = (socket: WebSocket, op: number, d: unknown) =>
  socket.send(JSON.stringify({ op, d, s: null, t: null }));

export interface Session {
  id: string;
  socket?: WebSocket;
  sequence: number;
}

/** One shard. What is sent while its socket is down is lost. */
export class Gateway {
  #url = '';
  #sockets?: WebSocketServer;
  #session?: Session;

  open(server: Server, url: string): void {
    this.#url = url;
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096 }).on('connection', (socket) => this.#greet(socket));
  }

  /** Cuts the sockets. */
  drop(): void {
    for (const socket of this.#sockets?.clients ?? []) socket.terminate();
  }

  /** The answer to `GET /gateway/bot`. */
  describe() {
    const limit = {
      total: DAILY_IDENTIFIES,
      remaining: DAILY_IDENTIFIES,
      reset_after: 86_400_000,
      max_concurrency: 16,
    };
    return { url: this.#url, shards: 1, session_start_limit: limit };
  }

  /** With no session the interaction is lost, as it is when a real bot is down. */
  dispatch(interaction: object, guildId?: string): void {
    const session = this.sessionFor(guildId);
    if (session) this.tell(session, 'INTERACTION_CREATE', interaction);
  }

  protected sessionFor(_guildId?: string): Session | undefined {
    return this.#session;
  }

  /** Gives the frame that it sent. */
  protected tell(session: Session, t: string, d: object): string {
    const frame = JSON.stringify({ op: Op.dispatch, s: ++session.sequence, t, d });
    session.socket?.send(frame);
    return frame;
  }

  protected begin(socket: WebSocket, more = {}): Session {
    const session = { id: randomUUID(), socket, sequence: 0 };
    const application = { id: APPLICATION_ID, flags: 0 };
    const resumption = { session_id: session.id, resume_gateway_url: this.#url };
    this.tell(session, 'READY', { v: 10, user: BOT_USER, application, guilds: [], ...resumption, ...more });
    return session;
  }

  protected logIn(socket: WebSocket, op: number, _request: unknown): void {
    if (op === Op.resume && this.#session) this.tell(Object.assign(this.#session, { socket }), 'RESUMED', {});
    else this.#session = this.begin(socket);
  }

  protected refuse(socket: WebSocket, code: number, reason: string): void {
    socket.close(code, reason);
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      try {
        const { op, d } = JSON.parse(String(frame));
        if (op === Op.heartbeat) send(socket, Op.ack, null);
        if (op !== Op.identify && op !== Op.resume) return;
        if (d.token.replace(/^Bot /, '') === TOKEN) this.logIn(socket, op, d);
        else socket.close(4004, 'Authentication failed.');
      } catch {
        this.refuse(socket, 4002, 'Error while decoding payload.');
      }
    });
    send(socket, Op.hello, { heartbeat_interval: 41_250 });
  }
}
