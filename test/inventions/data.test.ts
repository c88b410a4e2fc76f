import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { library } from '../../src/files/library.ts';
import { settingNames, voiceOf } from '../../src/model/inventions/built.ts';
import { packageFile } from '../../src/package-files.ts';
import { CIRCLES } from '../../src/rules/exp/chart.ts';
import { isCatalogued } from '../../src/rules/gurps/catalogue.ts';
import { nameKey } from '../../src/rules/names.ts';
import { repeatsIn, SETTINGS } from './support.ts';

const PURPOSE_KEYS =
  'id line answers truth use activation primary statistics charges effect secondary serendipity clues skills class weapon';

const everyOne = (part) => SETTINGS.flatMap(([, setting]) => setting[part]);
const longerThan = (most, texts) => texts.filter(({ length }) => length > most);

test('every folder is a setting', () => {
  expect(SETTINGS.map(([name]) => name).sort()).toEqual(readdirSync(packageFile('src', 'inventions')).sort());
});

test('no id, name or text comes twice in all the settings, and no name is the library’s', () => {
  const [purposes, casings] = [everyOne('purposes'), everyOne('casings')];
  expect(repeatsIn(purposes.map(({ id }) => id))).toEqual([]);
  expect(repeatsIn([...casings, ...library()].map(({ name }) => nameKey(name)))).toEqual([]);
  expect(repeatsIn(purposes.flatMap((each) => [each.line, each.truth, ...each.clues, ...each.secondary]))).toEqual([]);
  expect(repeatsIn(casings.flatMap(({ controls, circles }) => [...controls, ...Object.values(circles)]))).toEqual([]);
});

describe.each(SETTINGS)('%s', (_, { purposes, casings, questions, impressions, skills, techLevels }) => {
  test('there are enough of each part, with full lists', () => {
    expect(purposes.length).toBeGreaterThanOrEqual(24);
    expect(casings.length).toBeGreaterThanOrEqual(15);
    expect(new Set(impressions).size).toBeGreaterThanOrEqual(10);
    for (const game of ['gurps', 'exp']) expect(techLevels[game].from).toBeLessThanOrEqual(techLevels[game].to);
    for (const purpose of purposes) {
      expect(PURPOSE_KEYS.split(' '), purpose.id).toEqual(expect.arrayContaining(Object.keys(purpose)));
      expect(purpose.statistics, purpose.id).toMatch(/\.$/);
      expect(purpose.clues, purpose.id).toHaveLength(4);
      expect(purpose.secondary, purpose.id).toHaveLength(3);
      expect(purpose.skills.length, purpose.id).toBeGreaterThanOrEqual(5);
      expect(purpose.skills.length, purpose.id).toBeLessThanOrEqual(15);
    }
    for (const { name, controls, circles } of casings) {
      expect(controls, name).toHaveLength(4);
      expect(Object.keys(circles), name).toEqual(CIRCLES);
    }
  });

  test('possibilities, experiments and evidence fit a phone', () => {
    const texts = (key) => questions.map((question) => question[key]);
    expect(
      longerThan(
        60,
        purposes.map(({ line }) => line),
      ),
    ).toEqual([]);
    expect(longerThan(45, texts('label'))).toEqual([]);
    expect(longerThan(70, texts('scene'))).toEqual([]);
    expect(longerThan(100, [...texts('yes'), ...texts('no')])).toEqual([]);
    expect(
      longerThan(
        35,
        texts('facts').flatMap(({ yes, no }) => [yes, no]),
      ),
    ).toEqual([]);
    expect(texts('label').filter((label) => !label.endsWith('?'))).toEqual([]);
    expect(repeatsIn(questions.flatMap(({ id, label, facts }) => [id, label, facts.yes, facts.no]))).toEqual([]);
  });

  test('a purpose answers only questions that exist, and at least three in four of them', () => {
    const ids = questions.map(({ id }) => id);
    for (const { id, answers } of purposes) {
      expect(ids, id).toEqual(expect.arrayContaining(Object.keys(answers)));
      expect(Object.keys(answers).length / ids.length, id).toBeGreaterThanOrEqual(3 / 4);
    }
  });

  test('every skill is in the Basic Set’s catalogue', () => {
    expect([...skills, ...purposes.flatMap((each) => each.skills)].filter((each) => !isCatalogued(each))).toEqual([]);
  });

  test('the texts that both games show carry neither game’s mechanics', () => {
    const shared = [
      ...impressions,
      ...purposes.flatMap(({ line, truth, use, activation }) => [line, truth, use, activation]),
      ...questions.flatMap(({ label, scene, yes, no }) => [label, scene, yes, no]),
      ...casings.map(({ description }) => description),
    ];
    expect(shared.filter((text) => /\d|\b(ST|DX|IQ|HT|HP|FP|DR|INT|personas?|Fright Check)\b/.test(text))).toEqual([]);
  });

  test('most purposes tell an EXP persona of any class the truth', () => {
    const restricted = purposes.filter((purpose) => purpose.class ?? purpose.weapon);
    expect(restricted.length).toBeGreaterThan(0);
    expect(restricted.length).toBeLessThan(purposes.length * 0.4);
  });
});

describe.each(settingNames())('the voice of %s', (setting) => {
  const { titles, mishaps, props } = voiceOf(setting);

  test('has every part', () => {
    expect(Object.keys(titles).sort()).toEqual(Object.keys(voiceOf().titles).sort());
    expect(Object.keys(mishaps).sort()).toEqual(Object.keys(voiceOf().mishaps).sort());
    for (const title of Object.values(titles)) expect(title).toMatch(/^\p{Extended_Pictographic}\S* [A-Z].{2,35}$/u);
    expect(new Set(props).size).toBeGreaterThanOrEqual(5);
  });

  test.each(Object.entries(mishaps))('has %s lines that are short and name one character at most', (_, lines) => {
    expect(new Set(lines).size).toBeGreaterThanOrEqual(10);
    for (const line of lines) {
      expect(line.replace('{who}', 'Ana')).toMatch(/^[A-Z][A-Za-z ,.’]{20,110}\.$/);
      expect(line.match(/\./g).length, line).toBeLessThanOrEqual(2);
      expect(line).not.toMatch(/\b(he|she|him|his|hers?|GM)\b/i);
    }
  });
});
