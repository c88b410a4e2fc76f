import { expect, test } from 'vitest';
import { DISTANCES, deviceModifiers, experimenterModifiers, GURPS_LABELS } from '../../../src/rules/gurps/modifiers.ts';

const PLAIN = { dangerSense: false, intuition: false, distance: 'hands', earlierRolls: 0 };

test('offers four distances and three kinds of labels', () => {
  expect(DISTANCES).toEqual(['hands', 'psi', 'tools', 'stick']);
  expect(GURPS_LABELS).toEqual(['none', 'labels', 'manual']);
});

test('bare hands on a plain device have no modifiers', () => {
  expect([...experimenterModifiers(PLAIN), ...deviceModifiers(0, 'none')]).toEqual([]);
});

test.each([
  ['Danger Sense', 2, 'Danger Sense', { dangerSense: true }],
  ['Intuition', 4, 'Intuition', { intuition: true }],
  ['psi or magic', -1, 'Distance', { distance: 'psi' }],
  ['probing with tools', -2, 'Distance', { distance: 'tools' }],
  ['poking with a stick', -4, 'Distance', { distance: 'stick' }],
  ['a fourth table roll', -3, 'Earlier attempts', { earlierRolls: 3 }],
])('%s is worth %i', (_, value, name, changes) => {
  expect(experimenterModifiers({ ...PLAIN, ...changes })).toEqual([{ name, value }]);
});

test.each([
  ['a label', 2, 'Labels', 0, 'labels'],
  ['a manual, in place of labels,', 4, 'Manual', 0, 'manual'],
  ['the simplest device', 5, 'Complexity', 5, 'none'],
  ['the most complex device', -5, 'Complexity', -5, 'none'],
])('%s is worth %i', (_, value, name, complexity, readable) => {
  expect(deviceModifiers(complexity, readable)).toEqual([{ name, value }]);
});
