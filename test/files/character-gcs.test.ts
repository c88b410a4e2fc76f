import { expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { gcsSheet } from '../support/sheets.ts';

const read = (fields) => readCharacterSheet(Buffer.from(JSON.stringify({ ...JSON.parse(gcsSheet()), ...fields })));
const languagesOf = (trait) => read({ traits: [{ id: 't1', ...trait }] }).languages;
const calc = { level: 12 };

test('takes the computed IQ, not the adjustment', () => {
  expect(read({ attributes: [{ attr_id: 'iq', adj: 1, calc: { value: 14 } }] }).iq).toBe(14);
});

test('finds skills inside containers, and leaves out containers, techniques and disabled rows', () => {
  const skills = [
    { id: 'S1', name: 'Combat', children: [{ id: 'S2', name: 'Melee', children: [{ id: 's1', name: 'Judo', calc }] }] },
    { id: 'S3', name: 'Empty', calc },
    { id: 'q1', name: 'Arm Lock', calc },
    { id: 's2', name: 'Flight', disabled: true, calc },
    { id: 's3', name: 'Surgery' },
  ];
  expect(read({ skills }).skills).toEqual([{ name: 'Judo', level: 12 }]);
});

test('imports a sheet whose only skill has no level', () => {
  const skills = [{ id: 's1', name: 'Surgery', calc: { rsl: '-' } }];
  expect(read({ skills })).toMatchObject({ skills: [], skipped: ['Surgery'] });
});

test('goes by `type` before version 5, and finds traits under `advantages` in version 2', () => {
  const sheet = read({
    type: 'character',
    version: 2,
    id: 'b5a7d386',
    traits: undefined,
    advantages: [
      { type: 'advantage_container', name: 'Danger Sense' },
      { type: 'advantage', name: 'Intuition' },
      { type: 'advantage', name: 'Language: Erse', modifiers: [{ name: 'Written', notes: 'None' }] },
    ],
    skills: [
      { type: 'skill', id: 'e83eb68b', name: 'Judo', calc },
      { type: 'technique', id: 'a28bccbe', name: 'Arm Lock', calc },
    ],
  });
  expect(sheet).toMatchObject({ dangerSense: false, intuition: true, languages: [], skills: [{ name: 'Judo' }] });
});

test.each([
  [{ name: 'Guns', specialization: '@Type@', replacements: { Type: 'Pistol' } }, 'Guns (Pistol)'],
  [{ name: 'Guns', specialization: '@Type|?|Rifle@', replacements: { 'Type|Rifle|?': 'Rifle' } }, 'Guns (Rifle)'],
  [{ name: '@Job@ Lore', replacements: { Job: '$& Tanner' } }, '$& Tanner Lore'],
  [{ name: 'Area Knowledge', specialization: '@Area@' }, 'Area Knowledge'],
  [{ name: 'Hobby Skill (@constructor@)' }, 'Hobby Skill'],
  [{ name: 'Biology', specialization: 'Earthlike', optional_specialization: 'Botany' }, 'Biology (Earthlike, Botany)'],
])('names the skill %j as %s', (row, name) => {
  expect(read({ skills: [{ id: 's1', ...row, calc }] }).skills).toEqual([{ name, level: 12 }]);
});

test('ignores a disabled trait, and everything in a disabled container', () => {
  const traits = [
    { id: 't1', name: 'Intuition', disabled: true },
    { id: 'T1', name: 'Wolf form', disabled: true, children: [{ id: 't2', name: 'Danger Sense' }] },
  ];
  expect(read({ traits })).toMatchObject({ intuition: false, dangerSense: false });
});

test.each([
  [[{ name: 'Quick' }], 'quick'],
  [[{ name: 'Quick', disabled: true }], 'yes'],
  [[{ id: 'M1', name: 'Options', children: [{ name: 'Quick' }] }], 'quick'],
  [[{ name: 'Accessibility', local_notes: 'Only quick repairs' }], 'yes'],
])('reads Gadgeteer with the modifiers %j as %s', (modifiers, kind) => {
  expect(read({ traits: [{ id: 't1', name: 'Gadgeteer', modifiers }] }).gadgeteer).toBe(kind);
});

test.each([
  ['Native', false, ['Latin']],
  ['Broken', false, ['Latin']],
  ['None', false, []],
  ['Native', true, []],
])('with Written %s (disabled: %s), a native speaker reads %j', (fluency, disabled, languages) => {
  const modifiers = [
    { name: 'Native' },
    { name: 'Spoken', local_notes: 'Native' },
    { name: 'Written', local_notes: fluency, disabled },
  ];
  expect(languagesOf({ name: 'Language: Latin', modifiers })).toEqual(languages);
});

test.each([
  [{ name: 'Language: @Language@', replacements: { Language: 'Latin' } }, ['Latin']],
  [{ name: 'Language: @Language@' }, []],
  [{ name: 'Language: Latin', modifiers: [{ name: 'Native' }] }, ['Latin']],
  [{ name: 'Language: Latin (Accented)' }, ['Latin']],
  [{ name: 'Language: Latin (Spoken only)' }, []],
  [{ name: 'Language: Latin (Native/None)' }, []],
  [{ name: 'Language: Latin (None/Native)' }, ['Latin']],
  [{ name: 'Language: Latin', local_notes: 'Spoken (Native), Written (None)' }, []],
  [{ name: 'Language: Latin', local_notes: 'Illiterate' }, []],
  [{ name: 'Language (Latin)' }, ['Latin']],
  [{ name: 'Language (Latin; Spoken)' }, []],
  [{ name: 'Language: Greek (Koine)' }, ['Greek (Koine)']],
  [{ name: 'Latin', modifiers: [{ name: 'Written', local_notes: 'Accented' }] }, ['Latin']],
  [{ name: 'Reputation', local_notes: 'Written up in the papers' }, []],
])('finds in the trait %j the languages %j', (trait, languages) => {
  expect(languagesOf(trait)).toEqual(languages);
});
