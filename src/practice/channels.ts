import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { readControlId } from '../cards/controls.ts';
import type { LoopbackDiscord } from './loopback/discord.ts';
import type { Exchange } from './loopback/exchange.ts';
import type { Upload } from './loopback/http.ts';
import type { Message, MessageFile } from './loopback/message.ts';
import { Callback, Flag } from './loopback/protocol.ts';
import type { Seat } from './loopback/seat.ts';
import type { Entry, Transcript } from './transcript.ts';
import type { Act, Named, Outcome, Post, PostFile, Setup } from './wire.ts';

const SCROLLBACK = 200;

// Saved games belong to these ids, so they must never change.
const CHANNELS: Setup['channels'] = [
  { id: '100000000000000002', name: 'ruins' },
  { id: '100000000000000006', name: 'camp' },
];
export const GUILD_ID = '100000000000000001';
const GM = { id: '100000000000000003', name: 'GM' };
const PLAYER_1 = { id: '100000000000000004', name: 'Player 1' };
const PLAYER_2 = { id: '100000000000000005', name: 'Player 2' };
const PEOPLE = [GM, PLAYER_1, PLAYER_2];

/** Begins a new game, and gives the messages that it opens on. */
type SceneSetter = (channels: Channels) => Promise<Message[]>;

const digests = new WeakMap<MessageFile, string>();

/** A file's address follows from its bytes, so the browser keeps a picture that an edit did not change. */
function digest(file: MessageFile): string {
  const known = digests.get(file) ?? createHash('sha256').update(file.name).update(file.bytes).digest('base64url');
  digests.set(file, known);
  return known;
}

function pngDimensions({ bytes }: MessageFile): PostFile['dimensions'] {
  const hasHeader = bytes.length >= 24 && bytes.toString('latin1', 12, 16) === 'IHDR';
  return hasHeader ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } : undefined;
}

const isPrivateRemark = ({ ephemeral, embeds, files, components }: Message) =>
  ephemeral && embeds.length + files.length + components.length === 0;

/** The practice table's channels: their seats, and what each of them may see and do. */
export class Channels extends EventEmitter<{ change: [] }> {
  /** In the first channel, as are the players. */
  readonly gm: Seat;
  readonly players: [Seat, Seat];
  readonly #discord: LoopbackDiscord;
  readonly #transcript: Transcript;
  readonly #setTheScene: SceneSetter;
  readonly #hidden = new Set<string>();
  readonly #causes = new Map<string, Omit<Entry, 'message'>>();
  #startingOver?: Promise<void>;

  constructor(discord: LoopbackDiscord, transcript: Transcript, setTheScene: SceneSetter) {
    super();
    this.#discord = discord;
    this.gm = this.#sit(GM);
    this.players = [this.#sit(PLAYER_1), this.#sit(PLAYER_2)];
    this.#transcript = transcript;
    this.#setTheScene = setTheScene;
    for (const { message, ...cause } of transcript.entries()) {
      discord.save(message);
      this.#causes.set(message.id, cause);
    }
    // Every open tab listens.
    this.setMaxListeners(0);
    discord.on('change', ({ id }) => {
      if (this.#startingOver) this.#hidden.add(id);
      else this.#publish(id);
    });
  }

  get setup(): Setup {
    return { people: PEOPLE, firstSeat: PLAYER_1, channels: CHANNELS, commands: this.#discord.commands };
  }

  seatOf(userId: string | null, channelId: string | null): Seat | undefined {
    const user = PEOPLE.find(({ id }) => id === userId);
    const channel = CHANNELS.find(({ id }) => id === channelId);
    return user && channel && this.#sit(user, channel);
  }

  posts(seat: Seat): Post[] {
    return this.#visibleTo(seat).map((message) => this.#post(message, seat.place.user.id));
  }

  file(seat: Seat, wanted: string): MessageFile | undefined {
    const files = this.#visibleTo(seat).flatMap((message) => message.files);
    return files.findLast((file) => digest(file) === wanted);
  }

  startOver(): Promise<void> {
    this.#startingOver ??= this.#replaceGame().finally(() => {
      this.#startingOver = undefined;
    });
    return this.#startingOver;
  }

  async act(seat: Seat, act: Act, uploads: Upload[]): Promise<Outcome> {
    if (act.kind === 'start-over') return this.startOver().then(() => ({}));
    await this.#startingOver;
    if (act.kind === 'dismiss') {
      if (this.#find(seat, act.messageId).ephemeral) this.#hide(act.messageId);
      return {};
    }
    const versionBefore = this.#transcript.gamesVersion();
    const exchange = await this.#send(seat, act, uploads);
    if (exchange.type === undefined) return { error: 'The application did not respond.' };
    if (exchange.modal) return { form: { modal: exchange.modal, messageId: exchange.source?.id } };
    if (exchange.choices || exchange.type === Callback.deferUpdate) return { choices: exchange.choices };

    const { message, source } = await exchange.settled();
    if (!message) return {};
    const savedSomething = this.#transcript.gamesVersion() !== versionBefore;
    const control = act.kind === 'component' ? readControlId(act.customId).name : undefined;
    if (control === 'answer' && source) this.#followDeletion(source, message);
    if (message.id !== source?.id) {
      this.#causes.set(message.id, { command: act.kind === 'command' ? act.path : undefined, control });
      this.#publish(message.id);
    }
    return { fruitless: isPrivateRemark(message) && !savedSomething };
  }

  #sit(user: Named, { id } = CHANNELS[0]): Seat {
    return this.#discord.seat({ user, channel: { id }, guildId: GUILD_ID, managesServer: user === GM });
  }

  /** Discord forgets private replies by itself. The table saves them, so they must go with their owner's data. */
  #followDeletion(question: Message, answer: Message): void {
    const { control } = this.#causes.get(question.id) ?? {};
    if (control !== 'forget-me' && control !== 'forget-server') return;
    for (const { id, ephemeral, recipientId } of this.#discord.messages) {
      const isTheirs = control === 'forget-server' || recipientId === question.recipientId;
      if (ephemeral && isTheirs && id !== answer.id) this.#hide(id);
    }
    this.#transcript.scrub();
  }

  /** The messages go first: a table that has none sets its scene when it opens, which mends a crash in between. */
  async #replaceGame(): Promise<void> {
    for (const { id } of this.#discord.messages) if (!this.#hidden.has(id)) this.#hide(id);
    for (const { id } of await this.#setTheScene(this)) {
      this.#hidden.delete(id);
      this.#publish(id);
    }
  }

  #hide(messageId: string): void {
    this.#hidden.add(messageId);
    this.#publish(messageId);
  }

  /** Brings the transcript and the pages in line with what has become of a message. */
  #publish(messageId: string): void {
    const message = !this.#hidden.has(messageId) && this.#discord.current({ id: messageId });
    if (message) this.#transcript.save({ message, ...this.#causes.get(messageId) });
    else this.#transcript.remove(messageId);
    this.emit('change');
  }

  async #send(seat: Seat, act: Act, uploads: Upload[]): Promise<Exchange> {
    switch (act.kind) {
      case 'command':
        return seat.command(act.path, this.#withUploads(act.values, uploads));
      case 'autocomplete':
        return seat.autocomplete(act.path, act.focused, this.#withUploads(act.values, uploads));
      case 'component':
        return seat.component(this.#find(seat, act.messageId), act.customId, act.values);
      case 'submit': {
        const source = act.messageId === undefined ? undefined : this.#find(seat, act.messageId);
        return seat.submit({ modal: act.modal, source }, this.#withUploads(act.values, uploads));
      }
      default:
        throw new Error('The table does not know that act.');
    }
  }

  /** Each upload's field is the name of its option or input. */
  #withUploads<Typed extends object>(typed: Typed, uploads: Upload[]): Typed {
    const values = Object.values(typed).flat();
    // An attachment's address is fetched by the bot, so it must be one that the loopback made.
    if (values.some((value) => typeof value === 'object' && 'url' in value))
      throw new Error('A file must be uploaded.');
    const files = uploads.map(({ field, name, bytes }) => [field, this.#discord.attach(name, bytes)]);
    return { ...typed, ...Object.fromEntries(files) };
  }

  #visibleTo({ place }: Seat): Message[] {
    return this.#discord.messages
      .filter(({ channelId }) => channelId === place.channel.id)
      .filter(
        ({ id, ephemeral, recipientId }) => !this.#hidden.has(id) && (!ephemeral || recipientId === place.user.id),
      )
      .slice(-SCROLLBACK);
  }

  #find(seat: Seat, messageId: string): Message {
    const message = this.#visibleTo(seat).find(({ id }) => id === messageId);
    if (!message) throw new Error('That message is no longer in this seat’s channel.');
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
      causedByMe: message.recipientId === userId,
      cause: {
        name: PEOPLE.find((each) => each.id === message.recipientId)?.name ?? '',
        command: this.#causes.get(id)?.command,
      },
      files: message.files.map((file) => ({
        name: file.name,
        description: file.description,
        size: file.bytes.length,
        dimensions: pngDimensions(file),
        url: `/file?seat=${userId}&channel=${message.channelId}&digest=${digest(file)}`,
      })),
    };
  }
}
