import { EventEmitter } from 'node:events';
import type { WebSocket } from 'ws';
import { DAILY_IDENTIFIES, Gateway, Op, type Session, send } from '../../../src/practice/loopback/gateway.ts';
import { type Guild, guildPayload, shardOf } from './guild.ts';

const GUILDS_INTENT = 1 << 0;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const SHARDING_THRESHOLD = 2500;
const BACKLOG = 1000;

interface Identify {
  intents: number;
  shard?: [number, number];
}

interface Resume {
  session_id: string;
  seq: number;
}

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

/** Adds guilds, shards, intents and a backlog for resuming, with Discord's rules for each. */
export class StrictGateway extends Gateway {
  identifies = 0;
  resumes = 0;
  /** `step` is any step towards being ready. */
  readonly events = new EventEmitter<{ step: []; violation: [string] }>();
  /** By shard, with as many places as the client said that it has shards. */
  #sessions: (Session | undefined)[] = [undefined];
  /** The latest frames, for a RESUME. */
  readonly #backlogs = new WeakMap<Session, string[]>();

  constructor(
    private readonly guilds: Guild[],
    private readonly shards: number,
  ) {
    super();
  }

  override describe() {
    const { url, session_start_limit: limit } = super.describe();
    return { url, shards: this.shards, session_start_limit: { ...limit, remaining: limit.total - this.identifies } };
  }

  async isLive(): Promise<boolean> {
    const answers = await Promise.all(this.#sessions.map((session) => answersPing(session?.socket)));
    return answers.every(Boolean);
  }

  protected override sessionFor(guildId?: string): Session | undefined {
    return this.#sessions[guildId ? shardOf(guildId, this.#sessions.length) : 0];
  }

  protected override tell(session: Session, t: string, d: object): string {
    const frame = super.tell(session, t, d);
    const backlog = this.#backlogs.get(session) ?? [];
    if (backlog.push(frame) > BACKLOG) backlog.shift();
    this.#backlogs.set(session, backlog);
    return frame;
  }

  protected override logIn(socket: WebSocket, op: number, request: unknown): void {
    socket.once('close', (code) => this.#detach(socket, code));
    if (op === Op.identify) this.identifies++;
    if (this.identifies > DAILY_IDENTIFIES) socket.close(4004, 'Authentication failed.');
    else if (op === Op.identify) this.#identify(socket, request as Identify);
    else this.#resume(socket, request as Resume);
  }

  protected override refuse(socket: WebSocket, code: number, reason: string): void {
    this.events.emit('violation', `gateway: ${code} ${reason}`);
    super.refuse(socket, code, reason);
  }

  /** A clean close ends the session; after any other it waits to be resumed. */
  #detach(socket: WebSocket, code: number): void {
    for (const [shard, session] of this.#sessions.entries()) {
      if (session?.socket !== socket) continue;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions[shard] = undefined;
    }
  }

  #identify(socket: WebSocket, { intents, shard: [shard, count] = [0, 1] }: Identify): void {
    const guilds = this.guilds.filter(({ id }) => shardOf(id, count) === shard);
    if (intents & PRIVILEGED_INTENTS) this.refuse(socket, 4014, 'Disallowed intent(s).');
    else if (!(shard >= 0 && shard < count)) this.refuse(socket, 4010, 'Invalid shard.');
    else if (guilds.length >= SHARDING_THRESHOLD) this.refuse(socket, 4011, 'Sharding required.');
    else this.#open(socket, [shard, count], guilds, intents);
  }

  #open(socket: WebSocket, [shard, count]: [number, number], guilds: Guild[], intents: number): void {
    const unavailable = guilds.map(({ id }) => ({ id, unavailable: true }));
    const session = this.begin(socket, { guilds: unavailable, shard: [shard, count] });
    if (this.#sessions.length !== count) this.#sessions = Array.from({ length: count });
    this.#sessions[shard] = session;
    if (intents & GUILDS_INTENT) for (const guild of guilds) this.tell(session, 'GUILD_CREATE', guildPayload(guild));
    this.events.emit('step');
  }

  #resume(socket: WebSocket, { session_id, seq }: Resume): void {
    const session = this.#sessions.find((candidate) => candidate?.id === session_id);
    const backlog = (session && this.#backlogs.get(session)) ?? [];
    const firstMissed = session ? backlog.length - (session.sequence - seq) : -1;
    if (!session || firstMissed < 0) {
      send(socket, Op.invalidSession, false);
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const frame of backlog.slice(firstMissed)) socket.send(frame);
    this.tell(session, 'RESUMED', {});
    this.events.emit('step');
  }
}
