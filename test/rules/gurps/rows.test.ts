import { expect, test } from 'vitest';
import { MASTERY_ROW, ROWS, rowAt, rowNumberFor } from '../../../src/rules/gurps/rows.ts';

const EVERYTHING = { powerSwitch: true, primary: 'full', secondary: 'full', truth: true };

test.each([
  [
    0,
    'is a catastrophe, with 3d to the experimenter',
    { outcome: 'catastrophe', victim: 'experimenter', damageDice: 3 },
  ],
  [1, 'misfires at the experimenter, for 3d', { outcome: 'misfire', victim: 'experimenter', damageDice: 3 }],
  [2, 'misfires at a bystander, for 3d', { outcome: 'misfire', victim: 'bystander', damageDice: 3 }],
  [3, 'does 2d to the experimenter', { outcome: 'injury', victim: 'experimenter', damageDice: 2 }],
  [4, 'does 2d to a bystander', { outcome: 'injury', victim: 'bystander', damageDice: 2 }],
  [5, 'does 1d to the experimenter', { outcome: 'injury', victim: 'experimenter', damageDice: 1 }],
  [6, 'does 1d to a bystander', { outcome: 'injury', victim: 'bystander', damageDice: 1 }],
  [7, 'does cosmetic harm to the experimenter', { outcome: 'cosmetic', victim: 'experimenter' }],
  [8, 'does cosmetic harm to a bystander', { outcome: 'cosmetic', victim: 'bystander' }],
  [9, 'embarrasses', { outcome: 'embarrassment' }],
  [10, 'gives a false theory', { outcome: 'theory', finds: 'false-theories' }],
  [11, 'does nothing', { outcome: 'nothing' }],
  [12, 'finds a hidden control', { outcome: 'control', finds: 'controls' }],
  [13, 'finds the power switch', { outcome: 'power-switch', teaches: { powerSwitch: true } }],
  [14, 'gives a true clue, which looks like a false theory', { outcome: 'theory', finds: 'clues' }],
  [15, 'teaches the primary function at −4', { outcome: 'demonstration', teaches: { primary: 'penalty' } }],
  [16, 'teaches one secondary function', { outcome: 'one-secondary', finds: 'secondary' }],
  [17, 'teaches every secondary function at −4', { outcome: 'all-secondary', teaches: { secondary: 'penalty' } }],
  [18, 'teaches the primary function in full', { outcome: 'primary', teaches: { primary: 'full' } }],
  [19, 'teaches everything', { outcome: 'mastery', teaches: EVERYTHING }],
  [20, 'teaches everything and a lucky use', { outcome: 'serendipity', teaches: { ...EVERYTHING, serendipity: true } }],
])('row %i %s', (row, _, effect) => expect(rowAt(row)).toEqual(effect));

test.each([
  [-30, 0],
  [-1, 0],
  [0, 0],
  [1, 1],
  [19, 19],
  [20, 20],
  [21, 20],
  [99, 20],
])('a total of %i is row %i', (total, row) => {
  expect(rowNumberFor(total)).toBe(row);
  expect(rowAt(total)).toBe(ROWS[row]);
});

test("a gadgeteer's success counts as row 19", () => expect(MASTERY_ROW).toBe(19));
