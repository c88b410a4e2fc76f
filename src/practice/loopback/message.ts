import type { APIAllowedMentions, APIEmbed } from 'discord.js';
import { APPLICATION_ID, BOT_USER } from './application.ts';
import type { Body, Upload } from './http.ts';
import { type Component, Flag } from './protocol.ts';
import { badBody } from './refusals.ts';
import { snowflake } from './snowflake.ts';

export interface MessageFile {
  name: string;
  description?: string;
  bytes: Buffer;
}

/** A snapshot: an edit makes a new object with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly timestamp: string;
  readonly flags: number;
  readonly ephemeral: boolean;
  /** The user whose interaction made it. */
  readonly recipientId: string;
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: Component[];
  readonly files: MessageFile[];
  readonly pinged: { users: string[]; roles: string[]; everyone: boolean };
}

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Component[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  allowed_mentions?: APIAllowedMentions | null;
  flags?: number | null;
}

// Kept beside the files, so that two messages with the same files compare equal.
const fileIds = new WeakMap<MessageFile, string>();

export function blankMessage(channelId: string, recipientId: string, flags: number): Message {
  return {
    id: snowflake(),
    channelId,
    timestamp: new Date().toISOString(),
    flags,
    ephemeral: (flags & Flag.ephemeral) !== 0,
    recipientId,
    content: '',
    embeds: [],
    components: [],
    files: [],
    pinged: { users: [], roles: [], everyone: false },
  };
}

function newFile({ name, bytes }: Upload, filename = name, description?: string): MessageFile {
  const file = { name: filename, bytes, ...(description ? { description } : {}) };
  fileIds.set(file, snowflake());
  return file;
}

/** `attachments` is the full list to keep; without it the old files stay and uploads join them. */
function filesAfter(before: MessageFile[], { attachments }: MessageBody, uploads: Upload[]): MessageFile[] {
  if (attachments === undefined) return [...before, ...uploads.map((upload) => newFile(upload))];
  return (attachments ?? []).map(({ id, filename, description }) => {
    const upload = uploads.find(({ field }) => field === `files[${id}]`);
    const file = upload ? newFile(upload, filename, description) : before.find((old) => fileIds.get(old) === id);
    if (!file) throw badBody([`attachment ${id} is neither uploaded nor kept`]);
    return file;
  });
}

function pingedBy(content: string, allowed: APIAllowedMentions | null | undefined): Message['pinged'] {
  const parsed: string[] = allowed ? (allowed.parse ?? []) : ['users'];
  const pinged = (kind: 'users' | 'roles', pattern: RegExp) =>
    [...new Set(content.match(pattern))].filter((id) => parsed.includes(kind) || allowed?.[kind]?.includes(id));
  return {
    users: pinged('users', /(?<=<@!?)\d+(?=>)/g),
    roles: pinged('roles', /(?<=<@&)\d+(?=>)/g),
    everyone: parsed.includes('everyone') && /@(everyone|here)/.test(content),
  };
}

/** The message after a request. A field that is left out keeps its value, and null clears it. */
export function edited(before: Message, { json, uploads }: Body): Message {
  const body = json as MessageBody;
  const { content, embeds, components } = { ...before, ...body };
  return {
    ...before,
    flags: (before.flags & Flag.ephemeral) | ((body.flags ?? 0) & ~Flag.ephemeral),
    content: content ?? '',
    embeds: embeds ?? [],
    components: components ?? [],
    files: filesAfter(before.files, body, uploads),
    pinged: pingedBy(content ?? '', body.allowed_mentions),
  };
}

/** The message as the API shows it to the bot. */
export const messagePayload = (message: Message, origin: string) => ({
  id: message.id,
  type: 20,
  channel_id: message.channelId,
  author: BOT_USER,
  application_id: APPLICATION_ID,
  webhook_id: APPLICATION_ID,
  timestamp: message.timestamp,
  edited_timestamp: null,
  flags: message.flags,
  content: message.content,
  embeds: message.embeds.map((embed) => ({ type: 'rich', ...embed })),
  components: message.components,
  attachments: message.files.map((file, index) => {
    const url = `${origin}/attachments/${message.id}/${index}`;
    const { name: filename, description, bytes } = file;
    return { id: fileIds.get(file), filename, description, size: bytes.length, url, proxy_url: url };
  }),
  mentions: [],
  mention_roles: message.pinged.roles,
  mention_everyone: message.pinged.everyone,
  pinned: false,
  tts: false,
});
