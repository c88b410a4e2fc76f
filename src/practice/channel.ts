import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import {
  type Exchange,
  type Guild,
  type LoopbackDiscord,
  type Message,
  type MessageFile,
  type OptionValues,
  type Seat,
  snowflake,
} from './loopback/index.ts';
import { Flag, type Modal } from './loopback/protocol.ts';
import type { Act, Outcome, Post, Setup } from './wire.ts';

const SCROLLBACK = 200;

const digests = new WeakMap<MessageFile, string>();

/** A file's address follows from its bytes, so the browser keeps a picture that an edit did not change. */
function digest(file: MessageFile): string {
  const known = digests.get(file) ?? createHash('sha256').update(file.name).update(file.bytes).digest('base64url');
  digests.set(file, known);
  return known;
}

/** The one channel of the practice table: its seats, and what each of them may see and do. */
export class Channel extends EventEmitter<{ change: [] }> {
  readonly gm: Seat;
  readonly players: [Seat, Seat];
  readonly #discord: LoopbackDiscord;
  readonly #dismissed = new Set<string>();
  readonly #commandByMessage = new Map<string, string>();
  readonly #openForms = new Map<Seat, Exchange>();

  constructor(discord: LoopbackDiscord, guild: Guild) {
    super();
    const channel = { id: guild.channelIds[0] ?? snowflake() };
    const sit = (name: string, managesServer = false) =>
      discord.seat({ user: { id: snowflake(), name }, channel, guildId: guild.id, managesServer });
    this.gm = sit('GM', true);
    this.players = [sit('Player 1'), sit('Player 2')];
    this.#discord = discord;
    // Every open tab listens.
    this.setMaxListeners(0);
    discord.onChange(() => this.emit('change'));
  }

  get setup(): Setup {
    return {
      people: [this.gm, ...this.players].map(({ place }) => place.user),
      firstSeat: this.players[0].place.user.id,
      commands: this.#discord.commands,
    };
  }

  seatOf(userId: string | null): Seat | undefined {
    return [this.gm, ...this.players].find(({ place }) => place.user.id === userId);
  }

  posts(seat: Seat): Post[] {
    return this.#visibleTo(seat).map((message) => this.#post(message, seat.place.user.id));
  }

  file(seat: Seat, wanted: string): MessageFile | undefined {
    const files = this.#visibleTo(seat).flatMap((message) => message.files);
    return files.findLast((file) => digest(file) === wanted);
  }

  /** Hides every message so far but these. */
  keepOnly(kept: Message[]): void {
    for (const { id } of this.#discord.messages) this.#dismissed.add(id);
    for (const { id } of kept) this.#dismissed.delete(id);
  }

  /** Uploads are keyed by the name of their option. */
  async act(seat: Seat, act: Act, uploads: Map<string, File>): Promise<Outcome> {
    if (act.kind === 'dismiss') {
      if (this.#find(seat, act.messageId).ephemeral) this.#dismissed.add(act.messageId);
      this.emit('change');
      return {};
    }
    const exchange = await this.#send(seat, act, uploads);
    if (exchange.type === undefined) return { error: 'The application did not respond.' };
    if (act.kind === 'command') this.#caption(exchange, act.path);
    if (!exchange.modal) return { choices: exchange.choices };
    this.#openForms.set(seat, exchange);
    return { form: { ...(exchange.modal as Modal), id: exchange.id } };
  }

  async #send(seat: Seat, act: Exclude<Act, { kind: 'dismiss' }>, uploads: Map<string, File>): Promise<Exchange> {
    switch (act.kind) {
      case 'command':
        return seat.command(act.path, await this.#withUploads(act.values, uploads));
      case 'autocomplete':
        return seat.autocomplete(act.path, act.focused, await this.#withUploads(act.values, uploads));
      case 'component':
        return seat.component(this.#find(seat, act.messageId), act.customId, act.values);
      case 'submit': {
        const opener = this.#openForms.get(seat);
        if (opener?.id !== act.formId) throw new Error('That form has closed. Open it again.');
        return seat.submit(opener, act.values);
      }
      default:
        throw new Error('The table does not know that act.');
    }
  }

  async #withUploads(typed: OptionValues, uploads: Map<string, File>): Promise<OptionValues> {
    // An attachment's address is fetched by the bot, so it must be one that the loopback made.
    if (Object.values(typed).some((value) => typeof value === 'object' && 'url' in value)) {
      throw new Error('A file must be uploaded.');
    }
    const values = { ...typed };
    for (const [name, file] of uploads) {
      values[name] = this.#discord.attach(file.name, new Uint8Array(await file.arrayBuffer()));
    }
    return values;
  }

  #caption(exchange: Exchange, path: string): void {
    const record = ({ message }: Exchange) => {
      if (message) this.#commandByMessage.set(message.id, path);
      this.emit('change');
    };
    exchange.settled().then(record, () => undefined);
  }

  #visibleTo({ place }: Seat): Message[] {
    return this.#discord.messages
      .filter(
        ({ id, ephemeral, recipientId }) => !this.#dismissed.has(id) && (!ephemeral || recipientId === place.user.id),
      )
      .slice(-SCROLLBACK);
  }

  #find(seat: Seat, messageId: string): Message {
    const message = this.#visibleTo(seat).find(({ id }) => id === messageId);
    if (!message) throw new Error('That message is not in this seat’s channel.');
    return message;
  }

  #post(message: Message, userId: string): Post {
    const { id, timestamp, ephemeral, content, embeds, components, pinged } = message;
    return {
      id,
      timestamp,
      ephemeral,
      content,
      embeds,
      components,
      loading: (message.flags & Flag.loading) !== 0,
      mentionsMe: pinged.everyone || pinged.users.includes(userId),
      cause: { name: this.seatOf(message.recipientId)?.place.user.name ?? '', command: this.#commandByMessage.get(id) },
      files: message.files.map((file) => ({
        name: file.name,
        description: file.description,
        size: file.bytes.length,
        url: `/file?seat=${userId}&digest=${digest(file)}`,
      })),
    };
  }
}
