import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { checkBody } from '../support/openapi.ts';
import { button, label, modal, row, scriptedBot, select, textInput } from './scripted-bot.ts';

const CARD = {
  content: 'Card',
  components: [
    row(
      button('many', { label: 'Roll on' }),
      button('one', { label: 'Roll' }),
      button('off', { label: 'Off', disabled: true }),
    ),
    row(select(['slow', 'fast'])),
  ],
};

test('a command arrives with typed and resolved options, out of range or not', async () => {
  const { discord, seat, place, receive } = await scriptedBot();
  const values = { name: 'Orb', level: 1, who: { user: place.user.id }, file: discord.attach('a.yaml', 'name: Orb') };
  const { options } = (await receive(() => seat.command('box open', values))).interaction;
  expect([options.getSubcommand(), options.getString('name'), options.getInteger('level')]).toEqual(['open', 'Orb', 1]);
  expect(options.getUser('who').globalName).toBe('Ana');
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('name: Orb');
});

test.each([
  ['box shut', {}, 'no command'],
  ['box', {}, 'no command'],
  ['box open', {}, 'needs name'],
  ['box open', { name: 'Orb', colour: 'red' }, 'no option colour'],
  ['box open', { name: 'Orb', level: 1.5 }, 'cannot be 1.5'],
])("/%s with %j is stopped, as Discord's own client would stop it", async (path, values, reason) => {
  await expect((await scriptedBot()).seat.command(path, values)).rejects.toThrow(reason);
});

test('a command that is not registered for user installs is not offered to one', async () => {
  const { discord, place } = await scriptedBot();
  const seat = discord.seat({ ...place, userInstall: true });
  await expect(seat.command('box open', { name: 'Orb' })).rejects.toThrow('not offered');
});

test('an autocomplete marks the focused option', async () => {
  const { seat, receive } = await scriptedBot({ checkBody });
  const { interaction, pending } = await receive(() => seat.autocomplete('box open', 'name', { name: 'or' }));
  await interaction.respond([{ name: 'Orb', value: interaction.options.getFocused() }]);
  expect((await pending).choices).toEqual([{ name: 'Orb', value: 'or' }]);
});

test('a server sends a member, and a DM a user', async () => {
  const { discord, client, place, guild, receive } = await scriptedBot();
  const payloads = [];
  client.ws.on('INTERACTION_CREATE', (payload) => payloads.push(payload));
  const thread = { id: snowflake(), type: 11, parentId: place.channel.id };
  const manager = discord.seat({ ...place, channel: thread, roles: guild.roleIds, managesServer: true });
  const { interaction } = await receive(() => manager.command('poke'));
  await receive(() => discord.seat({ user: place.user, channel: { id: snowflake(), type: 1 } }).command('poke'));

  expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)).toBe(true);
  expect(payloads).toMatchObject([
    { context: 0, channel: { type: 11, parent_id: place.channel.id }, member: { roles: guild.roleIds } },
    { context: 1, channel: { type: 1 }, user: { global_name: 'Ana' } },
  ]);
  expect([payloads[0].user, payloads[1].member]).toEqual([undefined, undefined]);
});

test('buttons and menus are found by what they show', async () => {
  const { seat, post, receive } = await scriptedBot({ checkBody });
  const card = await post(CARD);
  const sent = async (act) => (await receive(act)).interaction;
  expect((await sent(() => seat.click(card, 'Roll'))).customId).toBe('one');
  expect((await sent(() => seat.click(card, 'Roll o'))).customId).toBe('many');
  expect((await sent(() => seat.choose(card, 'Option fast'))).values).toEqual(['fast']);
  await expect(seat.click(card, 'Off')).rejects.toThrow('no button');
});

test('a click on an old snapshot carries the back-dated time', async () => {
  const { discord, client, seat, post, receive } = await scriptedBot();
  const card = await post(CARD);
  const times = [];
  client.ws.on('INTERACTION_CREATE', ({ message }) => times.push(Date.parse(message.timestamp)));
  discord.age(card, 60_000);
  await receive(() => seat.click(card, 'Roll'));
  expect(times).toEqual([Date.parse(card.timestamp) - 60_000]);
});

test('a form keeps the defaults of the inputs that are left alone', async () => {
  const { seat, receive } = await scriptedBot({ checkBody });
  const menu = { ...select([]), options: [{ label: 'Tools', value: 'tools', default: true }] };
  const { callback, pending } = await receive();
  const inputs = [textInput('skill', { value: 'Guns' }), textInput('level'), menu];
  await callback(9, modal({ type: 10, content: 'Note' }, ...inputs.map((input) => label(input))));
  const opened = await pending;
  const { fields } = (await receive(() => seat.submit(opened, { level: '12' }))).interaction;
  expect([fields.getTextInputValue('skill'), fields.getTextInputValue('level')]).toEqual(['Guns', '12']);
  expect(fields.getStringSelectValues('menu')).toEqual(['tools']);
});

test('an upload can lie about its size, vanish or stall', async () => {
  const { discord } = await scriptedBot();
  expect(discord.attach('a', 'text', { size: 1 }).size).toBe(1);
  expect((await fetch(discord.attach('a', 'text', { fault: 404 }).url)).status).toBe(404);
  const stalled = (await fetch(discord.attach('a', 'text', { fault: 'stall' }).url)).body.getReader();
  expect((await stalled.read()).value).toHaveLength(1);
  await stalled.cancel();
});
