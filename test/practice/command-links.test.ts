import { expect, test } from 'vitest';
import { catalog } from '../../commands/index.ts';
import { notice } from '../../src/cards/message.ts';
import { plain } from '../../src/cards/text.ts';
import { commandLinker } from '../../src/discord/command-links.ts';
import { openTable, text } from '../support/table.ts';
import { scriptedBot } from './scripted-bot.ts';

const link = commandLinker(catalog.commands, new Map(Object.entries({ gm: '1', help: '2' })));
const card = (words) => ({ content: words, embed: { description: words, fields: [{ name: 'A', value: words }] } });

test('a card and a notice link to the commands as they were registered', async () => {
  const { ana, discord } = await openTable();
  const { id } = discord.commands.find(({ name }) => name === 'artifact');
  for (const path of ['help', 'artifact list']) {
    const reply = await ana.command(path);
    expect(JSON.stringify(reply.message)).toContain(`</artifact discover:${id}>`);
    expect(text(reply)).toMatch(/\/artifact discover[ ,.]/);
  }
});

test('every part of a card that draws Markdown gets its links', () => {
  expect(link(card('`/gm undo` or `/help`'))).toEqual(card('</gm undo:1> or </help:2>'));
  expect(link(notice('Use /gm undo, or /help.')).content).toBe('Use </gm undo:1>, or </help:2>.');
});

test.each([
  ["users' text", plain('Try /gm undo, `/gm undo`, \\`/help` or </help:2>')],
  ['an example with options', '`/gm time hours:2`'],
  ['a command that Discord has not taken yet', '`/privacy`'],
  ['a text with no room for a link', '`/help`'.padEnd(4096, '.')],
])('%s is left as it is', (_, words) => {
  expect(link(card(words))).toEqual(card(words));
});

test('so are a quotation in a notice, and a card that is full', () => {
  const full = { embed: { fields: Array(6).fill({ name: 'A', value: '`/help`'.padEnd(999, '.') }) } };
  for (const message of [notice('Nothing is called “a /help”.'), full]) expect(link(message)).toEqual(message);
});

test('the loopback reports a link that leads to no command', async () => {
  const { discord, post } = await scriptedBot();
  const [poke, box] = discord.commands.map(({ id }) => id);
  const dead = [`</poke:${box}>`, `</box:${box}>`, `</box shut:${box}>`];
  await post({ content: `</poke:${poke}> </box open:${box}> \\</poke:1>`, embeds: [{ description: dead.join(' ') }] });
  expect(discord.violations).toEqual(dead.map((each) => `${each} names no registered command`));
});
