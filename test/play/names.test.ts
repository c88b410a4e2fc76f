import { describe, expect, test } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { foundryRows, foundrySheet, gcsSheet } from '../support/sheets.ts';
import { inputsOf, labels, openForm, openTable, text } from '../support/table.ts';

/** Ana at a device that only these skills fit, with dice that spare it whatever she tries. */
async function listing(only, sheet = {}, fields = {}) {
  const table = await openTable();
  await table.prepare({ ...ROD, 'only-skills': only, indestructible: true, ...fields });
  await table.ana.command('character set', { name: 'Ana', ...sheet });
  await table.dice(`${EVEN} 3 4 4`);
  const attempt = (skill, more = {}) => table.ana.command('enigma try', { artifact: 'Rod', skill, ...more });
  const rolled = async () =>
    (await table.rolls('Rod')).map(({ skill, roll, basis, appropriate }) => ({
      skill,
      level: roll.level,
      basis,
      appropriate,
    }));
  return { ...table, attempt, rolled };
}

const sheetOf = ({ db }) => JSON.parse(db.prepare('SELECT sheet FROM characters').pluck().get());
const skillsOf = (table) => (sheetOf(table).skills ?? []).map(({ name, level }) => `${name} ${level}`);

describe('a default', () => {
  test.each([
    ['Guns (Rifle) 16', 'Guns (Pistol)', 14, 'Guns (Rifle)', -2],
    ['Chemistry (Analytical) 14', 'Chemistry', 12, 'Chemistry (Analytical)', -2],
    ['Physician 13, Veterinary 15', 'First Aid', 13, 'Physician', 0],
    ['Guns 9', 'Survival (Jungle)', 5, 'Per', -5],
    ['Guns 9', 'Smith', 5, 'IQ', -5],
    ['Guns 9', 'Geography', 4, 'IQ', -6],
    ['Guns 9', 'Area Knowledge (Mars)', 6, 'IQ', -4],
  ])('with %s, for %s, is %i', async (skills, skill, level, from, modifier) => {
    const table = await listing(['Guns'], { skills });
    const question = await table.attempt(skill);
    const source = modifier ? `${from}−${-modifier}` : from;
    expect(labels(question)[0]).toBe(`Roll at default (${source} = ${level})`);
    expect(text(await table.ana.click(question.message, 'Roll at default'))).toContain(`(default, ${source})`);
    expect(await table.rolled()).toMatchObject([{ skill, level, basis: { from, modifier } }]);
    expect(skillsOf(table).join(', ')).toBe(skills);
  });

  test('that only one speciality has is offered under that speciality', async () => {
    const { ana, attempt, rolled } = await listing(['Beam Weapons (Rifle)'], { skills: 'Guns (Pistol) 16' });
    await ana.click((await attempt('Beam Weapons')).message, 'Roll Beam Weapons (Pistol)');
    expect(await rolled()).toMatchObject([{ skill: 'Beam Weapons (Pistol)', level: 12, appropriate: false }]);
  });
});

describe('a skill’s name', () => {
  test('in initials is her own skill', async () => {
    const { attempt, rolled } = await listing(['Guns'], { skills: 'Guns (Submachine Gun) 15' });
    await attempt('Guns (SMG)');
    expect(await rolled()).toMatchObject([{ skill: 'Guns (Submachine Gun)', level: 15 }]);
  });

  test('with a speciality of her own rolls unasked against a list of whole skills', async () => {
    const { attempt, rolled } = await listing(['Engineer'], { skills: 'Engineer (Gadgets) 12' });
    await attempt('Engineer (Gadgets)');
    expect(await rolled()).toMatchObject([{ skill: 'Engineer (Gadgets)', appropriate: true }]);
  });

  test.each([
    ['Yes, Mechanic', 'Mechanic 15'],
    ['Keep Mechanik', 'Mechanik 15'],
  ])('that may be a slip is asked about before it is saved, and %s saves %s', async (answer, saved) => {
    const table = await listing(['Guns']);
    const question = await table.ana.command('character set', { skills: 'Guns 9, Mechanik 15' });
    expect(skillsOf(table)).toEqual([]);
    await table.ana.click(question.message, answer);
    await table.ana.command('character set', { skills: saved.replace('15', '16') });
    expect(skillsOf(table)).toEqual(['Guns 9', saved.replace('15', '16')]);
  });

  test('that is part of one of hers is asked about', async () => {
    const table = await listing(undefined, { skills: 'Computer Operation 13' });
    const question = await table.attempt('Computer', { artifact: 'Lamp' });
    expect(text(await table.ana.click(question.message, 'Yes, Computer Operation'))).toContain(
      'Computer Operation 13:',
    );
    expect(skillsOf(table)).toEqual(['Computer Operation 13']);
  });

  test('that she has both plain and with a speciality is asked about, though not on Try again', async () => {
    const { ana, attempt, rolled, upload } = await listing(['Guns'], { skills: 'Guns 12' });
    await upload(
      ana,
      'character import',
      gcsSheet({ name: 'Ana', skills: [{ name: 'Guns', specialization: 'Pistol', level: 17 }] }),
    );
    const question = await attempt('Guns');
    expect(labels(question)).toEqual(['Guns 12', 'Guns (Pistol) 17', 'Cancel']);
    await ana.click((await ana.click(question.message, 'Guns 12')).message, 'Try again');
    expect((await rolled()).map(({ level }) => level)).toEqual([12, 12]);
  });

  test.each([
    ['إسعاف ١١، سلاح ۱۲', ['إسعاف 11', 'سلاح 12']],
    ['चिकित्सा १३؛ ปืน ๙', ['चिकित्सा 13', 'ปืน 9']],
  ])('is read beside any script’s digits and commas: %s', async (skills, saved) => {
    expect(skillsOf(await listing(['Guns'], { skills }))).toEqual(saved);
  });
});

describe('a doubtful entry in a GM’s list', () => {
  const listOf = ({ db }) =>
    JSON.parse(db.prepare(`SELECT fields -> 'only-skills' FROM definitions`).pluck().get() ?? null);

  test.each([
    ['Guns (any pistol)', 'Yes, Guns (Pistol)', 'Guns (Pistol)', false],
    ['Guns (any pistol)', 'Yes, Guns', 'Guns', true],
    ['Gnus', 'Yes, Guns', 'Guns', true],
    ['Gnus', 'Keep Gnus', 'Gnus', false],
  ])('%s is asked about on saving a form, and %s saves %s', async (typed, answer, saved, appropriate) => {
    const table = await listing(['Traps'], { skills: 'Guns (Rifle) 12' });
    const save = async (entries) =>
      table.gm.submit(await openForm(table.gm, 'Rod', 'Difficulty'), { 'only-skills': entries });
    const question = await save(`Traps\n${typed}`);
    expect(listOf(table)).toEqual(['Traps']);
    await table.gm.click(question.message, answer);
    await save(`${saved}\nLaw`);
    expect(listOf(table)).toEqual([saved, 'Law']);
    await table.attempt('Guns (Rifle)');
    expect(await table.rolled()).toMatchObject([{ appropriate }]);
  });

  test('is asked about once in a file, however many artifacts have it', async () => {
    const table = await openTable();
    const artifacts = ['Rod', 'Orb'].map((name) => ({ name, game: 'gurps', 'only-skills': ['Frist Aid', 'Xenotech'] }));
    const question = await table.upload(table.gm, 'artifact import', JSON.stringify({ artifacts }));
    expect(listOf(table)).toBeNull();
    await (await table.gm.click(question.message, 'Yes, First Aid')).settled();
    expect(listOf(table)).toEqual(['First Aid', 'Xenotech']);
  });
});

test('the last of the list and the rulings that matches a skill wins', async () => {
  const { gm, attempt, rolled } = await listing(['Guns (Rifle)'], { skills: 'Guns (Pistol) 10' });
  for (const [skill, fits] of [
    ['Guns (Pistol)', true],
    ['Guns', false],
  ])
    await gm.command('gm rule', { artifact: 'Rod', skill, fits });
  await attempt('Guns (Pistol)');
  expect(await rolled()).toMatchObject([{ appropriate: false }]);
});

describe('the approach form', () => {
  async function opened(sheet) {
    const table = await listing(['Guns'], sheet, { 'suggested-skills': ['Guns (Pistol)', 'Alchemy'] });
    const card = await table.ana.command('artifact show', { artifact: 'Rod' });
    return { ...table, form: await table.ana.click(card.message, 'My turn') };
  }

  test('has one list, in which a default is rolled as shown', async () => {
    const { ana, form, rolled } = await opened({ skills: 'Traps 9, Guns (Rifle) 16' });
    expect(inputsOf(form).filter((id) => /skill|level/.test(id))).toEqual(['known-skill', 'skill']);
    expect(form.modal.components[0].component.options.map(({ label }) => label)).toEqual([
      'Guns (Pistol) 14 (default, Guns (Rifle)−2)',
      'Alchemy',
      'Guns (Rifle) 16',
      'Traps 9',
    ]);
    await ana.submit(form, { 'known-skill': 'Guns (Pistol)' });
    expect(await rolled()).toMatchObject([{ skill: 'Guns (Pistol)', level: 14 }]);
  });

  test('has one box, which takes a level and wins over the list', async () => {
    const { ana, form, rolled } = await opened({});
    await ana.submit(form, { 'known-skill': 'Alchemy', skill: 'Traps 12' });
    expect(await rolled()).toMatchObject([{ skill: 'Traps', level: 12 }]);
  });
});

test.each([
  ['Felt rhinoceros', 'Felt'],
  ['Humming box', 'the Humming box'],
  ['Ёж', 'Еж'],
  ['Ёж в тумане', 'Еж'],
])('beside %s, the artifact %s is asked about before one is started', async (name, typed) => {
  const { ana, db } = await openTable();
  await ana.command('enigma try', { artifact: name, skill: 'Guns 12' });
  const answer = await ana.command('enigma try', { artifact: typed, skill: 'Guns 12' });
  expect(labels(answer)).toEqual([`Yes, ${name}`, `No, start ${typed}`, 'Cancel']);
  expect(db.prepare('SELECT name FROM artifacts').pluck().all()).toEqual([name]);
});

describe('a character', () => {
  async function playing(...names) {
    const table = await openTable();
    for (const name of names) await table.ana.command('character set', { name });
    const whoRolls = async ({ ana, rolls }) => {
      await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns 12' });
      return (await rolls('Orb'))[0].character;
    };
    return { ...table, whoRolls };
  }

  test('is found by part of their name, if it is nobody else’s', async () => {
    const table = await playing('Erdobert Rockhand', 'Mira Rockhand');
    await table.ana.command('character use', { name: 'Erdobert' });
    expect(text(await table.ana.command('character use', { name: 'Rockhand' }))).toContain('could be');
    expect(await table.whoRolls(table)).toBe('Erdobert Rockhand');
  });

  test('who is active in a channel is so in its threads', async () => {
    const table = await playing('Mira', 'Newest');
    await table.ana.command('character use', { name: 'Mira' });
    expect(await table.whoRolls(table.channel({ type: 11, parentId: table.channelId }))).toBe('Mira');
  });

  test('is told from a namesake in a GM’s list, even by a retyped label', async () => {
    const { gm, ana, bo } = await openTable();
    await gm.command('gm claim');
    await ana.command('character set', { name: 'Sam', iq: 12 });
    await bo.command('character set', { name: 'Sam', iq: 14 });
    const { choices } = await gm.autocomplete('character show', 'name', { name: 'sam' });
    const iqIn = (words) => /IQ (\d+)/.exec(words)[1];
    expect(choices.map(({ name }) => iqIn(name)).sort()).toEqual(['12', '14']);
    for (const { name, value } of choices)
      for (const given of [value, name])
        expect(iqIn(text(await gm.command('character show', { name: given })))).toBe(iqIn(name));
  });
});

test('a Foundry actor’s untidy rows are read, and its spells named as skipped', async () => {
  const table = await openTable();
  const actor = JSON.parse(foundrySheet({ name: 'Ana' }));
  Object.assign(actor.system, {
    skills: foundryRows({
      name: 'Judo',
      import: 12,
      contains: foundryRows({ name: 'Arm Lock', type: 'Tech/A', import: 13 }),
    }),
    ads: foundryRows(
      { name: 'Languages: Erse, Latin, and Greek (Spoken)' },
      { name: 'Gadgeteer', notes: 'Quick [IQ-2]' },
    ),
    spells: foundryRows({ name: 'Fire', contains: foundryRows({ name: 'Ignite Fire', import: 13 }) }),
  });
  const card = await table.upload(table.ana, 'character import', JSON.stringify(actor));
  expect(sheetOf(table)).toMatchObject({
    skills: [{ name: 'Judo', level: 12 }],
    languages: ['Erse', 'Latin'],
    gadgeteer: 'quick',
  });
  expect(text(card)).toMatch(/Skipped.*spells\nIgnite Fire\n/);
});
