import { describe, expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { foundrySheet, gcaSheet, gcsSheet } from '../support/sheets.ts';

const read = (text) => readCharacterSheet(Buffer.from(text));

const zoe = {
  name: 'Zoë "Sparks" O\'Neil & <CO>',
  iq: 13,
  scores: { DX: 12, HT: 9, Per: 14, Will: 11 },
  tl: 8,
  skills: [
    { name: 'Guns', specialization: 'Pistol', tl: 8, level: 14 },
    { name: 'Guns', specialization: 'Rifle', tl: 8, level: 11 },
    { name: 'Axe/Mace', level: 9 },
  ],
  traits: ['Danger Sense', 'Gadgeteer', 'Language: Latin'],
};

describe.each([
  ['GCS', gcsSheet],
  ['GCA 5', gcaSheet],
  ['Foundry', foundrySheet],
])('a %s sheet', (_, sheet) => {
  const skillsOf = (...skills) => read(sheet({ skills })).skills;
  const withTraits = (...traits) => read(sheet({ traits }));

  test('gives the name, attributes, tech level, skills, advantages and languages', () => {
    expect(read(sheet(zoe))).toEqual({
      name: zoe.name,
      iq: 13,
      dx: 12,
      ht: 9,
      per: 14,
      will: 11,
      skipped: [],
      spells: [],
      tl: 8,
      skills: [
        { name: 'Guns/TL8 (Pistol)', level: 14 },
        { name: 'Guns/TL8 (Rifle)', level: 11 },
        { name: 'Axe/Mace', level: 9 },
      ],
      dangerSense: true,
      intuition: false,
      gadgeteer: 'yes',
      luck: 'no',
      languages: ['Latin'],
    });
  });

  test('needs nothing but an IQ', () => {
    expect(read(sheet({ name: ' ', iq: 0, tl: '' }))).toMatchObject({ name: null, iq: 0, tl: null, skills: [] });
  });

  test.each([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['blank lines', (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n\n`],
    ['keys in capitals', (text) => text.replace(/"\w+":|<\/?\w+/g, (key) => key.toUpperCase())],
  ])('reads the same with %s', (_, resave) => {
    expect(read(resave(sheet(zoe)))).toEqual(read(sheet(zoe)));
  });

  test.each([
    ['5+4', 9],
    ['(5 + 1)^', 6],
    ['8^', 8],
    ['TL 3', 3],
    ['0', 0],
    ['7 (9 in medicine)', 7],
    ['varies', null],
  ])('reads tech level %s as %s', (tl, expected) => {
    expect(read(sheet({ tl })).tl).toBe(expected);
  });

  test('names each skill’s tech level', () => {
    expect(
      skillsOf(
        { name: 'Guns', specialization: 'Pistol', tl: 5, level: 12 },
        { name: 'Guns', specialization: 'Pistol', tl: 8, level: 14 },
        { name: 'First Aid/TL3', level: 10 },
        { name: 'First Aid/TL4', level: 11 },
        { name: 'Research/TL8', level: 13 },
      ),
    ).toEqual([
      { name: 'Guns/TL5 (Pistol)', level: 12 },
      { name: 'Guns/TL8 (Pistol)', level: 14 },
      { name: 'First Aid/TL3', level: 10 },
      { name: 'First Aid/TL4', level: 11 },
      { name: 'Research/TL8', level: 13 },
    ]);
  });

  test('keeps the higher level of a skill that is listed twice', () => {
    const listed = [11, 13, 12].map((level) => ({ name: level === 12 ? 'STEALTH' : 'Stealth', level }));
    expect(skillsOf(...listed)).toEqual([{ name: 'Stealth', level: 13 }]);
  });

  test('leaves out skills with no name or no usable level', () => {
    const unusable = [0, -4, '', '-'].map((level) => ({ name: 'Surgery', level }));
    expect(skillsOf(...unusable, { name: '', level: 12 }, { name: 'Law', level: 9.5 })).toEqual([
      { name: 'Law', level: 9 },
    ]);
  });

  test.each([{}, { DX: 'N/A', HT: -3, Per: 1e9, Will: '' }])('has no use for the attributes %j', (scores) => {
    expect(read(sheet({ scores }))).toMatchObject({ dx: 10, ht: 10, per: null, will: null });
  });

  test.each([922337203685477, 100, 'high', 0, ''])('skips a skill at level %j, and names it', (level) => {
    const broken = { name: 'Guns', specialization: 'Rifle', level };
    expect(read(sheet({ skills: [broken] }))).toMatchObject({ skills: [], skipped: ['Guns (Rifle)'] });
    const skills = [broken, broken, { name: 'Law', level }, { name: 'Law', tl: 2027, level: 9 }];
    expect(read(sheet({ skills }))).toMatchObject({ skills: [{ name: 'Law', level: 9 }], skipped: ['Guns (Rifle)'] });
  });

  test('shortens a skill name that is over the limit', () => {
    const [skill] = skillsOf({ name: 'Hidden Lore', specialization: 'x'.repeat(200), level: 12 });
    expect(skill.name).toMatch(/^Hidden Lore \(x{66}…$/);
  });

  test.each([
    ['danger  sense', { dangerSense: true }],
    ['Danger Sense (ESP)', { dangerSense: true }],
    ['INTUITION', { intuition: true }],
    ['Intuitive Mathematician', { intuition: false }],
    ['Quick Gadgeteer', { gadgeteer: 'quick' }],
    ['Gadgeteer (Quick)', { gadgeteer: 'quick' }],
    ['Gadgeteer (Clockwork only)', { gadgeteer: 'yes' }],
    ['Compulsive Gadgeteering', { gadgeteer: 'no' }],
    ['Luck', { luck: 'yes' }],
    ['Extraordinary Luck', { luck: 'extraordinary' }],
    ['Luck, Extraordinary', { luck: 'extraordinary' }],
    ['Luck (Ridiculous)', { luck: 'ridiculous' }],
    ...['Super Luck', 'Beginner’s Luck', 'Lucky Break', 'Unluckiness'].map((name) => [name, { luck: 'no' }]),
    ['危险感知', { dangerSense: false, languages: [] }],
    ['Language Talent', { languages: [] }],
  ])('reads the trait %s as %o', (trait, expected) => {
    expect(withTraits(trait)).toMatchObject(expected);
  });

  test.each(['Illiteracy', 'Dyslexia'])('gives no languages to a character with %s', (trait) => {
    expect(withTraits('Language: Latin', trait).languages).toEqual([]);
  });
});
