import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER } from './application.ts';
import { type Guild, guildPayload } from './guild.ts';
import { shardOf } from './snowflake.ts';

const Op = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 } as const;
const GUILDS_INTENT = 1 << 0;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const SHARDING_THRESHOLD = 2500;
const DAILY_IDENTIFIES = 1000;
const BACKLOG = 1000;

interface Session {
  id: string;
  socket?: WebSocket;
  sequence: number;
  /** The latest frames, for a RESUME. */
  backlog: string[];
}

interface Identify {
  token: string;
  intents: number;
  shard?: [number, number];
}

interface Resume {
  token: string;
  session_id: string;
  seq: number;
}

interface Settings {
  url: string;
  token: string;
  guilds: Guild[];
  shards: number;
  onSession(): void;
  onViolation(violation: string): void;
}

const send = (socket: WebSocket, op: number, d: unknown) => socket.send(JSON.stringify({ op, d, s: null, t: null }));

/** A killed client's socket looks open for a moment, so only an answered ping counts. */
const answersPing = (socket: WebSocket | undefined) =>
  new Promise<boolean>((resolve) => {
    if (!socket || socket.readyState !== socket.OPEN) return resolve(false);
    const closed = () => resolve(false);
    socket.once('close', closed).once('pong', () => {
      socket.off('close', closed);
      resolve(true);
    });
    socket.ping();
  });

export class Gateway {
  identifies = 0;
  resumes = 0;
  readonly #settings: Settings;
  readonly #sockets: WebSocketServer;
  /** By shard, with as many places as the client said that it has shards. */
  #sessions: (Session | undefined)[] = [undefined];

  constructor(server: Server, settings: Settings) {
    this.#settings = settings;
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096 }).on('connection', (socket) => this.#greet(socket));
  }

  /** The answer to `GET /gateway/bot`. */
  describe() {
    const { url, shards } = this.#settings;
    const remaining = DAILY_IDENTIFIES - this.identifies;
    return {
      url,
      shards,
      session_start_limit: { total: DAILY_IDENTIFIES, remaining, reset_after: 86_400_000, max_concurrency: 16 },
    };
  }

  async isLive(): Promise<boolean> {
    const answers = await Promise.all(this.#sessions.map((session) => answersPing(session?.socket)));
    return answers.every(Boolean);
  }

  /** With no session the event is lost, as it is when a real bot is down. */
  dispatch(guildId: string | undefined, event: string, data: object): void {
    const session = this.#sessions[guildId ? shardOf(guildId, this.#sessions.length) : 0];
    if (session) this.#emit(session, event, data);
  }

  drop(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  #emit(session: Session, t: string, d: object): void {
    const frame = JSON.stringify({ op: Op.dispatch, s: ++session.sequence, t, d });
    if (session.backlog.push(frame) > BACKLOG) session.backlog.shift();
    session.socket?.send(frame);
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#detach(socket, code));
    socket.on('message', (frame) => {
      try {
        const { op, d } = JSON.parse(String(frame));
        if (op === Op.heartbeat) send(socket, Op.ack, null);
        if (op === Op.identify) this.#identify(socket, d);
        if (op === Op.resume) this.#resume(socket, d);
      } catch {
        this.#refuse(socket, 4002, 'Error while decoding payload.');
      }
    });
    send(socket, Op.hello, { heartbeat_interval: 41_250 });
  }

  /** A clean close ends the session; after any other it waits to be resumed. */
  #detach(socket: WebSocket, code: number): void {
    for (const [shard, session] of this.#sessions.entries()) {
      if (session?.socket !== socket) continue;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions[shard] = undefined;
    }
  }

  #refuse(socket: WebSocket, code: number, reason: string): void {
    this.#settings.onViolation(`gateway: ${code} ${reason}`);
    socket.close(code, reason);
  }

  #authenticate(socket: WebSocket, token: string): boolean {
    const valid = token.replace(/^Bot /, '') === this.#settings.token && this.identifies <= DAILY_IDENTIFIES;
    if (!valid) socket.close(4004, 'Authentication failed.');
    return valid;
  }

  #identify(socket: WebSocket, { token, intents, shard: [shard, count] = [0, 1] }: Identify): void {
    this.identifies++;
    if (!this.#authenticate(socket, token)) return;
    const guilds = this.#settings.guilds.filter(({ id }) => shardOf(id, count) === shard);
    if (intents & PRIVILEGED_INTENTS) this.#refuse(socket, 4014, 'Disallowed intent(s).');
    else if (!(shard >= 0 && shard < count)) this.#refuse(socket, 4010, 'Invalid shard.');
    else if (guilds.length >= SHARDING_THRESHOLD) this.#refuse(socket, 4011, 'Sharding required.');
    else this.#open(socket, [shard, count], guilds, intents);
  }

  #open(socket: WebSocket, [shard, count]: [number, number], guilds: Guild[], intents: number): void {
    const session = { id: randomUUID(), socket, sequence: 0, backlog: [] };
    if (this.#sessions.length !== count) this.#sessions = Array.from({ length: count });
    this.#sessions[shard] = session;
    this.#emit(session, 'READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.#settings.url,
      shard: [shard, count],
    });
    if (intents & GUILDS_INTENT) for (const guild of guilds) this.#emit(session, 'GUILD_CREATE', guildPayload(guild));
    this.#settings.onSession();
  }

  #resume(socket: WebSocket, { token, session_id, seq }: Resume): void {
    if (!this.#authenticate(socket, token)) return;
    const session = this.#sessions.find((candidate) => candidate?.id === session_id);
    const firstMissed = session ? session.backlog.length - (session.sequence - seq) : -1;
    if (!session || firstMissed < 0) {
      send(socket, Op.invalidSession, false);
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const frame of session.backlog.slice(firstMissed)) socket.send(frame);
    this.#emit(session, 'RESUMED', {});
    this.#settings.onSession();
  }
}
