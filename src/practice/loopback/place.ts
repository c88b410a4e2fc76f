import { APPLICATION_ID, memberPayload, type User, userPayload } from './application.ts';
import { FILE_SIZE_LIMIT } from './protocol.ts';

/** Who sits where. */
export interface Place {
  user: User;
  /** `type` is 0 for text (the default), 1 a DM, 2 voice, 3 a group DM, 11 a thread. */
  channel: { id: string; type?: number; parentId?: string };
  guildId?: string;
  roles?: string[];
  managesServer?: boolean;
  /** The user has installed the app, and the server has not. */
  userInstall?: boolean;
  /** The user lacks Use External Apps, so Discord makes every reply to their own install private. */
  barsExternalApps?: boolean;
  /** The most bytes that the bot is told that it may attach. */
  fileLimit?: number;
}

const GROUP_DM = 3;
const THREADS = [10, 11, 12];
const Context = { server: 0, botDm: 1, otherDm: 2 } as const;

const bits = (...positions: bigint[]) => positions.reduce((sum, position) => sum | (1n << position), 0n);
const MANAGE_SERVER = bits(5n);
// View, send, embed, attach, read history, use commands, send in threads, use external apps.
const ORDINARY_MEMBER = bits(10n, 11n, 14n, 15n, 16n, 31n, 38n, 50n);
const EMBED_AND_ATTACH = bits(14n, 15n);

export const isUserInstall = ({ userInstall = false, channel }: Place): boolean =>
  userInstall || channel.type === GROUP_DM;

const permissionsOf = ({ managesServer }: Place): bigint => ORDINARY_MEMBER | (managesServer ? MANAGE_SERVER : 0n);

export function contextOf(place: Place): number {
  if (place.guildId) return Context.server;
  return isUserInstall(place) ? Context.otherDm : Context.botDm;
}

function serverFields(place: Place, guildId: string) {
  const { id, type = 0, parentId = null } = place.channel;
  const permissions = String(permissionsOf(place));
  const thread = THREADS.includes(type) && {
    owner_id: place.user.id,
    thread_metadata: {
      archived: false,
      locked: false,
      auto_archive_duration: 1440,
      archive_timestamp: new Date().toISOString(),
    },
  };
  return {
    guild_id: guildId,
    guild: { id: guildId, locale: 'en-US', features: [] },
    guild_locale: 'en-US',
    channel: { id, type, guild_id: guildId, name: 'table', parent_id: parentId, permissions, flags: 0, ...thread },
    member: {
      ...memberPayload(place.roles ?? []),
      user: userPayload(place.user),
      permissions,
      deaf: false,
      mute: false,
    },
  };
}

function directFields({ user, channel: { id, type = 1 } }: Place) {
  return { channel: { id, type, flags: 0, recipients: [userPayload(user)] }, user: userPayload(user) };
}

/** The fields that every interaction from this place shares. */
export const placePayload = (place: Place) => ({
  application_id: APPLICATION_ID,
  version: 1,
  locale: 'en-US',
  channel_id: place.channel.id,
  context: contextOf(place),
  app_permissions: String(EMBED_AND_ATTACH),
  attachment_size_limit: place.fileLimit ?? FILE_SIZE_LIMIT,
  entitlements: [],
  authorizing_integration_owners: isUserInstall(place) ? { 1: place.user.id } : { 0: place.guildId ?? '0' },
  ...(place.guildId ? serverFields(place, place.guildId) : directFields(place)),
});
