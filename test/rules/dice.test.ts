import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listModifiers, parseDice, parseFaces, rollDamage, totalOf } from '../../src/rules/dice.ts';
import { anyText, forAll, scripted, textOf } from './support.ts';

const formula = (bonus, ...dice) => ({ dice: dice.map(([count, sides]) => ({ count, sides })), bonus });

describe('modifiers', () => {
  test('names only those that make a difference, and adds them up', () => {
    const modifiers = listModifiers({ Up: 2, Flat: 0, NegativeZero: -0, Down: -5 });
    expect(modifiers).toEqual([
      { name: 'Up', value: 2 },
      { name: 'Down', value: -5 },
    ]);
    expect(totalOf(modifiers)).toBe(-3);
  });
});

describe('a dice formula', () => {
  test.each([
    ['2d6+2', formula(2, [2, 6])],
    ['1d6+1d4', formula(0, [1, 6], [1, 4])],
    ['d8 − 1', formula(-1, [1, 8])],
    [' 2D10 – 12 + d20 ', formula(-12, [2, 10], [1, 20])],
    ['1d6+3-1', formula(2, [1, 6])],
    ['1d1', formula(0, [1, 1])],
    ['100d1000', formula(0, [100, 1000])],
    ['50d6+50d4', formula(0, [50, 6], [50, 4])],
  ])('reads "%s"', (text, expected) => expect(parseDice(text)).toEqual(expected));

  test.each([
    '',
    '7',
    'd',
    '3d',
    '0d6',
    '1d0',
    '101d6',
    '1d1001',
    '50d6+51d4',
    '1d6+0d4',
    '1d6-1d4',
    '-1d6',
    '1d6+',
    '1d6++1',
    '1 0d6',
    '1d6 2',
    '1.5d6',
    'x1d6',
    '1d6x',
    '1d6+99999',
  ])('refuses "%s"', (text) => expect(parseDice(text)).toBeUndefined());

  test('reads back whatever is written within the limits', () => {
    const term = fc.record({ count: fc.integer({ min: 1, max: 25 }), sides: fc.integer({ min: 1, max: 1000 }) });
    const written = fc.record({
      dice: fc.array(term, { minLength: 1, maxLength: 4 }),
      bonus: fc.integer({ min: -9999, max: 9999 }),
      gap: fc.constantFrom('', ' '),
    });
    forAll(written, ({ dice, bonus, gap }) => {
      const terms = dice.map(({ count, sides }) => `${count}d${sides}`).join(`${gap}+${gap}`);
      expect(parseDice([terms, bonus < 0 ? '-' : '+', Math.abs(bonus)].join(gap))).toEqual({ dice, bonus });
    });
  });

  test('gives either nothing or dice that can be rolled, whatever is typed', () => {
    forAll(
      fc.oneof(anyText, textOf(['d6', '2d', '0', '1', '99', '+', '-', ' '], 6)),
      (text) => {
        const { dice, bonus } = parseDice(text) ?? formula(0, [1, 1]);
        expect(Number.isInteger(bonus)).toBe(true);
        expect(dice.length).toBeGreaterThan(0);
        expect(dice.every(({ count, sides }) => count >= 1 && count <= 100 && sides >= 1 && sides <= 1000)).toBe(true);
      },
      1000,
    );
  });

  test('refuses 6,000 characters of dice', () => expect(parseDice(`1d6${'+d6'.repeat(1999)}`)).toBeUndefined());
});

describe('damage', () => {
  test('rolls the dice in the order written, and adds the bonus', () => {
    const dice = scripted(6, 5, 3);
    expect(rollDamage(formula(2, [2, 6], [1, 4]), dice)).toEqual({ faces: [6, 5, 3], damage: 16 });
    expect(dice.rolled).toEqual([6, 6, 4]);
  });

  test.each([
    [1, 0],
    [3, 0],
    [4, 1],
  ])('is never below 0: a %i on 1d4-3 does %i', (face, damage) => {
    expect(rollDamage(formula(-3, [1, 4]), scripted(face)).damage).toBe(damage);
  });
});

describe('faces that a GM enters', () => {
  test.each([
    ['3 4 6, 2', [3, 4, 6, 2]],
    [' 1;1000,\n20 ', [1, 1000, 20]],
    ['', []],
  ])('reads %j', (text, faces) => expect(parseFaces(text)).toEqual(faces));

  test.each(['0', '1001', '3 x', '-1', '+1', '2.5', '1e2', '0x10', '3d6'])('refuses "%s"', (text) => {
    expect(parseFaces(text)).toBeUndefined();
  });

  test('reads back any faces, however they are separated', () => {
    const faces = fc.array(fc.integer({ min: 1, max: 1000 }));
    forAll(fc.tuple(faces, fc.constantFrom(' ', ',', ', ', ';', '\n')), ([typed, gap]) => {
      expect(parseFaces(typed.join(gap))).toEqual(typed);
    });
  });

  test('gives only faces that some die has, whatever is typed', () => {
    forAll(fc.oneof(anyText, textOf([...'019 ,.-e'])), (text) => {
      expect((parseFaces(text) ?? []).every((face) => Number.isInteger(face) && face >= 1 && face <= 1000)).toBe(true);
    });
  });
});
