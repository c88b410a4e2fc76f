import { expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { foundrySheet, foundryRows as rows } from '../support/sheets.ts';

const { system, ...actor } = JSON.parse(foundrySheet({ name: 'Zoë' }));
const read = (fields, under = 'system') =>
  readCharacterSheet(Buffer.from(JSON.stringify({ ...actor, [under]: { ...system, ...fields } })));

test.each(['system', 'data'])('finds the sheet under `%s`, with numbers as text', (under) => {
  const attributes = { IQ: { value: '12', import: 11 }, DX: { import: '13' } };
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

test.each([
  [{ name: 'Gadgeteer', notes: 'Quick with a spanner  [Clockwork]' }, { gadgeteer: 'yes' }],
  [{ name: 'Gadgeteer', notes: 'Invents things  [Clockwork; Quick]' }, { gadgeteer: 'quick' }],
  [{ name: 'Gadgeteer 2' }, { gadgeteer: 'quick' }],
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
