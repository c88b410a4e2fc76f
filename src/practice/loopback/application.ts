import { snowflake } from './snowflake.ts';

export interface User {
  id: string;
  name: string;
}

export const APPLICATION_ID = snowflake();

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
