import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from 'discord.js';
import type { LongFile } from '../cards/files.ts';
import type { Attachment, Message } from '../cards/message.ts';
import { DISCORD_LIMITS } from '../model/limits.ts';
import type { Suggestion } from './definitions.ts';
import type { FormAnswer } from './drafts.ts';
import { inParts } from './file-parts.ts';
import type { Request } from './request.ts';

/** A larger file might not be uploaded within the three seconds that a first answer has. */
const MOST_BYTES_UNDEFERRED = 128 * 1024;
const MILLISECONDS_BEFORE_RETRIES = [0, 100, 400];
// Only Discord ever sees it, so one will do.
const BOUNDARY = randomUUID();
const MULTIPART = { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` };
const CLOSING = Buffer.from(`\r\n--${BOUNDARY}--\r\n`);
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** Every field is given, so that an edit leaves nothing of the old message behind by chance. */
function bodyOf({ content = '', embed, rows = [], file, keepsFile, mentions = [] }: Message) {
  const idsOf = (kind: string) => mentions.filter((each) => each.kind === kind).map(({ id }) => id);
  return {
    content,
    embeds: embed ? [embed] : [],
    components: rows,
    attachments: file ? [{ id: '0', filename: file.name, description: file.description }] : keepsFile ? undefined : [],
    allowed_mentions: { parse: [], users: idsOf('user'), roles: idsOf('role') },
  };
}

const flagsOf = (message: Message) => (message.private ? MessageFlags.Ephemeral : undefined);

const newMessage = (message: Message) => ({ flags: flagsOf(message), ...bodyOf(message) });

/**
 * Files go as one ready buffer: discord.js would stream them through Blobs, which adds a fifth to a roll's work.
 * A file's name needs no escaping, since Curio makes it of letters, digits, dashes and dots.
 */
function payload(body: object, file?: Attachment): RequestData {
  if (!file) return { body, auth: false };
  const field = (disposition: string) => `--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\n`;
  const opening =
    `${field('name="payload_json"')}\r\n${JSON.stringify(body)}\r\n` +
    `${field(`name="files[0]"; filename="${file.name}"`)}Content-Type: ${file.contentType}\r\n\r\n`;
  const form = Buffer.concat([Buffer.from(opening), file.data, CLOSING]);
  return { body: form, headers: MULTIPART, passThroughBody: true, auth: false };
}

/**
 * Tries again unless Discord has said no. What was sent on a connection that had been closed while idle never arrived.
 * What did arrive does no harm twice: Discord takes only one callback, and an edit comes out the same. Only a follow-up
 * whose acknowledgement is lost is posted again, which is better than losing it, and just one of the two can be played.
 */
async function retrying<T>(request: (isRetry: boolean) => Promise<unknown>): Promise<T> {
  for (const [tries, pause] of MILLISECONDS_BEFORE_RETRIES.entries()) {
    try {
      return (await request(tries > 0)) as T;
    } catch (error) {
      if (error instanceof DiscordAPIError) throw error;
    }
    await sleep(pause);
  }
  return (await request(true)) as T;
}

const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

export const wasAlreadyAnswered = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

/** Discord would not take this message, but may take another. */
export const wasRefused = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  !hasCode(error, RESTJSONErrorCodes.UnknownInteraction) &&
  !wasAlreadyAnswered(error);

/** The one place that talks back to Discord. It uses only the interaction's token. */
export function createResponder(rest: REST, interaction: APIInteraction, { source }: Request) {
  const { id, token, application_id: applicationId, authorizing_integration_owners: owners } = interaction;
  const isUserInstall = !(ApplicationIntegrationType.GuildInstall in owners);
  const original = () => Routes.webhookMessage(applicationId, token);
  const mostBytes = Math.min(
    interaction.attachment_size_limit ?? DISCORD_LIMITS.fileBytes,
    DISCORD_LIMITS.requestBytes,
  );
  let state: 'unanswered' | 'deferred' | 'answered' = 'unanswered';
  let followUpsLeft = isUserInstall ? DISCORD_LIMITS.userInstallFollowUps : Infinity;

  /** Only a user install's messages can be made private by Discord, so only there is the message asked for. */
  async function callback(body: APIInteractionResponse, file?: Attachment): Promise<APIMessage | undefined> {
    const request = { query: isUserInstall ? WITH_RESPONSE : undefined, ...payload(body, file) };
    let wasRetried = false;
    try {
      const result = await retrying<RESTPostAPIInteractionCallbackWithResponseResult | undefined>((isRetry) => {
        wasRetried = isRetry;
        return rest.post(Routes.interactionCallback(id, token), request);
      });
      return result?.resource?.message;
    } catch (error) {
      // On a retry, "already answered" means that an earlier try got through.
      if (!wasRetried || !wasAlreadyAnswered(error)) throw error;
      if (!isUserInstall) return undefined;
      return retrying<APIMessage>(() => rest.get(original(), { auth: false })).catch(() => undefined);
    }
  }

  async function defer(flags: MessageFlags.Ephemeral | undefined): Promise<void> {
    await callback({ type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags } });
    state = 'deferred';
  }

  async function post(message: Message): Promise<APIMessage | undefined> {
    const { file } = message;
    if (state === 'deferred') return retrying(() => rest.patch(original(), payload(bodyOf(message), file)));
    if (state === 'answered') {
      const route = Routes.webhook(applicationId, token);
      const posted = await retrying<APIMessage>(() => rest.post(route, payload(newMessage(message), file)));
      followUpsLeft--;
      return posted;
    }
    // An edit cannot change who sees a message, so a secret must never redraw a public one.
    if (message.inPlace && source?.isPublic === !message.private) {
      try {
        return await callback({ type: InteractionResponseType.UpdateMessage, data: bodyOf(message) }, file);
      } catch (error) {
        // AutoMod or a missing permission can refuse an edit, and still allow a new message.
        if (!wasRefused(error)) throw error;
      }
    }
    return callback({ type: InteractionResponseType.ChannelMessageWithSource, data: newMessage(message) }, file);
  }

  return {
    /** Resolves to whether everyone in the channel can see it. */
    async send(message: Message): Promise<boolean> {
      const file: LongFile | undefined = message.file;
      const isLarge = file && (file.rest || file.data.length > Math.min(MOST_BYTES_UNDEFERRED, mostBytes));
      if (isLarge && state === 'unanswered') await defer(flagsOf(message));
      let posted: APIMessage | undefined;
      for await (const part of isLarge ? inParts(message, file, mostBytes) : [message]) {
        posted = await post(part);
        state = 'answered';
      }
      return !message.private && ((posted?.flags ?? 0) & MessageFlags.Ephemeral) === 0;
    },
    followUpsLeft: (): number => followUpsLeft,
    deferPrivately: () => defer(MessageFlags.Ephemeral),
    showForm: ({ modal }: FormAnswer) => callback({ type: InteractionResponseType.Modal, data: modal }),
    suggest: (choices: Suggestion[]) =>
      callback({ type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } }),
  };
}

export type Responder = ReturnType<typeof createResponder>;
