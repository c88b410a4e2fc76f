import { once } from 'node:events';
import { GatewayIntentBits, REST, Routes } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LoopbackDiscord } from '../../src/practice/loopback/discord.ts';
import { makeGuild } from '../support/discord/guild.ts';
import { StrictDiscord } from '../support/discord/strict.ts';
import { COMMANDS, newClient, scriptedBot } from './scripted-bot.ts';

const guilds = (length) => Array.from({ length }, () => makeGuild());

async function bareDiscord(options = {}) {
  const discord = await new StrictDiscord(options).open();
  onTestFinished(() => discord.close());
  return discord;
}

describe('the gateway', () => {
  test.each([
    ['a wrong token', 1, { token: 'wrong' }, 4004],
    ['a privileged intent', 1, { intents: GatewayIntentBits.MessageContent }, 4014],
    ['a shard that does not exist', 1, { shard: [2, 2] }, 4010],
    ['2,500 guilds on one shard', 2500, {}, 4011],
  ])('closes on %s', async (_, count, identity, expected) => {
    const discord = await bareDiscord({ guilds: guilds(count) });
    const { url } = await new REST({ api: discord.apiUrl }).setToken(discord.token).get(Routes.gatewayBot());
    const socket = new WebSocket(url);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, ...identity } }));
    expect((await once(socket, 'close'))[0]).toBe(expected);
  });

  test("sends each event to its guild's shard", async () => {
    const all = guilds(2500);
    const { discord, client, place, receive } = await scriptedBot({ guilds: all, shards: 2 });
    const shards = [];
    client.ws.on('INTERACTION_CREATE', (_, shard) => shards.push(shard));
    for (const { id } of all.slice(0, 2)) {
      const { interaction } = await receive(() => discord.seat({ ...place, guildId: id }).command('poke'));
      await interaction.reply('Hi');
    }
    expect(shards).toEqual(all.slice(0, 2).map(({ id }) => client.guilds.cache.get(id).shardId));
    expect(shards.sort()).toEqual([0, 1]);
  });

  test('sends whole guilds to a client with the Guilds intent', async () => {
    const { client, guild } = await scriptedBot({}, { intents: [GatewayIntentBits.Guilds] });
    const { channels, roles } = client.guilds.cache.get(guild.id);
    expect([...channels.cache.keys()]).toEqual(guild.channelIds);
    expect([...roles.cache.keys()]).toEqual([guild.id, ...guild.roleIds]);
  });

  test('replays on RESUME what a dropped client missed', async () => {
    const { discord, post } = await scriptedBot();
    discord.dropGateway();
    expect((await post('Still here')).content).toBe('Still here');
    expect([discord.identifies, discord.resumes]).toEqual([1, 1]);
  });

  test('of the practice table takes a dropped client back', async () => {
    const discord = await new LoopbackDiscord().open();
    const client = newClient(discord).on('interactionCreate', (interaction) => interaction.reply('Back'));
    onTestFinished(() => client.destroy().then(() => discord.close()));
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
    discord.gateway.drop();
    await once(client, 'shardResume');
    const seat = discord.seat({ user: { id: '1', name: 'Ana' }, channel: { id: '2' } });
    expect((await seat.command('poke')).message.content).toBe('Back');
  });

  test('is ready again once a new client has logged in', async () => {
    const { discord, client, seat } = await scriptedBot();
    await client.destroy();
    const successor = newClient(discord).on('interactionCreate', (interaction) => interaction.reply('Back'));
    onTestFinished(() => successor.destroy());
    await Promise.all([discord.ready().then(() => expect(discord.identifies).toBe(2)), successor.login(discord.token)]);
    expect((await seat.command('poke')).message.content).toBe('Back');
  });
});

describe('the REST API', () => {
  test('refuses a wrong token', async () => {
    const discord = await bareDiscord();
    await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(discord.requests).toEqual([{ method: 'GET', path: '/api/v10/gateway/bot', status: 401 }]);
  });

  test('gives the bot no way into a channel or a DM', async () => {
    const { discord, client, place, post } = await scriptedBot();
    const secret = await post({ content: 'Secret', flags: 64 });
    const body = { content: 'Hi' };
    const refusals = await Promise.allSettled([
      client.rest.post(Routes.channelMessages(place.channel.id), { body }),
      client.rest.patch(Routes.channelMessage(place.channel.id, secret.id), { body }),
      client.users.createDM(place.user.id),
    ]);
    expect(refusals.map(({ reason }) => [reason.status, reason.code])).toEqual([
      [403, 50001],
      [403, 50001],
      [403, 50001],
    ]);
    expect(discord.violations).toHaveLength(3);
  });

  test('keeps nothing when told not to remember, and old cards still work', async () => {
    const { discord, post, receive, seat } = await scriptedBot({ remember: false });
    const card = await post('Card');
    const { interaction, pending } = await receive(() => seat.component(card, 'any'));
    await interaction.update('Updated');
    expect((await pending).message).toMatchObject({ id: card.id, content: 'Updated' });
    expect([discord.messages, discord.requests]).toEqual([[], []]);
  });
});
