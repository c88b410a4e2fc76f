import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { LoopbackDiscord } from '../../../src/practice/loopback/discord.ts';
import type { Exchange } from '../../../src/practice/loopback/exchange.ts';
import type { Body } from '../../../src/practice/loopback/http.ts';
import type { CallbackBody, Interaction } from '../../../src/practice/loopback/interaction.ts';
import {
  blankMessage,
  edited,
  type Message,
  type MessageBody,
  messagePayload,
} from '../../../src/practice/loopback/message.ts';
import { type Command, Flag } from '../../../src/practice/loopback/protocol.ts';
import { ApiError } from '../../../src/practice/loopback/refusals.ts';
import type { Call } from '../../../src/practice/loopback/routes.ts';
import { callbackProblems } from './callback-rules.ts';
import { asStored, commandListProblems, deadLinks, isEntryPoint, LAUNCH } from './command-rules.ts';
import { blameless, type Fault, type FaultyRoute, faultyRouteOf, RETRY_AFTER_SECONDS, refusalWith } from './faults.ts';
import { StrictGateway } from './gateway.ts';
import type { Guild } from './guild.ts';
import { messageProblems, requestProblems } from './message-rules.ts';
import { refuseAny } from './problems.ts';
import { type AnyPlace, isUserInstall, StrictSeat } from './seat.ts';

const USER_INSTALL_FOLLOW_UPS = 5;
/** A Discord that forgets still keeps this many answered interactions, since their follow-ups may be on the way. */
const RECENTLY_ANSWERED = 1000;

interface Options {
  guilds?: Guild[];
  /** What `/gateway/bot` recommends. */
  shards?: number;
  /** The application has Activities on, and so an entry point command. */
  activities?: boolean;
  /** Finds further problems in a body, which is then refused with 50035. */
  checkBody?(kind: FaultyRoute, body: unknown): string[];
  /** False keeps no messages, no request log and only the latest exchanges, so that memory stays flat under load. */
  remember?: boolean;
}

/** What is known of an interaction beside what its user sees. */
interface History {
  preciselySentAt: number;
  /** Its token has died early. */
  isKilled?: boolean;
  /** It came twice, or the bot never heard that its callback was taken. */
  mayBeAnsweredTwice?: boolean;
}

/** Each exchange also gets its number of `requests`, and the `elapsedMs` until its callback was accepted. */
type Measured = Exchange & { requests: number; elapsedMs: number };

function judged(message: Message): Message {
  const { flags, content, embeds, components, files } = message;
  refuseAny(messageProblems(message));
  const isEmpty = !content.trim() && embeds.length + components.length + files.length === 0;
  if (isEmpty && !(flags & Flag.loading)) throw new ApiError(400, 50006, 'Cannot send an empty message');
  return message;
}

/** The loopback Discord with the real one's limits, and with ways to make it go wrong. */
export class StrictDiscord extends LoopbackDiscord {
  declare readonly gateway: StrictGateway;
  /** Every request refused because the bot broke a rule, and every link to a command that is not there. */
  readonly violations: string[] = [];
  /** Every HTTP request, downloads included. A dropped one has status 0. */
  readonly requests: { method: string; path: string; status: number }[] = [];
  readonly #options: Options;
  readonly #histories = new WeakMap<Interaction, History>();
  readonly #answered: string[] = [];
  readonly #stalledUploads = new Set<string>();
  readonly #faultsUnderWay = new WeakMap<Call, Fault>();
  #plannedFaults: { route: FaultyRoute; fault: Fault }[] = [];

  constructor(options: Options = {}) {
    super(new StrictGateway(options.guilds ?? [], options.shards ?? 1));
    this.#options = { remember: true, ...options };
    if (options.activities) this.register([LAUNCH]);
    this.gateway.events.on('violation', (violation) => this.violations.push(violation));
    this.onChange((message) => this.violations.push(...deadLinks(message, this.commands)));
  }

  get identifies(): number {
    return this.gateway.identifies;
  }

  get resumes(): number {
    return this.gateway.resumes;
  }

  onChange(listener: (message: Message) => void): void {
    this.on('change', listener);
  }

  /** Waits until every shard has a live session and commands are registered. */
  async ready(): Promise<void> {
    const waiting = new AbortController();
    const nextStep = once(this.gateway.events, 'step', waiting).catch(() => undefined);
    if (this.commands.length > 0 && (await this.gateway.isLive())) return waiting.abort();
    await nextStep;
    return this.ready();
  }

  /** Delivers the same interaction again, and waits until the bot has tried to answer it again. */
  async replay({ id }: Exchange): Promise<Exchange> {
    const interaction = [...this.interactions.values()].find(({ payload }) => payload.id === id);
    if (!interaction) throw new Error(`Interaction ${id} is unknown or forgotten.`);
    this.#historyOf(interaction).mayBeAnsweredTwice = true;
    return interaction.deliver();
  }

  /** Cuts the sockets, leaving their sessions to be resumed. */
  dropGateway(): void {
    this.gateway.drop();
  }

  /** Makes the next requests on a route go wrong. */
  failNext(fault: Fault, times = 1, route: FaultyRoute = 'callback'): void {
    for (let planned = 0; planned < times; planned++) this.#plannedFaults.push({ route, fault });
  }

  clearFaults(): void {
    this.#plannedFaults = [];
  }

  /** Back-dates a message. */
  age(snapshot: Message, milliseconds: number): Message {
    const message = this.current(snapshot) ?? snapshot;
    return this.save({ ...message, timestamp: new Date(Date.parse(message.timestamp) - milliseconds).toISOString() });
  }

  /** `size` is what the bot is told, if that is not the truth. */
  override attach(filename: string, content: Uint8Array | string, lies: { size?: number; fault?: 404 | 'stall' } = {}) {
    const attachment = super.attach(filename, content);
    if (lies.fault === 404) this.uploads.delete(attachment.url);
    if (lies.fault === 'stall') this.#stalledUploads.add(attachment.url);
    return { ...attachment, size: lies.size ?? attachment.size };
  }

  override current(snapshot: Message): Message | undefined {
    return this.#options.remember ? super.current(snapshot) : snapshot;
  }

  override save(message: Message): Message {
    super.save(judged(message));
    if (!this.#options.remember) this.log.clear();
    return message;
  }

  override seat(place: AnyPlace): StrictSeat {
    this.users.set(place.user.id, place.user);
    return new StrictSeat(place, this);
  }

  override deliver(interaction: Interaction): Promise<Exchange> {
    const place: AnyPlace = interaction.place;
    if (isUserInstall(place) && place.barsExternalApps) interaction.imposedFlags = Flag.ephemeral;
    Object.assign(interaction.exchange, { requests: 0, elapsedMs: Number.NaN });
    this.#histories.set(interaction, { preciselySentAt: performance.now() });
    return super.deliver(interaction).finally(() => {
      if (!this.#options.remember && this.#answered.push(interaction.payload.token) > RECENTLY_ANSWERED) {
        this.interactions.delete(this.#answered.shift());
      }
    });
  }

  protected override register(sent: Command[]): Command[] {
    const { activities, checkBody } = this.#options;
    if (activities && !sent.some(isEntryPoint)) {
      throw new ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.");
    }
    const own = activities ? sent.filter((command) => !isEntryPoint(command)) : sent;
    refuseAny(commandListProblems(own));
    refuseAny(checkBody?.('commands', own) ?? []);
    const before = this.commands;
    this.commands = super.register(sent).map((command) => asStored(command, before));
    this.gateway.events.emit('step');
    return this.commands;
  }

  protected override async respond(call: Call, body: Body): Promise<unknown> {
    const interaction = this.interactions.get(call.token);
    const isCallback = call.route === 'callback';
    if (interaction && isCallback) (interaction.exchange as Measured).requests++;
    const fault = this.#takeFault(call);
    if (typeof fault === 'number') throw refusalWith(fault);
    if (fault === 'drop') return undefined;
    if (typeof fault === 'object') await fault.before?.();

    if (call.route === 'callback' || call.route === 'followUp' || call.route === 'edit') {
      refuseAny(this.#options.checkBody?.(call.route, body.json) ?? []);
      if (!isCallback) refuseAny(requestProblems(body.json as MessageBody));
    }
    if (interaction && fault === 'expired' && isCallback) this.#historyOf(interaction).isKilled = true;
    if (interaction) return this.#respondFor(interaction, call, body);
    // The token may be one that was forgotten, so only the body can be judged.
    const mayBeForgotten = call.token && !isCallback && !this.#options.remember;
    if (mayBeForgotten) return messagePayload(judged(edited(blankMessage('0', '0', 0), body)), this.origin);
    return super.respond(call, body);
  }

  protected override blame(refusal: ApiError, { route, method, path, authorization }: Call): Error | undefined {
    const isWrongToken = refusal.status === 401 && refusal.code === 0 && authorization;
    if ('isBlameless' in refusal || route === 'download' || isWrongToken) return undefined;
    this.violations.push(`${method} ${path}: ${refusal.message}`);
    return refusal;
  }

  protected override async send(response: ServerResponse, reply: unknown, call: Call): Promise<void> {
    const fault = this.#faultsUnderWay.get(call);
    const isTaken = !(reply instanceof ApiError);
    if (isTaken && typeof fault === 'object') await fault.after?.();
    if (fault === 429) response.setHeader('retry-after', RETRY_AFTER_SECONDS).setHeader('x-ratelimit-scope', 'user');

    if (isTaken && (fault === 'drop' || fault === 'drop-after')) this.#cut(response, call);
    else if (this.#stalledUploads.has(call.url.href)) response.writeHead(200).write((reply as Buffer).subarray(0, 1));
    else super.send(response, reply, call);
    const status = response.headersSent ? response.statusCode : 0;
    if (this.#options.remember) this.requests.push({ method: call.method, path: call.path, status });
  }

  #respondFor(interaction: Interaction, call: Call, body: Body): unknown {
    const exchange = interaction.exchange as Measured;
    const { isKilled, mayBeAnsweredTwice, preciselySentAt } = this.#historyOf(interaction);
    const isAnswered = exchange.type !== undefined;
    if (call.route !== 'callback') {
      exchange.requests++;
      if (isKilled && !isAnswered) throw blameless(new ApiError(404, 10015, 'Unknown Webhook'));
      const isSpent = isUserInstall(interaction.place) && exchange.followUps.length >= USER_INSTALL_FOLLOW_UPS;
      if (call.route === 'followUp' && isSpent) {
        throw new ApiError(400, 40094, 'This interaction has hit the maximum number of follow up messages');
      }
      return super.respond(call, body);
    }
    if (isAnswered && mayBeAnsweredTwice) {
      throw blameless(new ApiError(400, 40060, 'Interaction has already been acknowledged.'));
    }
    if (isKilled && !isAnswered) throw blameless(new ApiError(404, 10062, 'Unknown interaction'));
    if (!isAnswered) refuseAny(callbackProblems(interaction, body.json as CallbackBody));
    super.respond(call, body);
    exchange.elapsedMs = performance.now() - preciselySentAt;
    return call.url.searchParams.get('with_response') === 'true' ? this.#responseTo(interaction) : undefined;
  }

  #responseTo(interaction: Interaction) {
    const { exchange, payload } = interaction;
    const message = exchange.modal || exchange.choices ? undefined : interaction.original();
    return {
      interaction: {
        id: payload.id,
        type: payload.type,
        response_message_id: message?.id,
        response_message_loading: !exchange.isSettled,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type: exchange.type, message: message && messagePayload(message, this.origin) },
    };
  }

  #takeFault(call: Call): Fault | undefined {
    const index = this.#plannedFaults.findIndex(({ route }) => route === faultyRouteOf(call));
    const fault = index < 0 ? undefined : this.#plannedFaults.splice(index, 1)[0]?.fault;
    if (fault) this.#faultsUnderWay.set(call, fault);
    return fault;
  }

  #cut(response: ServerResponse, { route, token }: Call): void {
    const interaction = this.interactions.get(token);
    if (route === 'callback' && interaction?.exchange.type) this.#historyOf(interaction).mayBeAnsweredTwice = true;
    response.destroy();
  }

  #historyOf(interaction: Interaction): History {
    return this.#histories.get(interaction) as History;
  }
}
