import { expect, test } from 'vitest';
import { totalOf } from '../../../src/rules/dice.ts';
import {
  anachronismFactor,
  analysisModifiers,
  GADGETEER_KINDS,
  INVENTIONS,
  rollAnalysis,
} from '../../../src/rules/gurps/gadgeteer.ts';
import { scripted } from '../support.ts';

test('offers three kinds of gadgeteer and four of invention', () => {
  expect(GADGETEER_KINDS).toEqual(['no', 'yes', 'quick']);
  expect(INVENTIONS).toEqual(['simple', 'average', 'complex', 'amazing']);
});

test.each([
  ['simple', 0],
  ['average', -2],
  ['complex', -4],
  ['amazing', -8],
])('an invention that is %s is analysed at %i', (invention, value) => {
  expect(totalOf(analysisModifiers(invention))).toBe(value);
});

test('each TL above the gadgeteer is a further −5', () => {
  expect(analysisModifiers('complex', 10, 8)).toEqual([
    { name: 'invention', value: -4 },
    { name: 'tech-level', value: -10 },
  ]);
});

test.each([
  [8, 8],
  [3, 8],
  [10, undefined],
  [undefined, 8],
])('a device of TL %s has no penalty for a gadgeteer of TL %s', (device, gadgeteer) => {
  expect(analysisModifiers('simple', device, gadgeteer)).toEqual([]);
});

test.each([
  ['A gadgeteer takes 1d×10', false, 40],
  ['A Quick Gadgeteer takes 1d', true, 4],
])('%s minutes, rolled after the three dice', (_, quick, minutes) => {
  const dice = scripted(1, 2, 6, 4);
  expect(rollAnalysis(9, quick, dice)).toMatchObject({ roll: { faces: [1, 2, 6], success: true }, minutes });
  expect(dice.rolled).toEqual([6, 6, 6, 6]);
});

test('a level pushed below 3 looks like any other failure', () => {
  expect(rollAnalysis(2, false, scripted(1, 1, 1, 4))).toMatchObject({
    roll: { success: false, critical: false },
    minutes: 40,
  });
});

test.each([
  [2, 3, 1],
  [3, 3, 1],
  [4, 3, 2],
  [5, 3, 4],
  [12, 0, 4096],
])('a TL%i device in a TL%i world costs and weighs ×%i', (device, campaign, factor) => {
  expect(anachronismFactor(device, campaign)).toBe(factor);
});
