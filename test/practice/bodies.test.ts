import { Routes } from 'discord.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkBody } from '../support/openapi.ts';
import {
  button,
  choices,
  label,
  modal,
  row,
  scriptedBot,
  select,
  startScriptedBot,
  textInput,
} from './scripted-bot.ts';

const MIB = 2 ** 20;
const V2 = 32768;
const text = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const embed = (fields) => ({ embeds: [fields] });
const rows = (...components) => ({ components: components.map((component) => row(component)) });
const display = (content) => ({ type: 10, content });

// Without the OpenAPI file, so that these show the loopback's own rules.
let bot;
beforeAll(async () => {
  bot = await startScriptedBot();
});
afterAll(() => bot.stop());

/** The error code with which a callback is refused, or its type once it is accepted. */
async function outcome(type, data, { files = undefined, act = undefined } = {}) {
  const { callback, pending } = await bot.receive(act);
  const code = await callback(type, data, files).then(
    () => undefined,
    (error) => error.code,
  );
  if (code) await expect(pending).rejects.toThrow(String(code));
  return code ?? (await pending).type;
}

describe('messages', () => {
  test.each([
    ['content', 2000, (n) => ({ content: text(n) })],
    ['content in emoji', 2000, (n) => ({ content: '🎲'.repeat(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    ['a title', 256, (n) => embed({ title: text(n) })],
    ['a description', 4096, (n) => embed({ description: text(n) })],
    ['a footer', 2048, (n) => embed({ footer: { text: text(n) } })],
    ['an author', 256, (n) => embed({ author: { name: text(n) } })],
    ['fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
    ["a field's name", 256, (n) => embed({ fields: [{ name: text(n), value: 'v' }] })],
    ["a field's value", 1024, (n) => embed({ fields: [{ name: 'n', value: text(n) }] })],
    ['all embeds together', 6000, (n) => ({ embeds: [{ description: text(3000) }, { description: text(n - 3000) }] })],
    ['rows', 5, (n) => rows(...many(n, button))],
    ['buttons in a row', 5, (n) => ({ components: [row(...many(n, button))] })],
    ['a custom id', 100, (n) => rows(button(text(n)))],
    ["a button's label", 80, (n) => rows(button('a', { label: text(n) }))],
    ['options', 25, (n) => rows(select(many(n, String)))],
    ["an option's value", 100, (n) => rows(select([text(n)]))],
    ['a placeholder', 150, (n) => rows(select(['a'], { placeholder: text(n) }))],
    ['max_values of two options', 2, (n) => rows(select(['a', 'b'], { max_values: n }))],
  ])('the limit on %s is %i', async (_, limit, make) => {
    expect([await outcome(4, make(limit)), await outcome(4, make(limit + 1))]).toEqual([4, 50035]);
  });

  test.each([
    ['nothing in it', { content: ' ' }, 50006],
    ['an empty embed', embed({}), 50035],
    ['an empty field', embed({ fields: [{ name: 'n', value: '' }] }), 50035],
    ['a dangling attachment://', embed({ image: { url: 'attachment://chart.png' } }), 50035],
    ['an attachment that was not uploaded', { content: 'a', attachments: [{ id: '0' }] }, 50035],
    ['users both parsed and listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }, 50035],
    ['a repeated custom id', rows(button('a'), button('a')), 50035],
    ['a repeated option value', rows(select(['a', 'a'])), 50035],
    ['a select that shares its row', { components: [row(select(['a']), button('b'))] }, 50035],
    ['an empty row', { components: [row()] }, 50035],
    ['a button outside a row', { components: [button('a')] }, 50035],
    ['a button with no id', rows(button(undefined)), 50035],
    ['a link button, which Curio never sends', rows(button(undefined, { style: 5, url: 'https://a.test' })), 50035],
    ['an emoji, which Curio never puts on a button', rows(button('a', { emoji: { name: '🎲' } })), 50035],
    ['Components V2, which Curio never sends', { flags: V2, components: [display('b')] }, 50035],
    ['a flag that only Discord sets', { content: 'a', flags: 1 }, 50035],
    ['embeds that are not a list', { embeds: 3 }, 50035],
  ])('a message with %s is refused', async (_, data, code) => {
    expect(await outcome(4, data)).toBe(code);
  });

  test.each(['image', 'thumbnail'])('an embed’s %s may be a web address, and nothing else', async (place) => {
    const showing = (url) => outcome(4, embed({ [place]: { url } }));
    expect([await showing('https://a.test/orb.png'), await showing('orb.png')]).toEqual([4, 50035]);
  });

  test.each([
    ['10 MiB', [10 * MIB], 4],
    ['a byte more', [10 * MIB + 1], 40005],
    ['27 MiB in all', [9 * MIB, 9 * MIB, 9 * MIB], 40005],
    ['ten in number', many(10, () => 1), 4],
    ['eleven in number', many(11, () => 1), 50035],
  ])('files of %s', async (_, sizes, expected) => {
    const files = sizes.map((size, index) => ({ name: `${index}.bin`, data: Buffer.alloc(size) }));
    expect(await outcome(4, {}, { files })).toBe(expected);
  });

  test.each([
    ['chart.png', 4],
    ['chart.svg', 50035],
  ])('an embed that shows %s', async (name, expected) => {
    const files = [{ name, data: Buffer.from('picture') }];
    expect(await outcome(4, embed({ image: { url: `attachment://${name}` } }), { files })).toBe(expected);
  });
});

describe('modals', () => {
  const oneInput = (more) => modal(label(textInput('a', more)));

  test.each([
    ['a title', 45, (n) => ({ ...oneInput({}), title: text(n) })],
    ['a custom id', 100, (n) => ({ ...oneInput({}), custom_id: text(n) })],
    ['parts', 5, (n) => modal(...many(n, (id) => label(textInput(id))))],
    ['a label', 45, (n) => modal(label(textInput('a'), { label: text(n) }))],
    ["a label's description", 100, (n) => modal(label(textInput('a'), { description: text(n) }))],
    ['a value', 4000, (n) => oneInput({ value: text(n) })],
    ['a value under max_length', 80, (n) => oneInput({ value: text(n), max_length: 80 })],
    ['a placeholder', 100, (n) => oneInput({ placeholder: text(n) })],
    ['radio buttons', 10, (n) => modal(label(choices(21, many(n, String))))],
    ['checkboxes', 10, (n) => modal(label(choices(22, many(n, String))))],
    ['files', 10, (n) => modal(label({ type: 19, custom_id: 'a', max_values: n }))],
  ])('the limit on %s is %i', async (_, limit, make) => {
    expect([await outcome(9, make(limit)), await outcome(9, make(limit + 1))]).toEqual([9, 50035]);
  });

  test.each([
    ['no parts', modal()],
    ['a repeated id', modal(label(textInput('a')), label(textInput('a')))],
    ['a button', modal(label(button('a')))],
    ['an input with no label', modal(textInput('a'))],
    ['a disabled select', modal(label(select(['a'], { disabled: true })))],
    ['min_values 0 on a required select', modal(label(select(['a'], { min_values: 0 })))],
    ['one radio button', modal(label(choices(21, ['a'])))],
    ['more ticks wanted than there are boxes', modal(label(choices(22, ['a'], { min_values: 2 })))],
    ['a required checkbox', modal(label({ type: 23, custom_id: 'a', required: true }))],
    ['min_values 0 on a required upload', modal(label({ type: 19, custom_id: 'a', min_values: 0 }))],
    ['a menu of users, which Curio never sends', modal(label({ type: 5, custom_id: 'a' }))],
  ])('a modal with %s is refused', async (_, data) => {
    expect(await outcome(9, data)).toBe(50035);
  });
});

test.each([
  ['choices', 25, (n) => many(n, (name) => ({ name, value: name }))],
  ["a choice's name", 100, (n) => [{ name: text(n), value: 'v' }]],
  ["a choice's value", 100, (n) => [{ name: 'n', value: text(n) }]],
])('in an autocomplete the limit on %s is %i', async (_, limit, make) => {
  const answer = (n) => outcome(8, { choices: make(n) }, { act: () => bot.seat.autocomplete('box open', 'name') });
  expect([await answer(limit), await answer(limit + 1)]).toEqual([8, 50035]);
});

describe('command definitions', () => {
  const command = (name, more = {}) => ({ name, description: 'd', ...more });
  const option = (name, more = {}) => command(name, { type: 3, ...more });
  const withOptions = (...list) => [command('c', { options: list })];
  const choices = (count, length = 1) => many(count, (name) => ({ name, value: text(length) }));
  const put = ({ client }, body) => client.rest.put(Routes.applicationCommands(client.application.id), { body });

  test.each([
    ['a capital in a name', [command('Roll')], 'not a valid name'],
    ['a space in a name', [command('a b')], 'not a valid name'],
    ['a name of 33', [command(text(33))], 'not a valid name'],
    ['no description', [{ name: 'c' }], 'description of c is required'],
    ['a description of 101', [command('c', { description: text(101) })], 'description of c must be'],
    ['a repeated command', [command('c'), command('c')], 'unique'],
    ['101 commands', many(101, command), 'number of commands'],
    ['a context menu', [command('c', { type: 2 })], 'not a slash command'],
    ['a repeated option', withOptions(option('a'), option('a')), 'unique'],
    ['26 options', withOptions(...many(26, option)), 'number of options'],
    ['26 choices', withOptions(option('a', { choices: choices(26) })), 'number of choices'],
    ['required after optional', withOptions(option('a'), option('b', { required: true })), 'follows an optional'],
    ['choices with autocomplete', withOptions(option('a', { choices: choices(1), autocomplete: true })), 'both'],
    ['an option beside a subcommand', withOptions(option('a', { type: 1 }), option('b')), 'mixes'],
    ['nested subcommands', withOptions(option('a', { type: 1, options: [option('b', { type: 1 })] })), 'too deeply'],
    ['over 8,000 in all', withOptions(...many(4, (name) => option(name, { choices: choices(25, 100) }))), 'total text'],
  ])('%s is refused', async (_, body, reason) => {
    await expect(put(bot, body)).rejects.toMatchObject({ code: 50035, message: expect.stringContaining(reason) });
  });

  test('they come back with ids, and with defaults added or dropped', async () => {
    const own = await scriptedBot({ checkBody });
    const body = withOptions(option('a', { required: false, choices: [] }));
    const [first] = await put(own, body);
    expect(first).toMatchObject({ type: 1, nsfw: false, integration_types: [0], default_member_permissions: null });
    expect(first.options).toEqual([option('a')]);
    expect(await put(own, body)).toEqual([first]);
    const [changed] = await put(own, withOptions(option('b')));
    expect([changed.id === first.id, changed.version === first.version]).toEqual([true, false]);
  });
});

test.skipIf(!checkBody)("Discord's own schema refuses what the loopback's rules do not cover", async () => {
  const { callback } = await (await scriptedBot({ checkBody })).receive();
  await expect(callback(4, { content: 'a', allowed_mentions: { parse: ['nobody'] } })).rejects.toMatchObject({
    code: 50035,
  });
});
