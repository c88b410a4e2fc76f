import { expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { gcaSheet, gcaTrait } from '../support/sheets.ts';

const read = (text) => readCharacterSheet(Buffer.from(text));
const readWith = (sections) => read(gcaSheet({}, sections));

const inactive = (value) =>
  `<extended><extendedtag><tagname>inactive</tagname><tagvalue>${value}</tagvalue></extendedtag></extended>`;
const modifier = (name) => `<modifiers><modifier><name>${name}</name><level>2</level></modifier></modifiers>`;

test('leaves out techniques, combinations and headings', () => {
  const skills = ['DX/H', 'Tech/A', 'Combo/2', 'N/A'].map((type) => gcaTrait({ name: `A ${type}`, type, level: 12 }));
  expect(readWith({ skills }).skills).toEqual([{ name: 'A DX/H', level: 12 }]);
});

test('ignores inactive traits and skills', () => {
  const sheet = readWith({
    advantages: [gcaTrait({ name: 'Intuition' }, inactive('yes')), gcaTrait({ name: 'Danger Sense' }, inactive(''))],
    skills: [gcaTrait({ name: 'Flight', level: 12 }, inactive('yes'))],
  });
  expect(sheet).toMatchObject({ intuition: false, dangerSense: true, skills: [] });
});

test.each([
  ['level 1', gcaTrait({ name: 'Gadgeteer', level: 1 }, modifier('Specialised')), 'yes'],
  ['level 2', gcaTrait({ name: 'Gadgeteer', level: 2 }), 'quick'],
  ['an extension', gcaTrait({ name: 'Gadgeteer', nameext: 'Quick', level: 1 }), 'quick'],
  ['a modifier', gcaTrait({ name: 'Gadgeteer', level: 1 }, modifier('Quick')), 'quick'],
])('tells the kind of gadgeteer from %s', (_, trait, kind) => {
  expect(readWith({ advantages: [trait] }).gadgeteer).toBe(kind);
});

test.each([
  [1, 'yes'],
  [2, 'extraordinary'],
  [3, 'ridiculous'],
])('reads Luck at level %i as %s', (level, kind) => {
  expect(readWith({ advantages: [gcaTrait({ name: 'Luck', level })] }).luck).toBe(kind);
});

test('lists only the languages that are known in writing, each once', () => {
  const languages = [
    gcaTrait({ name: 'English', level: 3 }, modifier('Native Language')),
    gcaTrait({ name: 'Common', nameext: 'Spoken', level: 3 }, modifier('Native Speaker')),
    gcaTrait({ name: 'Latin', nameext: 'Spoken', level: 1 }),
    gcaTrait({ name: 'Latin', nameext: 'Written', level: 2 }),
    gcaTrait({ name: 'Latin', level: 1 }),
    gcaTrait({ name: 'Elvish', nameext: 'Written', level: 0 }),
  ];
  expect(readWith({ languages }).languages).toEqual(['English', 'Latin']);
});

test('is not misled by names and levels deeper in a trait', () => {
  const attack = '<attackmodes><attackmode><name>Punch</name><level>3</level></attackmode></attackmodes>';
  const skills = [`<trait>${attack}${modifier('Other')}<name>Boxing</name><level>14</level></trait>`];
  expect(readWith({ skills }).skills).toEqual([{ name: 'Boxing', level: 14 }]);
});

test('reads past a large portrait, and reads CDATA and character references', () => {
  const portrait = `<vitals><portraitimage><![CDATA[${'QUJD'.repeat(600_000)}]]></portraitimage></vitals>`;
  const sheet = gcaSheet().replace('<traits>', `${portrait}<name>Zo&#235; <![CDATA[& Co]]></name><traits>`);
  expect(read(sheet).name).toBe('Zoë & Co');
});
