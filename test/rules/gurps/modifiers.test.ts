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
  ['danger-sense', 2, 'danger-sense', { dangerSense: true }],
  ['intuition', 4, 'intuition', { intuition: true }],
  ['psi or magic', -1, 'distance', { distance: 'psi' }],
  ['probing with tools', -2, 'distance', { distance: 'tools' }],
  ['poking with a stick', -4, 'distance', { distance: 'stick' }],
  ['a fourth table roll', -3, 'earlier-attempts', { earlierRolls: 3 }],
])('%s is worth %i', (_, value, name, changes) => {
  expect(experimenterModifiers({ ...PLAIN, ...changes })).toEqual([{ name, value }]);
});

test.each([
  ['a label', 2, 'labels', 0, 'labels'],
  ['a manual, in place of labels,', 4, 'manual', 0, 'manual'],
  ['the simplest device', 5, 'complexity', 5, 'none'],
  ['the most complex device', -5, 'complexity', -5, 'none'],
])('%s is worth %i', (_, value, name, complexity, readable) => {
  expect(deviceModifiers(complexity, readable)).toEqual([{ name, value }]);
});
