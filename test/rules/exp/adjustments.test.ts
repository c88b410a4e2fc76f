import { expect, test } from 'vitest';
import { totalOf } from '../../../src/rules/dice.ts';
import {
  DEFAULT_TL,
  EXP_LABELS,
  HIGHEST_INT,
  HIGHEST_TL,
  intAdjustment,
  PACES,
  personaAdjustments,
  refereeAdjustments,
  techLevelAdjustment,
  timeFactor,
} from '../../../src/rules/exp/adjustments.ts';
import { CLASSES } from '../../../src/rules/exp/classes.ts';
import { range, situation } from '../support.ts';

const fromAToF = (changes) => [...'ABCDEF'].map((circle) => totalOf(personaAdjustments(situation(changes), circle)));

test('INT and tech level run to 25, and tech level defaults to 10', () => {
  expect([HIGHEST_INT, HIGHEST_TL, DEFAULT_TL]).toEqual([25, 25, 10]);
});

test('offers five paces and four kinds of labels', () => {
  expect(PACES).toEqual(['very-careful', 'careful', 'normal', 'rushed', 'very-rushed']);
  expect(EXP_LABELS).toEqual(['none', 'some', 'good', 'manual']);
});

test.each([
  [[1], -5],
  [[2], -4],
  [[3, 4], -3],
  [[5], -2],
  [[6, 7, 8], -1],
  [[9, 10, 11], 0],
  [[12, 13], 1],
  [[14, 15], 2],
  [[16], 3],
  [[17], 4],
  [[18], 5],
  [[19], 6],
  [[20], 7],
  [[21], 8],
  [[22], 9],
  [[23], 10],
  [[24], 11],
  [[25], 12],
])('INT %j adjusts by %i', (scores, adjustment) => {
  for (const int of scores) expect(intAdjustment(int)).toBe(adjustment);
});

test.each([
  [[1], -5],
  [[4], -2],
  [[5], -1],
  [range(6, 12), 0],
  [[13], -1],
  [[14], -2],
  [[25], -13],
])('tech level %j adjusts by %i', (levels, adjustment) => {
  for (const tl of levels) expect(techLevelAdjustment(tl)).toBe(adjustment);
});

test.each([
  ['very-careful', 3, 3, 3],
  ['careful', 0, 2, 2],
  ['normal', 0, 0, 1],
  ['rushed', -1, -1, 0.5],
  ['very-rushed', -2, -2, 0.25],
])('a %s pace is %i at E and %i at F, and takes ×%d', (pace, atE, atF, time) => {
  expect(fromAToF({ pace })).toEqual([0, 0, 0, 0, atE, atF]);
  expect(timeFactor(situation({ pace }))).toBe(time);
});

test.each([
  ['none', 0, 1],
  ['some', 1, 1],
  ['good', 2, 0.5],
  ['manual', 4, 2],
])('labels of "%s" are +%i everywhere, and take ×%d', (labels, adjustment, time) => {
  expect(fromAToF({ labels })).toEqual(Array(6).fill(adjustment));
  expect(timeFactor(situation({ labels }))).toBe(time);
});

test('only a mechanic adds a skill bonus', () => {
  expect(CLASSES.filter((personaClass) => fromAToF({ personaClass, skillBonus: 3 })[0] !== 0)).toEqual(['mechanic']);
});

test('each accidental activation adds 2 everywhere', () =>
  expect(fromAToF({ activations: 3 })).toEqual(Array(6).fill(6)));

test("keeps the tech level and the command's modifier apart from what a player can count", () => {
  const everything = situation({
    int: 5,
    personaClass: 'mechanic',
    skillBonus: 5,
    activations: 1,
    pace: 'rushed',
    labels: 'manual',
    tl: 15,
    modifier: 7,
  });
  expect(personaAdjustments(everything, 'E')).toEqual([
    { name: 'int', value: -2 },
    { name: 'skill', value: 5 },
    { name: 'activations', value: 2 },
    { name: 'pace', value: -1 },
    { name: 'labels', value: 4 },
  ]);
  expect(refereeAdjustments(everything)).toEqual([
    { name: 'tech-level', value: -3 },
    { name: 'modifier', value: 7 },
  ]);
});
