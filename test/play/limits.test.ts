import { describe, expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, labels, openTable, text } from '../support/table.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe('each limit has a clear refusal', () => {
  test('names of 80 characters, however they are encoded', async () => {
    const { ana } = await openTable();
    const longest = '🧿'.repeat(80);
    expect(text(await ana.command('aid roll', { artifact: longest, int: 10 }))).toContain(longest);
    const [{ value }] = (await ana.autocomplete('artifact show', 'artifact', { artifact: '' })).choices;
    expect(text(await ana.command('artifact show', { artifact: value }))).toContain(longest);
    expectRefusal(await ana.command('aid roll', { artifact: 'x'.repeat(81), int: 10 }), /1 to 80 characters/);
  });

  test.each([
    ['texts of 1,000 characters', { truth: 'x'.repeat(1000) }, { truth: 'x'.repeat(1001) }, /at most 1,000/],
    ['dice of 100d1000', { weapon: '100d1000' }, { weapon: '100d1001' }, /100d1000/],
  ])('%s', async (_, most, tooMuch, cause) => {
    const table = await openTable();
    await table.prepare({ ...BOX, ...most });
    expectRefusal(await table.upload(table.gm, 'artifact import', JSON.stringify({ ...BOX, ...tooMuch })), cause);
  });

  test('lists of 20 entries', async () => {
    const { ana } = await openTable();
    const languages = (count) => many(count, (index) => `Tongue ${index}`).join(', ');
    expect(text(await ana.command('character set', { name: 'Ana', languages: languages(20) }))).toContain('Tongue 19');
    expectRefusal(await ana.command('character set', { name: 'Ana', languages: languages(21) }), /at most 20 entries/);
  });

  test('200 artifacts in a channel, all of which can be listed', async () => {
    const table = await openTable();
    await table.prepare(...many(200, (index) => ({ name: `${index} `.padEnd(80, '_'), game: 'exp' })));
    expectRefusal(await table.ana.command('aid roll', { artifact: 'More', int: 10 }), /holds 200/);
    expectRefusal(await table.gm.command('artifact create', { name: 'More', game: 'exp' }), /holds 200/);
    expectRefusal(await table.upload(table.gm, 'artifact import', JSON.stringify(BOX)), /holds 200/);

    const listed = [];
    for (let page = await table.ana.command('artifact list'); ; page = await table.ana.click(page.message, 'Next')) {
      listed.push(...text(page).match(/\d+ _/g));
      if (!labels(page).includes('Next')) break;
    }
    expect(new Set(listed).size).toBe(200);
  });

  test('a channel full of hidden artifacts looks empty to players', async () => {
    const table = await openTable();
    await table.prepare(...many(200, (index) => ({ name: `Thing ${index}`, game: 'exp', revealed: false })));
    expect((await table.ana.command('aid roll', { artifact: 'Box', int: 10 })).message.ephemeral).toBe(false);
  });

  test('50 characters for a user in a server', async () => {
    const { ana, bo } = await openTable();
    for (const name of many(50, (index) => `${index} `.padEnd(80, 'x'))) await ana.command('character set', { name });
    expectRefusal(await ana.command('character set', { name: 'More' }), /50 characters/);
    expect(text(await ana.command('character list')).match(/\d+ x/g)).toHaveLength(50);
    expect(text(await bo.command('character set', { name: 'More' }))).toContain('A new character');
  });

  test('10,000 rolls on an artifact, all of which are in its history', async () => {
    const table = await openTable();
    await table.prepare(BOX);
    let { message } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
    message = await (await table.gm.command('gm set', { artifact: 'Box', circle: 'D', activations: 0 })).followUp();
    for (let runs = 0; runs < 100; runs++) {
      await table.dice('5 1 '.repeat(100));
      ({ message } = await table.ana.click(message, 'Keep rolling'));
    }
    expectRefusal(await table.ana.click(message, 'Roll'), /10,000 rolls/);
    expect(await table.rolls('Box')).toHaveLength(10_000);
    expect(fileText(await (await table.ana.command('artifact history', { artifact: 'Box' })).settled())).toContain(
      '### 10001.',
    );
  });
});

describe('with every name and text at its longest, every card fits', () => {
  const longest = (length, tag = '') => tag.padEnd(length, '*');
  const list = (tag) => many(20, (index) => longest(1000, `${tag}${index}`));
  const [artifact, character] = [longest(80, 'Box'), longest(80, 'Ana')];

  async function openEveryView({ gm, ana }, card) {
    const views = [
      await gm.click(card, 'GM view'),
      await gm.command('artifact edit', { artifact }),
      await ana.command('artifact show', { artifact }),
      await gm.command('gm inbox'),
    ];
    for (const view of views) expect(view.type).toBe(4);
  }

  test('through 200 flowchart steps', async () => {
    const table = await openTable();
    const texts = Object.fromEntries(
      ['description', 'use', 'truth', 'activation'].map((field) => [field, longest(1000)]),
    );
    const circles = Object.fromEntries([...'ABCDEF'].map((circle) => [circle, longest(1000)]));
    await table.prepare({
      name: artifact,
      game: 'exp',
      ...texts,
      circles,
      weapon: '100d1000',
      'discharge-identifies': false,
      durability: 'indestructible',
    });
    await table.ana.command('character set', { name: character, int: 10 });
    let card = await table.ana.command('aid roll', { artifact });
    for (let steps = 0; steps < 200; steps++) {
      if (!labels(card).includes('Roll')) {
        await openEveryView(table, card.message);
        await table.gm.command('gm reset', { artifact });
      }
      card = await (labels(card).includes('Roll')
        ? table.ana.click(card.message, 'Roll')
        : table.ana.command('aid roll', { artifact }));
      expect(card.message.files).toHaveLength(1);
    }
  });

  test('through every GURPS row', async () => {
    const table = await openTable();
    const skill = longest(80, 'Zap');
    const texts = Object.fromEntries(
      ['description', 'truth', 'primary', 'effect', 'serendipity'].map((field) => [field, longest(1000)]),
    );
    const lists = Object.fromEntries(
      ['secondary', 'controls', 'clues', 'false-theories'].map((field) => [field, list(field)]),
    );
    await table.prepare({ ...ROD, name: artifact, ...texts, ...lists, 'only-skills': [skill] });
    await table.ana.command('character set', { name: character });
    for (let row = 20; row >= 0; row--) {
      await table.gm.command('gm force', { artifact, character, row });
      const { message } = await table.ana.command('enigma try', { artifact, skill, level: 10 });
      await openEveryView(table, row === 20 ? message : (await table.ana.click(message, 'Carry on')).message);
    }
  });
});

test.each(['@everyone', '<@&1>', '**x', '[a](https://example.com)', '<svg>&'])(
  'an artifact named %s is shown as typed, and pings nobody',
  async (artifact) => {
    const table = await openTable();
    await table.ana.command('character set', { name: artifact });
    const roll = await table.ana.command('aid roll', { artifact, int: 10 });
    const show = await table.ana.command('artifact show', { artifact });
    const refusal = await table.ana.command('enigma try', { artifact, skill: 'Guns' });
    const markdown = fileText(await table.ana.command('artifact history', { artifact }));

    expect(roll.message.embeds[0].author.name).toBe(`${artifact} · ${artifact}`);
    for (const shown of [
      show.message.embeds[0].title,
      refusal.message.content.split(' is played')[0],
      markdown.split('\n')[0].slice(2),
    ]) {
      expect(shown.replace(/\\(.)/g, '$1')).toBe(artifact);
      expect(shown.replace(/\\./g, '')).not.toMatch(/[*[<]|@everyone|:\/\//);
    }
    expect((await table.history(artifact)).artifact.name).toBe(artifact);
    for (const { pinged } of table.discord.messages) expect(pinged).toEqual({ users: [], roles: [], everyone: false });
  },
);
