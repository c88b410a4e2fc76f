import { expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { foundrySheet, foundryRows as rows } from '../support/sheets.ts';

const { system, ...actor } = JSON.parse(foundrySheet({ name: 'Zoë' }));
const read = (fields, under = 'system') =>
  readCharacterSheet(Buffer.from(JSON.stringify({ ...actor, [under]: { ...system, ...fields } })));

test.each(['system', 'data'])('finds the sheet under `%s`, with numbers as text', (under) => {
  const attributes = { IQ: { value: 10, import: '12' }, DX: { value: '13' } };
  expect(read({ attributes }, under)).toMatchObject({ name: 'Zoë', iq: 12, dx: 13 });
});

test('finds skills in open and folded containers, and leaves out containers and techniques', () => {
  const judo = {
    name: 'Judo',
    type: 'DX/H',
    import: '12',
    contains: rows({ name: 'Arm Lock', type: 'A', import: 13 }),
  };
  const skills = rows(
    { name: 'Combat', type: '', contains: rows({ name: 'Melee', collapsed: rows(judo) }) },
    { name: 'Kicking', type: 'Tech/H', import: 11 },
    { name: 'Typed in', level: 9 },
  );
  expect(read({ skills })).toMatchObject({
    skills: [
      { name: 'Judo', level: 12 },
      { name: 'Typed in', level: 9 },
    ],
    skipped: [],
  });
});

test('reads the skills of an actor that came from GCS', () => {
  const skills = rows(
    { name: 'Guns/TL8 (Pistol)', type: 'SKILL', import: 14, level: '' },
    { name: 'Kicking (Karate)', type: 'TECHNIQUE', import: 11 },
  );
  expect(read({ skills })).toMatchObject({ skills: [{ name: 'Guns/TL8 (Pistol)', level: 14 }], skipped: [] });
});

test('an actor with no table of skills is not taken for one with no skills', () => {
  expect(read({ skills: {} }).skills).toEqual([]);
  expect(() => read({ skills: undefined })).toThrow(/cannot find that Foundry actor’s skills/);
});

test.each([
  [{ name: 'Gadgeteer', notes: 'Quick with a spanner  [Clockwork]' }, { gadgeteer: 'yes' }],
  [{ name: 'Gadgeteer', notes: 'Invents things  [Clockwork; Quick]' }, { gadgeteer: 'quick' }],
  [{ name: 'Gadgeteer 2' }, { gadgeteer: 'quick' }],
  [{ name: 'Luck 3' }, { luck: 'ridiculous' }],
  [{ name: 'Mind', collapsed: rows({ name: 'Intuition' }) }, { intuition: true }],
  [{ name: 'Language: Erse', notes: '[Spoken (Broken)]' }, { languages: [] }],
  [{ name: 'Language: Erse', notes: '[Spoken (None); Written (Broken)]' }, { languages: ['Erse'] }],
])('reads the trait %j as %j', (trait, expected) => {
  expect(read({ ads: rows(trait) })).toMatchObject(expected);
});

test('reads the table of languages', () => {
  const languages = rows({ name: 'Erse', spoken: 'Native', written: 'None' }, { name: 'Latin', written: 'Broken' });
  expect(read({ languages }).languages).toEqual(['Latin']);
});
