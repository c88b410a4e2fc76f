import { APPLICATION_ID, memberPayload, type User, userPayload } from './application.ts';
import { FILE_SIZE_LIMIT } from './protocol.ts';

/** Who sits in which text channel of a server. */
export interface Place {
  user: User;
  channel: { id: string };
  guildId?: string;
  roles?: string[];
  managesServer?: boolean;
}

const bits = (...positions: bigint[]) => positions.reduce((sum, position) => sum | (1n << position), 0n);
const MANAGE_SERVER = bits(5n);
// View, send, embed, attach, read history, use commands, send in threads, use external apps.
const ORDINARY_MEMBER = bits(10n, 11n, 14n, 15n, 16n, 31n, 38n, 50n);
const EMBED_AND_ATTACH = bits(14n, 15n);

/** The fields that every interaction from this place shares. */
export function placePayload({ user, channel: { id }, guildId, roles = [], managesServer }: Place) {
  const permissions = String(ORDINARY_MEMBER | (managesServer ? MANAGE_SERVER : 0n));
  return {
    application_id: APPLICATION_ID,
    version: 1,
    locale: 'en-US',
    channel_id: id,
    context: 0,
    app_permissions: String(EMBED_AND_ATTACH),
    attachment_size_limit: FILE_SIZE_LIMIT,
    entitlements: [],
    authorizing_integration_owners: { 0: guildId ?? '0' },
    guild_id: guildId,
    guild: { id: guildId, locale: 'en-US', features: [] },
    guild_locale: 'en-US',
    channel: { id, type: 0, guild_id: guildId, name: 'table', parent_id: null, permissions, flags: 0 },
    member: { ...memberPayload(roles), user: userPayload(user), permissions, deaf: false, mute: false },
  };
}
