import { randomUUID } from 'node:crypto';
import { snowflake } from './snowflake.ts';

export interface User {
  id: string;
  name: string;
}

export const APPLICATION_ID = snowflake();

/** Like a real token, it starts with the application's id in base 64. */
export const TOKEN = `${Buffer.from(APPLICATION_ID).toString('base64url')}.loopback.${randomUUID()}`;

export const userPayload = ({ id, name }: User) => ({
  id,
  // Unlike the display name, so that a bot that shows the wrong one is caught.
  username: `user${id}`,
  global_name: name,
  discriminator: '0',
  avatar: null,
  public_flags: 0,
});

export const BOT_USER = {
  id: APPLICATION_ID,
  username: 'Curio',
  global_name: null,
  discriminator: '0001',
  avatar: null,
  bot: true,
};

export const JOINED_AT = '2024-01-01T00:00:00.000Z';

export const memberPayload = (roles: string[]) => ({
  roles,
  nick: null,
  avatar: null,
  joined_at: JOINED_AT,
  premium_since: null,
  communication_disabled_until: null,
  pending: false,
  flags: 0,
});
