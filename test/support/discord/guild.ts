import { APPLICATION_ID, BOT_USER, JOINED_AT, memberPayload } from '../../../src/practice/loopback/application.ts';
import { snowflake, TIME_SHIFT } from '../../../src/practice/loopback/snowflake.ts';

export interface Guild {
  id: string;
  channelIds: string[];
  roleIds: string[];
}

export const rolePayload = (id: string, position = 1) => ({
  id,
  name: `role-${position}`,
  color: 0,
  colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
  hoist: false,
  icon: null,
  unicode_emoji: null,
  position,
  permissions: '0',
  managed: false,
  mentionable: false,
  flags: 0,
});

let guildsMade = 0n;

/** The time in a guild's id picks its shard, so each guild is given a past millisecond of its own. */
const guildSnowflake = (): string => String((2n ** 37n + guildsMade++) << TIME_SHIFT);

export const shardOf = (guildId: string, shardCount: number): number =>
  Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount));

export const makeGuild = ({ channels = 1, roles = 0 }: { channels?: number; roles?: number } = {}): Guild => ({
  id: guildSnowflake(),
  channelIds: Array.from({ length: channels }, snowflake),
  roleIds: Array.from({ length: roles }, snowflake),
});

/** The GUILD_CREATE that a client with the Guilds intent gets. */
export const guildPayload = ({ id, channelIds, roleIds }: Guild) => ({
  id,
  name: `Server ${id}`,
  icon: null,
  owner_id: APPLICATION_ID,
  joined_at: JOINED_AT,
  unavailable: false,
  large: false,
  member_count: 5,
  preferred_locale: 'en-US',
  features: [],
  // The role that shares the guild's id is @everyone.
  roles: [id, ...roleIds].map(rolePayload),
  channels: channelIds.map((channelId, position) => ({
    id: channelId,
    type: 0,
    name: `channel-${position}`,
    position,
    topic: null,
    nsfw: false,
    parent_id: null,
    last_message_id: null,
    rate_limit_per_user: 0,
    permission_overwrites: [],
    flags: 0,
  })),
  members: [{ ...memberPayload([]), user: BOT_USER }],
  threads: [],
  emojis: [],
  stickers: [],
  presences: [],
  voice_states: [],
  stage_instances: [],
  guild_scheduled_events: [],
  soundboard_sounds: [],
});
