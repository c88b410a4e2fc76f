import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { APPLICATION_ID, type User } from './application.ts';
import { type Attachment, Attachments, type AttachOptions } from './attachments.ts';
import { deadLinks } from './commands.ts';
import type { Exchange } from './exchange.ts';
import type { Fault, FaultyRoute } from './faults.ts';
import { Gateway } from './gateway.ts';
import type { Guild } from './guild.ts';
import { listen, shutDown } from './http.ts';
import { type Message, MessageLog } from './message.ts';
import type { Place } from './place.ts';
import type { Command } from './protocol.ts';
import type { BodyCheck } from './refusals.ts';
import { Rest } from './rest.ts';
import { type Line, Seat } from './seat.ts';
import { Switchboard } from './switchboard.ts';

export interface LoopbackOptions {
  guilds?: Guild[];
  /** What `/gateway/bot` recommends. */
  shards?: number;
  /** The application has Activities on, and so an entry point command. */
  activities?: boolean;
  /** Finds further problems in a body, which is then refused with 50035. */
  checkBody?: BodyCheck;
  /** False keeps no messages, no request log and only the latest exchanges, so that memory stays flat under load. */
  remember?: boolean;
}

/** Discord's REST API and gateway on 127.0.0.1, as strict as the real ones, with seats from which to use a bot. */
export class LoopbackDiscord {
  readonly apiUrl: string;
  /** Like a real token, it starts with the application's id in base 64. */
  readonly token = `${Buffer.from(APPLICATION_ID).toString('base64url')}.loopback.${randomUUID()}`;
  /** Every request refused because the bot broke a rule, and every link to a command that is not there. */
  readonly violations: string[] = [];
  readonly #server: Server;
  readonly #gateway: Gateway;
  readonly #rest: Rest;
  readonly #log: MessageLog;
  readonly #switchboard: Switchboard;
  readonly #attachments: Attachments;
  readonly #line: Line;
  readonly #users = new Map<string, User>();
  readonly #startUp = new EventEmitter();

  static async start(options: LoopbackOptions = {}): Promise<LoopbackDiscord> {
    // Longer than the client's own idle limit, or it might reuse a connection just as the server closes it.
    const server = createServer({ keepAliveTimeout: 120_000 });
    return new LoopbackDiscord(server, await listen(server, 0), options);
  }

  private constructor(server: Server, port: number, options: LoopbackOptions) {
    const { guilds = [], shards = 1, activities = false, checkBody, remember = true } = options;
    const { token } = this;
    const origin = `http://127.0.0.1:${port}`;
    const onViolation = (violation: string) => this.violations.push(violation);
    const onStep = () => this.#startUp.emit('step');
    this.apiUrl = `${origin}/api`;
    this.#server = server;
    this.#log = new MessageLog(remember);
    this.#attachments = new Attachments(origin);
    const url = `ws://127.0.0.1:${port}`;
    this.#gateway = new Gateway(server, { url, token, guilds, shards, onViolation, onSession: onStep });
    this.#switchboard = new Switchboard(this.#gateway, this.#log, remember);
    this.#rest = new Rest({
      origin,
      token,
      remember,
      activities,
      checkBody,
      onViolation,
      onCommands: onStep,
      gateway: this.#gateway,
      switchboard: this.#switchboard,
      attachments: this.#attachments,
    });
    this.#line = {
      origin,
      commands: () => this.commands,
      userById: (id) => this.#users.get(id) ?? { id, name: 'Someone' },
      current: (snapshot) => this.#log.current(snapshot) ?? snapshot,
      deliver: (delivery) => this.#switchboard.deliver(delivery),
    };
    this.#log.onChange((message) => this.violations.push(...deadLinks(message, this.commands)));
    server.on('request', (request, response) => this.#rest.handle(request, response));
  }

  get commands(): readonly Command[] {
    return this.#rest.commands;
  }

  /** Every HTTP request, downloads included. A dropped one has status 0. */
  get requests(): Rest['requests'] {
    return this.#rest.requests;
  }

  get messages(): Message[] {
    return this.#log.all();
  }

  get identifies(): number {
    return this.#gateway.identifies;
  }

  get resumes(): number {
    return this.#gateway.resumes;
  }

  /** Calls the listener whenever a message is made, edited or deleted. */
  onChange(listener: (message: Message) => void): void {
    this.#log.onChange(listener);
  }

  /** Waits until every shard has a live session and commands are registered. */
  async ready(): Promise<void> {
    const waiting = new AbortController();
    const nextStep = once(this.#startUp, 'step', waiting).catch(() => undefined);
    if (this.commands.length > 0 && (await this.#gateway.isLive())) return waiting.abort();
    await nextStep;
    return this.ready();
  }

  seat(place: Place): Seat {
    this.#users.set(place.user.id, place.user);
    return new Seat(place, this.#line);
  }

  /** Delivers the same interaction again, and waits until the bot has tried to answer it again. */
  async replay(exchange: Exchange): Promise<Exchange> {
    return this.#switchboard.replay(exchange);
  }

  /** Cuts the sockets, leaving their sessions to be resumed. */
  dropGateway(): void {
    this.#gateway.drop();
  }

  /** Makes the next requests on a route go wrong. */
  failNext(fault: Fault, times = 1, route: FaultyRoute = 'callback'): void {
    for (let planned = 0; planned < times; planned++) this.#rest.faults.plan(route, fault);
  }

  clearFaults(): void {
    this.#rest.faults.clear();
  }

  /** Puts back a message from an earlier run. */
  restore(message: Message): void {
    this.#log.save(message);
  }

  /** Back-dates a message. */
  age(snapshot: Message, milliseconds: number): Message {
    const message = this.#line.current(snapshot);
    const timestamp = new Date(Date.parse(message.timestamp) - milliseconds).toISOString();
    return this.#log.save({ ...message, timestamp });
  }

  /** A user's upload, to pass as the value of an option or of a form's input. */
  attach(filename: string, bytes: Uint8Array | string, options: AttachOptions = {}): Attachment {
    return this.#attachments.add(filename, bytes, options);
  }

  async close(): Promise<void> {
    this.#gateway.drop();
    await shutDown(this.#server);
  }
}
