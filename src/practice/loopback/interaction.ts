import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import { choiceProblems } from './commands.ts';
import { modalProblems } from './component-rules.ts';
import { Exchange } from './exchange.ts';
import type { Upload } from './http.ts';
import type { MessageLog } from './message.ts';
import { blankMessage, edited, type Message, type MessageBody } from './message.ts';
import {
  CALLBACK_DEADLINE_MS,
  Callback,
  type Choice,
  Flag,
  InteractionKind,
  type Modal,
  OptionKind,
  TOKEN_LIFE_MS,
} from './protocol.ts';
import { ApiError, refuseAny } from './refusals.ts';

const USER_INSTALL_FOLLOW_UPS = 5;

/** What a seat asks Discord to deliver. */
export interface Delivery {
  payload: { id: string; token: string; type: number; channel_id: string; guild_id?: string };
  userId: string;
  userInstall: boolean;
  forcedPrivate: boolean;
  source?: Message;
  /** The type of the option that an autocomplete is for. */
  focusedKind?: number;
}

export interface CallbackBody {
  type: number;
  data?: MessageBody & { choices?: Choice[] };
}

function legalCallbacks({ payload, source }: Delivery): number[] {
  if (payload.type === InteractionKind.autocomplete) return [Callback.choices];
  return [
    Callback.message,
    Callback.defer,
    ...(source ? [Callback.deferUpdate, Callback.update] : []),
    ...(payload.type === InteractionKind.modalSubmit ? [] : [Callback.modal]),
  ];
}

/** One interaction as Discord keeps it: what its token may still do. */
export class Interaction {
  readonly delivery: Delivery;
  readonly exchange: Exchange;
  readonly #log: MessageLog;
  #sentAt = 0;
  #preciselySentAt = 0;
  #deliveries = 0;
  #killed = false;
  #unacknowledged = false;
  /** What `@original` means. */
  #original?: Message;

  constructor(delivery: Delivery, log: MessageLog) {
    this.delivery = delivery;
    this.exchange = new Exchange(delivery.payload.id, delivery.source);
    this.#log = log;
  }

  markSent(): void {
    this.#deliveries++;
    if (this.exchange.type !== undefined) return;
    this.#sentAt = Date.now();
    this.#preciselySentAt = performance.now();
  }

  /** Makes the token die early, through no fault of the bot. */
  kill(): void {
    this.#killed = true;
  }

  /** The bot will not hear that its callback was taken, so it may well send it again. */
  loseAcknowledgement(): void {
    this.#unacknowledged = true;
  }

  /** Takes the one callback, and gives the message that it made or updated. */
  answer({ type, data }: CallbackBody, uploads: Upload[]): Message | undefined {
    if (this.exchange.type !== undefined)
      throw new ApiError('answeredTwice', { blameless: this.#deliveries > 1 || this.#unacknowledged });
    if (this.#killed || Date.now() - this.#sentAt > CALLBACK_DEADLINE_MS) {
      throw new ApiError('unknownInteraction', { blameless: this.#killed });
    }
    if (!legalCallbacks(this.delivery).includes(type)) {
      refuseAny([`callback ${type} cannot answer an interaction of type ${this.delivery.payload.type}`]);
    }
    this.#apply(type, data ?? {}, uploads);
    this.exchange.type = type;
    this.exchange.elapsedMs = performance.now() - this.#preciselySentAt;
    return this.#original;
  }

  followUp(body: MessageBody, uploads: Upload[]): Message {
    this.#requireLiveToken();
    // This follow-up only fills the placeholder, whatever privacy it asks for.
    if (this.exchange.type === Callback.defer && !this.exchange.isSettled) return this.edit('@original', body, uploads);
    if (this.delivery.userInstall && this.exchange.followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    const message = this.#post(body, uploads);
    this.exchange.followUps.push(message);
    return message;
  }

  edit(messageId: string, body: MessageBody, uploads: Upload[]): Message {
    const message = this.#log.save(edited(this.message(messageId), body, uploads));
    const index = this.exchange.followUps.findIndex(({ id }) => id === message.id);
    if (index >= 0) this.exchange.followUps[index] = message;
    else this.#setOriginal(message);
    return message;
  }

  delete(messageId: string): void {
    this.#log.delete(this.message(messageId));
  }

  message(messageId: string): Message {
    this.#requireLiveToken();
    const id = messageId === '@original' ? this.#original?.id : messageId;
    return this.#current([this.#original, ...this.exchange.followUps].find((message) => message?.id === id));
  }

  #apply(type: number, data: NonNullable<CallbackBody['data']>, uploads: Upload[]): void {
    switch (type) {
      case Callback.message:
        this.#setOriginal(this.#post(data, uploads));
        break;
      case Callback.update:
        this.#setOriginal(this.#log.save(edited(this.#current(this.delivery.source), data, uploads)));
        break;
      case Callback.defer:
        if ((data.flags ?? 0) & ~Flag.ephemeral) refuseAny(['a defer takes no flag but ephemeral']);
        this.#original = this.#log.save(this.#blank((data.flags ?? 0) | Flag.loading));
        break;
      case Callback.deferUpdate:
        this.#original = this.delivery.source;
        break;
      case Callback.choices:
        refuseAny(choiceProblems(data.choices ?? [], this.delivery.focusedKind ?? OptionKind.string));
        this.exchange.choices = data.choices ?? [];
        break;
      case Callback.modal:
        refuseAny(modalProblems(data as Modal));
        this.exchange.modal = data as APIModalInteractionResponseCallbackData;
    }
  }

  #blank(flags: number): Message {
    const { payload, userId, forcedPrivate } = this.delivery;
    return blankMessage(payload.channel_id, userId, forcedPrivate ? flags | Flag.ephemeral : flags);
  }

  #post(body: MessageBody, uploads: Upload[]): Message {
    return this.#log.save(edited(this.#blank(body.flags ?? 0), body, uploads));
  }

  #setOriginal(message: Message): void {
    this.#original = message;
    this.exchange.message = message;
  }

  #current(snapshot: Message | undefined): Message {
    const message = snapshot && this.#log.current(snapshot);
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  #requireLiveToken(): void {
    if (this.exchange.type === undefined) throw new ApiError('unknownWebhook', { blameless: this.#killed });
    if (Date.now() - this.#sentAt > TOKEN_LIFE_MS) throw new ApiError('expiredToken');
  }
}
