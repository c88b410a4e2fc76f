import { expect, test } from 'vitest';
import { modal as drawn } from '../../src/cards/form.ts';
import { readRequest } from '../../src/discord/request.ts';
import { checkBody } from '../support/openapi.ts';
import { choices, label, modal, scriptedBot } from './scripted-bot.ts';

/** Shows a form, and gives a function that submits it: as discord.js reads that, and as Curio does. */
async function show(form) {
  const { discord, client, seat, receive } = await scriptedBot({ checkBody });
  const { callback, pending } = await receive();
  await callback(9, form);
  async function submit(values) {
    let request;
    client.once('raw', ({ d }) => {
      request = readRequest(d);
    });
    const { interaction } = await receive(async () => seat.submit(await pending, values));
    await interaction.reply('Done');
    return { fields: interaction.fields, request };
  }
  return { discord, submit };
}

test('discord.js reads what a seat ticks and uploads', async () => {
  const inputs = [
    choices(21, ['a', 'b']),
    choices(22, ['c', 'd', 'e']),
    { type: 23, custom_id: 'box' },
    { type: 19, custom_id: 'files', max_values: 2 },
  ];
  const { discord, submit } = await show(modal(...inputs.map((input) => label(input))));
  const files = ['one', 'two'].map((name) => discord.attach(name, name));
  const { fields } = await submit({ 'group-21': 'b', 'group-22': ['c', 'e'], box: true, files });
  expect(fields.getRadioGroup('group-21')).toBe('b');
  expect(fields.getCheckboxGroup('group-22')).toEqual(['c', 'e']);
  expect(fields.getCheckbox('box')).toBe(true);
  expect(await (await fetch(fields.getUploadedFiles('files').last().url)).text()).toBe('two');
});

const FLAG = { type: 'boolean' };
const oneOf = (count) => ({ type: 'string', enum: [...'abcde'].slice(0, count) });
const formOf = (...inputs) => drawn({ title: 'Form', inputs: inputs.map((each) => ({ label: 'A', ...each })) }, 'id');

test.each([
  ['an open yes-or-no', { schema: FLAG }, 21, 'yes', 'yes'],
  ['a yes', { schema: FLAG, value: 'yes' }, 23, false, 'no'],
  ['a no', { schema: FLAG, value: 'no' }, 23, true, 'yes'],
  ['a yes-or-no that needs an answer', { schema: FLAG, required: true }, 21, 'no', 'no'],
  ['a short choice', { schema: oneOf(4), required: true }, 21, 'd', 'd'],
  ['a short choice that may be emptied', { schema: oneOf(3), value: 'b' }, 21, '(blank)', ''],
  ['a choice of one', { schema: oneOf(1), required: true }, 3, 'a', 'a'],
  ['a long choice', { schema: oneOf(5), value: 'b' }, 3, 'e', 'e'],
])('%s comes back as it was offered, or as it was changed', async (_, input, type, given, read) => {
  const form = formOf({ id: 'a', ...input });
  expect(form.components[0].component.type).toBe(type);
  const { submit } = await show(form);
  expect((await submit({})).request.call.values).toEqual({ a: input.value ?? '' });
  expect((await submit({ a: given })).request.call.values).toEqual({ a: read });
});

test("a form's upload is read as a command's is, and may be left out", async () => {
  const { discord, submit } = await show(formOf({ id: 'sheet', schema: { type: 'object' }, isFile: true }));
  const sheet = discord.attach('mara.gcs', '{}');
  expect((await submit({ sheet })).request).toMatchObject({ call: { values: { sheet } }, uploadBytes: 2, typed: [] });
  expect((await submit({})).request.call.values).toEqual({ sheet: '' });
});
