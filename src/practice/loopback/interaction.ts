import type { LoopbackDiscord } from './discord.ts';
import { Exchange } from './exchange.ts';
import type { Body } from './http.ts';
import { blankMessage, edited, type Message, type MessageBody } from './message.ts';
import type { Place } from './place.ts';
import { CALLBACK_DEADLINE_MS, Callback, type Choice, Flag, type Modal } from './protocol.ts';
import { ApiError } from './refusals.ts';

export interface Payload {
  id: string;
  token: string;
  type: number;
  data: object;
}

export interface CallbackBody {
  type: number;
  data?: MessageBody & { choices?: Choice[] };
}

/** One interaction as Discord keeps it: what the bot's answers do. */
export class Interaction {
  readonly exchange: Exchange;
  sentAt = 0;
  /** On every message that answers it, whatever the bot asks for. */
  imposedFlags = 0;
  /** What `@original` means. */
  #original?: Message;
  /** One for each delivery. */
  readonly #waiting: ((violation?: Error) => void)[] = [];

  constructor(
    private readonly discord: LoopbackDiscord,
    readonly place: Place,
    readonly payload: Payload,
    source?: Message,
  ) {
    this.exchange = new Exchange(payload.id, source);
  }

  /** Waits until the bot has tried to answer, or its time is up. */
  deliver(): Promise<Exchange> {
    if (this.exchange.type === undefined) this.sentAt = Date.now();
    this.discord.gateway.dispatch(this.payload, this.place.guildId);
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => this.release(), CALLBACK_DEADLINE_MS);
      this.#waiting.push((violation) => {
        clearTimeout(deadline);
        if (violation) reject(violation);
        else resolve(this.exchange);
      });
    });
  }

  release(violation?: Error): void {
    this.#waiting.shift()?.(violation);
  }

  /** Takes the one callback. */
  answer({ json, uploads }: Body): void {
    const { exchange, discord } = this;
    if (exchange.type !== undefined) throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
    if (Date.now() - this.sentAt > CALLBACK_DEADLINE_MS) throw new ApiError(404, 10062, 'Unknown interaction');
    const { type, data } = json as CallbackBody;
    const body = { json: data ?? {}, uploads };
    if (type === Callback.message) exchange.message = this.#post(body);
    if (type === Callback.update) exchange.message = discord.save(edited(this.#current(exchange.source), body));
    if (type === Callback.choices) exchange.choices = data?.choices ?? [];
    if (type === Callback.modal) exchange.modal = data as Modal;
    if (type === Callback.defer) this.#original = discord.save(this.#blank((data?.flags ?? 0) | Flag.loading));
    else this.#original = type === Callback.deferUpdate ? exchange.source : exchange.message;
    exchange.type = type;
  }

  followUp(body: Body): Message {
    // This follow-up only fills the placeholder, whatever privacy it asks for.
    if (this.exchange.type === Callback.defer && !this.exchange.isSettled) return this.edit(body);
    const message = this.#post(body);
    this.exchange.followUps.push(message);
    return message;
  }

  edit(body: Body): Message {
    const message = this.discord.save(edited(this.original(), body));
    this.#original = this.exchange.message = message;
    return message;
  }

  original(): Message {
    return this.#current(this.#original);
  }

  #blank(flags: number): Message {
    return blankMessage(this.place.channel.id, this.place.user.id, flags | this.imposedFlags);
  }

  #post(body: Body): Message {
    return this.discord.save(edited(this.#blank((body.json as MessageBody).flags ?? 0), body));
  }

  #current(snapshot: Message | undefined): Message {
    const message = snapshot && this.discord.current(snapshot);
    if (!message) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }
}
