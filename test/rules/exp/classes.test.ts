import { expect, test } from 'vitest';
import { CLASSES, chartDie, insightFor } from '../../../src/rules/exp/classes.ts';

const EVERY_CLASS = [
  'biologist',
  'knite',
  'mechanic',
  'mercenary',
  'nomad',
  'nothing',
  'spie',
  'veterinarian',
  'other',
];

test('offers eight classes and "other"', () => expect(CLASSES).toEqual(EVERY_CLASS));

test.each([
  ['classic', 10, 8],
  ['2026', 12, 10],
])('%s: a mechanic rolls a d%i, and every other class a d%i', (edition, mechanic, usual) => {
  for (const each of EVERY_CLASS) expect(chartDie(each, edition), each).toBe(each === 'mechanic' ? mechanic : usual);
});

test.each([
  ['an artifact of no class is open to all', {}, EVERY_CLASS],
  ["an artifact's own class and mechanics learn everything", { class: 'veterinarian' }, ['mechanic', 'veterinarian']],
  ['a weapon belongs to mercenaries', { weapon: '2d6' }, ['mechanic', 'mercenary']],
  ['a weapon may be given another class', { weapon: '2d6', class: 'spie' }, ['mechanic', 'spie']],
])('%s', (_, artifact, experts) => {
  for (const each of EVERY_CLASS)
    expect(insightFor(each, artifact), each).toBe(experts.includes(each) ? 'everything' : 'use');
});
