import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { EVEN } from '../support/artifacts.ts';
import { gcaSheet, gcsSheet } from '../support/sheets.ts';
import { expectRefusal, labels, openTable, text } from '../support/table.ts';

const DOC = {
  name: 'Doc',
  iq: 13,
  tl: 8,
  skills: [{ name: 'Guns', specialization: 'Pistol', level: 14 }],
  traits: ['Danger Sense'],
};
const roller = async (seat, values = {}) =>
  (await seat.command('aid roll', { artifact: 'Box', int: 10, ...values })).message.embeds[0].author.name.split(
    ' · ',
  )[0];

async function wholeSheet(seat) {
  let page = await seat.command('character show');
  let all = text(page);
  while (labels(page).includes('Next')) {
    page = await seat.click(page.message, 'Next');
    all += `\n${text(page)}`;
  }
  return all;
}

describe('the active character', () => {
  test('is the one last set, chosen or rolled for in that channel, or else the newest', async () => {
    const table = await openTable();
    const { ana } = table;
    await ana.command('character set', { name: 'First' });
    await ana.command('character set', { name: 'Second' });
    expect(await roller(ana)).toBe('Second');
    await ana.command('character use', { name: 'first' });
    expect(await roller(ana)).toBe('First');
    expect(await roller(table.channel().ana)).toBe('Second');
    await roller(ana, { character: 'Second' });
    expect(text(await ana.command('character list'))).toContain('Second (active here)');
    expect(await roller(table.channel({}, snowflake()).ana)).toBe('Ana');
  });

  test('a GM keeps NPCs and may act for anyone who plays here; a player may not', async () => {
    const { gm, ana, bo } = await openTable();
    await gm.command('gm claim');
    await gm.command('character set', { name: 'Butler' });
    await roller(ana);
    expect(await roller(gm, { character: 'Ana' })).toBe('Ana');
    expect(await roller(gm)).toBe('Butler');
    expectRefusal(await bo.command('aid roll', { artifact: 'Box', character: 'Ana' }), /no character called Ana/);
    expectRefusal(await gm.command('character delete', { name: 'Ana' }), /no character called Ana/);
    expect((await bo.autocomplete('aid roll', 'character', { character: '' })).choices).toEqual([]);
  });
});

test.each([
  ["O'Neil", 'o’neil', 'ONeil'],
  ['Zoë', 'zoe', 'Zoa'],
  ['Май', 'МАЙ', 'Маи'],
  ['がんこ', 'がんこ', 'かんこ'],
  ['🧿🔮', '🧿 🔮', '🔮🧿'],
])('%s is found as %s, and is not %s', async (name, typed, another) => {
  const { ana } = await openTable();
  await ana.command('character set', { name });
  await ana.click((await ana.command('character set', { name: another })).message, 'No');
  expect(await roller(ana, { character: typed })).toBe(name);
  expect(text(await ana.command('character list'))).toContain('2 characters');
});

test('/character set changes only what is given, and level 0 removes a skill', async () => {
  const { ana } = await openTable();
  await ana.command('character set', {
    name: 'Ana',
    iq: 12,
    int: 14,
    skills: 'Guns 12, First Aid-11; Stealth: 9',
    languages: 'Latin',
  });
  const card = text(
    await ana.command('character set', { name: 'ana', skills: 'guns 13, Stealth 0', languages: 'none' }),
  );
  expect(card).toMatch(/IQ 12 · 2 skills.*INT 14\n\nFirst Aid 11\nGuns 13\n\/character/s);
});

test('a deleted character’s rolls stay in history, without its name', async () => {
  const table = await openTable();
  await table.ana.command('character set', { name: 'Zebedee' });
  const { message: card } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  await table.ana.click((await table.ana.command('character delete', { name: 'Zebedee' })).message, 'Delete');
  expect(await table.rolls('Box')).toMatchObject([{ character: null }]);
  expect(JSON.stringify(table.stored())).not.toContain('Zebedee');
  expectRefusal(await table.ana.click(card, 'Roll'), /has been deleted/);
});

describe('/character import', () => {
  test.each([
    ['GCS', gcsSheet],
    ['GCA', gcaSheet],
  ])('with a %s sheet, however it was saved, a player never types a number', async (_, write) => {
    const table = await openTable();
    const clean = text(await table.upload(table.ana, 'character import', write(DOC)));
    expect(clean).toMatch(/Imported.*Doc.*IQ 13 · TL 8 · Danger Sense · 1 skill/s);
    const fromWindows = `\ufeff${write(DOC)
      .replace(/^\ufeff/, '')
      .replace(/\r?\n/g, '\r\n\r\n')}`;
    expect(text(await table.upload(table.bo, 'character import', fromWindows))).toBe(clean);

    const [choice] = (await table.ana.autocomplete('enigma try', 'skill', { skill: 'gu' })).choices;
    expect(choice).toEqual({ name: 'Guns (Pistol) │ 14', value: 'Guns (Pistol)' });
    for (const skill of [choice.value, choice.name]) {
      expect(text(await table.ana.command('enigma try', { artifact: `Orb ${skill.length}`, skill }))).toContain(
        'Guns (Pistol) 14:',
      );
    }
  });

  test('again updates the character, and keeps its progress and EXP numbers', async () => {
    const table = await openTable();
    await table.gm.command('gm claim');
    await table.ana.command('character set', { name: 'Doc', int: 15 });
    await table.upload(table.ana, 'character import', gcsSheet(DOC));
    await table.dice(`${EVEN} 2 2 1`);
    const { message } = await table.ana.command('enigma try', { artifact: 'Orb', skill: 'Guns' });
    const better = gcsSheet({ ...DOC, skills: [{ ...DOC.skills[0], level: 16 }] });
    expect(text(await table.upload(table.ana, 'character import', better))).toContain('INT 15');
    expect(text(await table.ana.click(message, 'Try again'))).toMatch(/Guns \(Pistol\) 16.*Attempt 2/s);
  });

  test('/character show lists every one of 1,000 skills', async () => {
    const table = await openTable();
    const skills = Array.from({ length: 1000 }, (_, index) => ({ name: `Lore ${index} `.padEnd(80, '*'), level: 12 }));
    await table.upload(table.ana, 'character import', gcsSheet({ ...DOC, skills }));
    expect(new Set((await wholeSheet(table.ana)).match(/Lore \d+/g)).size).toBe(1000);
  });

  test.each([
    ['a sheet with no computed levels', gcsSheet(DOC).replace(/"calc"/g, '"was"'), {}, /levels/],
    ['a picture', Buffer.from('89504e470d0a1a0a0000', 'hex'), {}, /picture/],
    ['a file said to be over 8 MiB', gcsSheet(DOC), { size: 8 * 1024 * 1024 + 1 }, /over 8 MiB/],
    ['a file that turns out to be over 8 MiB', ' '.repeat(8 * 1024 * 1024 + 1), { size: 10 }, /over 8 MiB/],
    ['a download that fails', gcsSheet(DOC), { fault: 404 }, /could not be downloaded.*404/],
    ['a download that stalls', gcsSheet(DOC), { fault: 'stall' }, /stalled/],
  ])('%s is refused, and changes nothing', async (_, content, options, cause) => {
    const table = await openTable();
    await table.ana.command('character set', { name: 'Doc', skills: 'Guns 9' });
    const before = table.stored();
    expectRefusal(await table.upload(table.ana, 'character import', content, options), cause);
    expect(table.stored()).toEqual(before);
  });
});

const realFile = (name) => packageFile('..', 'shared', 'data', 'characters', name);
const REAL = existsSync(realFile('expected.json'))
  ? Object.entries(JSON.parse(readFileSync(realFile('expected.json'), 'utf8')))
  : [];

describe.skipIf(REAL.length === 0)('real sheets', () => {
  test('each gives its values or its refusal', async () => {
    const table = await openTable();
    for (const [file, { name, iq, tl, traits, skills }] of REAL) {
      const reply = await table.upload(table.ana, 'character import', readFileSync(realFile(file)));
      if (skills[0].level === null) {
        expectRefusal(reply, /levels.*GCS/s);
        continue;
      }
      const sheet = await wholeSheet(table.ana);
      const techLevel = tl?.split('+').reduce((total, part) => total + Number(part), 0);
      const header = [`IQ ${iq}`, tl && `TL ${techLevel}`, traits.at(-1)].filter(Boolean).join(' · ');
      expect(sheet.replace(/ · (DX|HT|Per|Will) \d+/g, '')).toContain(`${name}\nGURPS: ${header} · `);
      for (const skill of skills) {
        expect(sheet).toContain(
          `${skill.name}${skill.specialization ? ` (${skill.specialization})` : ''} ${skill.level}`,
        );
      }
    }
  });
});

test('a skill is the same one with or without its tech level, unless two tech levels are named', async () => {
  const { ana } = await openTable();
  const set = async (skills) => text(await ana.command('character set', { name: 'Ana', skills }));
  await set('Guns/TL8 (Pistol) 12');
  await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns (Pistol)', level: 15 });
  expect(await set('Guns/TL5 (Pistol) 9')).toMatch(/2 skills.*TL5 \(Pistol\) 9\nGuns\/TL8 \(Pistol\) 15/s);
  expect(await set('Guns/TL5 (Pistol) 0, Guns (Pistol) 0')).toContain('Only default numbers');
  await set('Guns 12');
  expect(await set('Guns/TL5 9, Guns/TL8 14')).toMatch(/TL5 9\nGuns\/TL8 14/);
});

test('a form’s answer is for the character that it asked about, though another has since become active', async () => {
  const { ana } = await openTable();
  await ana.command('character set', { name: 'Doc', skills: 'Physics 14' });
  await ana.command('character set', { name: 'Mule' });
  const form = await ana.command('enigma try', { artifact: 'Orb', skill: 'Alchemy' });
  await ana.command('character set', { name: 'Doc', skills: 'Alchemy 15' });
  expect(text(await ana.submit(form, { level: '8' }))).toContain('Mule · Orb');
  expect(text(await ana.command('character show', { name: 'Doc' }))).toContain('Alchemy 15');
});

test('a form’s answer for a character that has since been deleted goes to no other', async () => {
  const { ana } = await openTable();
  await ana.command('character set', { name: 'Doc', skills: 'Alchemy 15' });
  await ana.command('character set', { name: 'Mule' });
  const form = await ana.command('enigma try', { artifact: 'Orb', skill: 'Alchemy' });
  await ana.click((await ana.command('character delete', { name: 'Mule' })).message, 'Delete');
  expectRefusal(await ana.submit(form, { level: '8' }), /no character called Mule/);
  expect(text(await ana.command('character show'))).toContain('Alchemy 15');
});
