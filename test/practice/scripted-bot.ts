import { Client, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { makeGuild } from '../support/discord/guild.ts';
import { StrictDiscord } from '../support/discord/strict.ts';

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const COMMANDS = [
  { name: 'poke', description: 'Pokes', contexts: [0, 1, 2], integration_types: [0, 1] },
  {
    name: 'box',
    description: 'A box',
    options: [
      option(1, 'open', {
        options: [
          option(3, 'name', { required: true, autocomplete: true }),
          option(4, 'level', { min_value: 3, required: false }),
          option(5, 'loud'),
          option(3, 'grip', { choices: [{ name: 'By hand', value: 'hands' }] }),
          option(9, 'who'),
          option(11, 'file'),
        ],
      }),
    ],
  },
];

export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: 'Press', custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const select = (values, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: `Option ${value}`.slice(0, 100), value })),
  ...more,
});
export const textInput = (custom_id, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
export const choices = (type, values, more = {}) => select(values, { type, custom_id: `group-${type}`, ...more });
export const label = (component, more = {}) => ({ type: 18, label: 'Level', component, ...more });
export const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });

export const newClient = (discord, options = {}) =>
  new Client({ intents: [], shards: 'auto', rest: { api: discord.apiUrl }, ...options });

/** A stock discord.js client on a loopback, which leaves every answer to the test. */
export async function startScriptedBot(loopbackOptions = {}, clientOptions = {}) {
  const guild = makeGuild({ channels: 2, roles: 2 });
  const discord = await new StrictDiscord({ guilds: [guild], ...loopbackOptions }).open();
  const client = newClient(discord, clientOptions);
  const isReady = new Promise((resolve) => client.once('clientReady', resolve));
  await client.login(discord.token);
  await isReady;
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
  await discord.ready();

  const place = { user: { id: snowflake(), name: 'Ana' }, channel: { id: guild.channelIds[0] }, guildId: guild.id };
  const seat = discord.seat(place);

  /** Starts an act, and gives the bot's side of it with the seat's side still pending. */
  async function receive(act = () => seat.command('poke')) {
    const arrival = new Promise((resolve) => client.once('interactionCreate', resolve));
    const pending = act();
    pending.catch(() => undefined);
    const interaction = await arrival;
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    // Straight through the REST client, since the builders would catch some bad bodies first.
    const callback = (type, data, files) => client.rest.post(route, { body: { type, data }, files, auth: false });
    return { interaction, pending, callback };
  }

  async function post(reply) {
    const { interaction, pending } = await receive();
    await interaction.reply(reply);
    return (await pending).message;
  }

  async function stop() {
    await client.destroy();
    await discord.close();
  }
  return { discord, client, guild, place, seat, receive, post, stop };
}

/** The same, for one test only. */
export async function scriptedBot(loopbackOptions = {}, clientOptions = {}) {
  const bot = await startScriptedBot(loopbackOptions, clientOptions);
  onTestFinished(bot.stop);
  return bot;
}
