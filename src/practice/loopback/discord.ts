import { hash, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { APIAttachment } from 'discord.js';
import { TOKEN, type User } from './application.ts';
import type { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { type Body, listen, readBody, sendJson, shutDown } from './http.ts';
import type { Interaction } from './interaction.ts';
import { type Message, messagePayload } from './message.ts';
import type { Place } from './place.ts';
import { type Command, TOKEN_LIFE_MS } from './protocol.ts';
import { ApiError, asApiError } from './refusals.ts';
import { type Call, readCall } from './routes.ts';
import { Seat } from './seat.ts';
import { snowflake } from './snowflake.ts';

/** The same in every run, so that a saved message's links to commands still hold. */
const idOf = (name: string): string => String(BigInt(`0x1${hash('sha256', name).slice(0, 15)}`));

/** Discord's REST API and gateway on 127.0.0.1, with seats from which to use a bot. The tests add its limits. */
export class LoopbackDiscord extends EventEmitter<{ change: [madeOrEdited: Message] }> {
  readonly token = TOKEN;
  origin = '';
  commands: Command[] = [];
  readonly users = new Map<string, User>();
  /** The live messages of every channel, oldest first. */
  protected readonly log = new Map<string, Message>();
  /** By token. */
  protected readonly interactions = new Map<string | undefined, Interaction>();
  /** By signed address. */
  protected readonly uploads = new Map<string, Buffer>();
  // Longer than the client's own idle limit, or it might reuse a connection just as the server closes it.
  readonly #server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => this.#serve(request, response));

  constructor(readonly gateway = new Gateway()) {
    super();
  }

  async open(): Promise<this> {
    const port = await listen(this.#server, 0);
    this.origin = `http://127.0.0.1:${port}`;
    this.gateway.open(this.#server, `ws://127.0.0.1:${port}`);
    return this;
  }

  async close(): Promise<void> {
    this.gateway.drop();
    await shutDown(this.#server);
  }

  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  get messages(): Message[] {
    return [...this.log.values()];
  }

  /** The present state of a snapshot. */
  current(snapshot: Pick<Message, 'id'>): Message | undefined {
    return this.log.get(snapshot.id);
  }

  save(message: Message): Message {
    this.log.set(message.id, message);
    this.emit('change', message);
    return message;
  }

  seat(place: Place): Seat {
    this.users.set(place.user.id, place.user);
    return new Seat(place, this);
  }

  deliver(interaction: Interaction): Promise<Exchange> {
    this.interactions.set(interaction.payload.token, interaction);
    return interaction.deliver();
  }

  /** A user's upload, to pass as the value of an option or of a form's input. */
  attach(filename: string, content: Uint8Array | string): APIAttachment {
    const id = snowflake();
    const bytes = Buffer.from(content);
    const expiry = Math.floor((Date.now() + TOKEN_LIFE_MS) / 1000).toString(16);
    const path = `/ephemeral-attachments/${id}/${encodeURIComponent(filename)}?ex=${expiry}&hm=${randomUUID()}`;
    const { href: url } = new URL(path, this.origin);
    this.uploads.set(url, bytes);
    setTimeout(() => this.uploads.delete(url), TOKEN_LIFE_MS).unref();
    return { id, filename, size: bytes.length, url, proxy_url: url, ephemeral: true };
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const call = readCall(request, this.origin);
    const interaction = this.interactions.get(call.token);
    const reply = await readBody(request)
      .then((body) => this.respond(call, body))
      .catch(asApiError);
    const violation = reply instanceof ApiError && !request.errored ? this.blame?.(reply, call) : undefined;
    // Whoever waits goes on only once the bot has been sent its reply.
    setImmediate(() => {
      interaction?.exchange.changed();
      if (call.route === 'callback') interaction?.release(violation);
    });
    this.send(response, reply, call);
  }

  /** Gives the refusal back if it was the bot's fault, and should fail the act that waits for it. */
  protected blame?(refusal: ApiError, call: Call): Error | undefined;

  protected send(response: ServerResponse, reply: unknown, _call: Call): void {
    if (reply instanceof ApiError) sendJson(response, reply.status, reply.body);
    else if (reply instanceof Buffer) response.end(reply);
    else sendJson(response, reply === undefined ? 204 : 200, reply);
  }

  protected respond(call: Call, body: Body): unknown {
    const { route, url, token, authorization } = call;
    if (route === 'download') return this.uploads.get(url.href) ?? new ApiError(404, 0, '404: Not Found');
    if (route === 'callback') return this.#callback(call, body);
    if (token) return this.#webhook(call, body);
    if (authorization !== `Bot ${TOKEN}`) throw new ApiError(401, 0, '401: Unauthorized');
    if (route === 'gateway') return this.gateway.describe();
    if (route === 'register') return this.register(body.json as Command[]);
    if (route === 'commands') return this.commands;
    // As for a bot that has no permission in any channel.
    throw new ApiError(403, 50001, 'Missing Access');
  }

  protected register(sent: Command[]): Command[] {
    this.commands = sent.map((command) => ({ type: 1, ...command, id: idOf(command.name) }));
    return this.commands;
  }

  #callback({ id, token }: Call, body: Body): void {
    const interaction = this.interactions.get(token);
    if (!interaction || interaction.payload.id !== id) throw new ApiError(404, 10062, 'Unknown interaction');
    interaction.answer(body);
  }

  #webhook({ route, token }: Call, body: Body) {
    const interaction = this.interactions.get(token);
    if (!interaction || Date.now() - interaction.sentAt > TOKEN_LIFE_MS) {
      throw new ApiError(401, 50027, 'Invalid Webhook Token');
    }
    if (interaction.exchange.type === undefined) throw new ApiError(404, 10015, 'Unknown Webhook');
    if (route === 'followUp') return messagePayload(interaction.followUp(body), this.origin);
    if (route === 'edit') return messagePayload(interaction.edit(body), this.origin);
    return messagePayload(interaction.original(), this.origin);
  }
}
