import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  type APIInteraction,
  type APIInteractionResponse,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import FormData from 'form-data';
import type { Attachment, Message } from '../cards/message.ts';
import type { Suggestion } from './definitions.ts';
import type { FormAnswer } from './drafts.ts';
import type { Request } from './request.ts';

const DEFAULT_FILE_LIMIT = 10 * 1024 * 1024;

/** Every field is always given, so that an edit leaves nothing of the old message behind. */
function bodyOf({ content = '', embed, rows = [], file, mentions = [] }: Message) {
  const idsOf = (kind: string) => mentions.filter((each) => each.kind === kind).map(({ id }) => id);
  return {
    content,
    embeds: embed ? [embed] : [],
    components: rows,
    attachments: file ? [{ id: '0', filename: file.name, description: file.description }] : [],
    allowed_mentions: { parse: [], users: idsOf('user'), roles: idsOf('role') },
  };
}

const newMessage = (message: Message) => ({
  ...bodyOf(message),
  flags: message.private ? MessageFlags.Ephemeral : undefined,
});

/** Files go as one ready buffer: discord.js would stream them through Blobs, which costs a third of a roll's time. */
function payload(body: object, file?: Attachment): RequestData {
  if (!file) return { body, auth: false };
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body));
  form.append('files[0]', file.data, { filename: file.name, contentType: file.contentType });
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true, auth: false };
}

/** discord.js retries after a lost connection, so "already answered" means that the first try got through. */
function unlessAnswered(error: unknown): void {
  const answered =
    error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  if (!answered) throw error;
}

/** The one place that talks back to Discord. It uses only the interaction's token, so it needs no permissions. */
export function createResponder(rest: REST, interaction: APIInteraction, { source }: Request) {
  const {
    id,
    token,
    application_id: applicationId,
    attachment_size_limit: fileLimit = DEFAULT_FILE_LIMIT,
  } = interaction;
  let state: 'unanswered' | 'deferred' | 'answered' = 'unanswered';

  const callback = (body: APIInteractionResponse, file?: Attachment) =>
    rest.post(Routes.interactionCallback(id, token), payload(body, file)).catch(unlessAnswered);

  async function fitted(message: Message): Promise<Message> {
    const { file } = message;
    if (!file || file.data.length <= fileLimit) return message;
    const data = await promisify(gzip)(file.data);
    return { ...message, file: { name: `${file.name}.gz`, contentType: 'application/gzip', data } };
  }

  function deliver(message: Message): Promise<unknown> {
    const { file } = message;
    if (state === 'answered')
      return rest.post(Routes.webhook(applicationId, token), payload(newMessage(message), file));
    if (state === 'deferred')
      return rest.patch(Routes.webhookMessage(applicationId, token), payload(bodyOf(message), file));
    // An edit cannot change who sees a message, so a secret must never redraw a public one.
    const redraws = message.inPlace && source?.private === (message.private ?? false);
    return redraws
      ? callback({ type: InteractionResponseType.UpdateMessage, data: bodyOf(message) }, file)
      : callback({ type: InteractionResponseType.ChannelMessageWithSource, data: newMessage(message) }, file);
  }

  return {
    async send(message: Message): Promise<void> {
      await deliver(await fitted(message));
      state = 'answered';
    },
    async deferPrivately(): Promise<void> {
      await callback({
        type: InteractionResponseType.DeferredChannelMessageWithSource,
        data: { flags: MessageFlags.Ephemeral },
      });
      state = 'deferred';
    },
    showForm: ({ modal }: FormAnswer) => callback({ type: InteractionResponseType.Modal, data: modal }),
    suggest: (choices: Suggestion[]) =>
      callback({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } }),
  };
}

export type Responder = ReturnType<typeof createResponder>;
