import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MISHAPS } from '../../src/cards/mishaps.ts';
import { library } from '../../src/files/library.ts';
import { packageFile } from '../../src/package-files.ts';
import { CIRCLES } from '../../src/rules/exp/chart.ts';
import { nameKey } from '../../src/rules/names.ts';
import { casings, purposes } from './support.ts';

const CATALOGUE = packageFile('..', 'shared', 'rules', 'skills.json');
const PURPOSE_KEYS =
  'id theme impressions truth use activation primary effect secondary serendipity clues skills class weapon'.split(' ');

const repeatsIn = (values) => values.filter((value, index) => values.indexOf(value) < index);

test('there are at least 60 purposes and 40 casings, each with full lists', () => {
  expect(purposes.length).toBeGreaterThanOrEqual(60);
  expect(casings.length).toBeGreaterThanOrEqual(40);
  for (const purpose of purposes) {
    expect(PURPOSE_KEYS, purpose.id).toEqual(expect.arrayContaining(Object.keys(purpose)));
    expect(purpose.clues, purpose.id).toHaveLength(4);
    expect(purpose.secondary, purpose.id).toHaveLength(3);
    expect(purpose.skills.length, purpose.id).toBeGreaterThanOrEqual(10);
  }
  for (const { name, controls, circles } of casings) {
    expect(controls, name).toHaveLength(4);
    expect(Object.keys(circles), name).toEqual(CIRCLES);
  }
});

test('no id, name, skill or text comes twice, and no name is the library’s', () => {
  expect(repeatsIn(purposes.map(({ id }) => id))).toEqual([]);
  expect(repeatsIn([...casings, ...library()].map(({ name }) => nameKey(name)))).toEqual([]);
  expect(purposes.flatMap(({ skills }) => repeatsIn(skills))).toEqual([]);
  expect(repeatsIn(purposes.flatMap(({ truth, clues, secondary }) => [truth, ...clues, ...secondary]))).toEqual([]);
  expect(repeatsIn(casings.flatMap(({ controls, circles }) => [...controls, ...Object.values(circles)]))).toEqual([]);
});

test.skipIf(!existsSync(CATALOGUE))('every skill is in the Basic Set’s catalogue', () => {
  const catalogue = JSON.parse(readFileSync(CATALOGUE, 'utf8'));
  expect(purposes.flatMap(({ skills }) => skills).filter((skill) => !(skill in catalogue))).toEqual([]);
});

test('the texts that both games show carry neither game’s mechanics', () => {
  const shared = [
    ...purposes.flatMap(({ truth, use, activation, impressions }) => [truth, use, activation, ...impressions]),
    ...casings.map(({ description }) => description),
  ];
  expect(shared.filter((text) => /\d|\b(ST|DX|IQ|HT|HP|FP|DR|INT|personas?|Fright Check)\b/.test(text))).toEqual([]);
});

test('every first impression is shared by at least six purposes', () => {
  for (const impression of purposes.flatMap(({ impressions }) => impressions)) {
    const sharers = purposes.filter(({ impressions }) => impressions.includes(impression));
    expect(sharers.length, impression).toBeGreaterThanOrEqual(6);
  }
});

test('any two purposes of a theme have five skills in common, and each has one that the other lacks', () => {
  for (const purpose of purposes) {
    for (const other of purposes.filter((each) => each !== purpose && each.theme === purpose.theme)) {
      const common = purpose.skills.filter((skill) => other.skills.includes(skill));
      expect(common.length, `${purpose.id} and ${other.id}`).toBeGreaterThanOrEqual(5);
      expect(common.length, `${purpose.id} and ${other.id}`).toBeLessThan(purpose.skills.length);
    }
  }
});

test('most purposes tell an EXP persona of any class the truth', () => {
  const restricted = purposes.filter((purpose) => purpose.class ?? purpose.weapon);
  expect(restricted.length).toBeGreaterThan(0);
  expect(restricted.length).toBeLessThan(purposes.length * 0.4);
});

test.each(Object.entries(MISHAPS))('the %s lines are short, plain and name one character at most', (_, lines) => {
  expect(new Set(lines).size).toBeGreaterThanOrEqual(10);
  for (const line of lines) {
    expect(line.replace('{who}', 'Ana')).toMatch(/^[A-Z][A-Za-z ,.’]{20,110}\.$/);
    expect(line.match(/\./g).length, line).toBeLessThanOrEqual(2);
    expect(line).not.toMatch(/\b(he|she|him|his|hers?|GM)\b/i);
  }
});
