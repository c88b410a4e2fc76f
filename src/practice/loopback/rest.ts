import type { IncomingMessage, ServerResponse } from 'node:http';
import { APPLICATION_ID } from './application.ts';
import type { Attachments } from './attachments.ts';
import { commandListProblems, isEntryPoint, LAUNCH, register } from './commands.ts';
import { DROP, Faults } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { type Body, readBody, sendJson } from './http.ts';
import type { CallbackBody, Interaction } from './interaction.ts';
import { blankMessage, edited, type Message, type MessageBody, messagePayload } from './message.ts';
import type { Command } from './protocol.ts';
import { ApiError, type BodyCheck, refuseAny } from './refusals.ts';
import type { Switchboard } from './switchboard.ts';

const API_ROOT = '/api/v10/';

interface Parts {
  origin: string;
  token: string;
  remember: boolean;
  activities: boolean;
  checkBody?: BodyCheck;
  gateway: Gateway;
  switchboard: Switchboard;
  attachments: Attachments;
  onCommands(): void;
  onViolation(violation: string): void;
}

/** Whatever else goes wrong while a body is read means that it had the wrong shape. */
const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError('badBody', { problems: [`malformed body (${error})`] });

/** The REST routes that Curio needs. Any other is refused, as for a bot that has no permission in any channel. */
export class Rest {
  commands: Command[];
  readonly faults = new Faults();
  readonly requests: { method: string; path: string; status: number }[] = [];
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.commands = parts.activities ? [register(LAUNCH, [])] : [];
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET' } = request;
    const url = URL.parse(request.url ?? '', this.#parts.origin) ?? new URL(this.#parts.origin);
    const path = url.pathname.replaceAll('%40', '@');
    try {
      if (path.startsWith(API_ROOT)) {
        const reply = await this.#route(request, path.slice(API_ROOT.length).split('/'), url.searchParams);
        if (reply === DROP) response.destroy();
        else sendJson(response, reply === undefined ? 204 : 200, reply);
      } else {
        this.#parts.attachments.serve(url, response);
      }
    } catch (thrown) {
      const error = asApiError(thrown);
      // A client that dies in mid-request has broken no rule.
      if (!error.blameless && !request.errored) this.#parts.onViolation(`${method} ${path}: ${error.message}`);
      sendJson(response, error.status, error.body, error.headers);
    }
    const status = response.headersSent ? response.statusCode : 0;
    if (this.#parts.remember) this.requests.push({ method, path, status });
  }

  async #route(request: IncomingMessage, path: string[], query: URLSearchParams): Promise<unknown> {
    const { method } = request;
    const [resource, id, token = '', action, messageId] = path;
    if (resource === 'interactions' && action === 'callback' && method === 'POST') {
      return this.#callback(request, id, token, query.get('with_response') === 'true');
    }
    const body = await readBody(request);
    if (resource === 'webhooks' && id === APPLICATION_ID) {
      const handle = () => this.#webhook(method, token, messageId, body);
      return method === 'GET' ? handle() : this.faults.around(method === 'POST' ? 'followUp' : 'edit', handle);
    }
    if (resource === 'webhooks') throw new ApiError('unknownWebhook');
    const { authorization } = request.headers;
    if (authorization !== `Bot ${this.#parts.token}`)
      throw new ApiError('unauthorized', { blameless: !!authorization });
    const handle = () => this.#botRoute(`${method} ${path.join('/')}`, body);
    return path.at(-1) === 'commands' ? this.faults.around('commands', handle) : handle();
  }

  async #callback(request: IncomingMessage, id: string | undefined, token: string, withResponse: boolean) {
    const { switchboard } = this.#parts;
    const interaction = switchboard.find(token);
    if (!interaction || interaction.exchange.id !== id) throw new ApiError('unknownInteraction');
    interaction.exchange.requests++;
    let released = false;
    const release = (violation?: Error) => {
      if (released) return;
      released = true;
      interaction.exchange.changed();
      // The waiting seat goes on only once this request is in the log.
      setImmediate(() => switchboard.release(interaction.exchange.id, violation));
    };
    try {
      const { json, uploads } = await readBody(request);
      const accept = () => {
        this.#checkBody('callback', json);
        const message = interaction.answer(json as CallbackBody, uploads);
        release();
        return withResponse ? this.#callbackResponse(interaction, message) : undefined;
      };
      const reply = await this.faults.around('callback', accept, () => interaction.kill());
      if (reply === DROP && interaction.exchange.type) interaction.loseAcknowledgement();
      return reply;
    } catch (thrown) {
      const error = asApiError(thrown);
      if (!error.blameless && !request.errored) release(error);
      throw error;
    } finally {
      release();
    }
  }

  #callbackResponse({ exchange, delivery }: Interaction, message: Message | undefined) {
    return {
      interaction: {
        id: exchange.id,
        type: delivery.payload.type,
        response_message_id: message?.id,
        response_message_loading: !exchange.isSettled,
        response_message_ephemeral: message?.ephemeral,
      },
      resource: { type: exchange.type, message: message && this.#show(message) },
    };
  }

  #webhook(method: string | undefined, token: string, messageId: string | undefined, { json, uploads }: Body) {
    const body = json as MessageBody;
    const interaction = this.#parts.switchboard.find(token);
    if (method === 'POST' || method === 'PATCH') this.#checkBody(method === 'POST' ? 'followUp' : 'edit', body);
    if (!interaction) {
      if (this.#parts.remember) throw new ApiError('expiredToken');
      // The token may be one that was forgotten, so only the body can be judged.
      return this.#show(edited(blankMessage('0', '0', 0), body, uploads));
    }
    interaction.exchange.requests++;
    try {
      if (method === 'POST' && !messageId) return this.#show(interaction.followUp(body, uploads));
      if (method === 'PATCH' && messageId) return this.#show(interaction.edit(messageId, body, uploads));
      if (method === 'GET' && messageId) return this.#show(interaction.message(messageId));
      if (method === 'DELETE' && messageId) return interaction.delete(messageId);
      throw new ApiError('notFound');
    } finally {
      setImmediate(() => interaction.exchange.changed());
    }
  }

  #botRoute(route: string, { json }: Body): unknown {
    switch (route) {
      case 'GET gateway/bot':
        return this.#parts.gateway.describe();
      case `GET applications/${APPLICATION_ID}/commands`:
        return this.commands;
      case `PUT applications/${APPLICATION_ID}/commands`:
        return this.#register(json as Command[]);
      default:
        throw new ApiError('missingAccess');
    }
  }

  #register(sent: Command[]): Command[] {
    if (this.#parts.activities && !sent.some(isEntryPoint)) throw new ApiError('entryPointRemoved');
    const own = this.#parts.activities ? sent.filter((command) => !isEntryPoint(command)) : sent;
    refuseAny(commandListProblems(own));
    this.#checkBody('commands', own);
    this.commands = sent.map((command) => register(command, this.commands));
    this.#parts.onCommands();
    return this.commands;
  }

  #checkBody(...[kind, body]: Parameters<BodyCheck>): void {
    refuseAny(this.#parts.checkBody?.(kind, body) ?? []);
  }

  #show(message: Message) {
    return messagePayload(message, this.#parts.origin);
  }
}
