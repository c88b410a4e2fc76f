import { describe, expect, test } from 'vitest';
import { ATTEMPT_MINUTES, rollAttempt } from '../../../src/rules/gurps/attempt.ts';
import { range, scripted, threeDice } from '../support.ts';

/** Plays the 3d6 totals and then the damage faces, and insists that all of them are used. */
function play(changes, totals, damageFaces = []) {
  const dice = scripted(...totals.map(threeDice), damageFaces);
  const result = rollAttempt({ level: 12, appropriate: true, otherModifiers: 0, usedRows: [], ...changes }, dice);
  expect(dice.rolled).toEqual(Array(totals.length * 3 + damageFaces.length).fill(6));
  return result;
}

test('an attempt takes one minute', () => expect(ATTEMPT_MINUTES).toBe(1));

describe('an appropriate skill', () => {
  test('adds its margin and the other modifiers to the table dice', () => {
    expect(play({ otherModifiers: 2 }, [9, 12])).toEqual({
      skillRoll: { level: 12, faces: [3, 3, 3], success: true, critical: false, margin: 3 },
      table: { row: 17, skillModifier: 3, throws: [[4, 4, 4]], damageFaces: [] },
    });
  });

  test.each([
    ['failure', 14, -2],
    ['critical failure', 18, -6],
    ['critical success', 3, 9],
  ])('adds only the margin of a %s', (_, total, margin) => {
    expect(play({ otherModifiers: 3 }, [total, 10]).table.skillModifier).toBe(margin);
  });
});

describe('an inappropriate skill', () => {
  test.each([5, 12, 13, 18])('is −10 in place of the margin on a %i, and the other modifiers still apply', (total) => {
    expect(play({ appropriate: false, otherModifiers: 4 }, [total, 15]).table).toMatchObject({
      row: 9,
      skillModifier: -10,
    });
  });

  test.each([
    [12, 4],
    [15, 5],
    [16, 6],
  ])('is seen to be wrong, with no table roll, at level %i on a %i', (level, total) => {
    expect(play({ appropriate: false, level }, [total]).table).toBeNull();
  });
});

describe('used rows', () => {
  test('rerolls a row that this character already got', () => {
    expect(play({ usedRows: [11, 14] }, [10, 9, 12, 9, 15]).table).toEqual({
      row: 17,
      skillModifier: 2,
      throws: [
        [3, 3, 3],
        [4, 4, 4],
        [3, 3, 3],
        [5, 5, 5],
      ],
      damageFaces: [],
    });
  });

  test('rerolls every total above 20 once row 20 is used', () => {
    expect(play({ otherModifiers: 16, usedRows: [20] }, [12, 18, 4, 3]).table.row).toBe(19);
  });

  test('rerolls every total below 0 once row 0 is used', () => {
    expect(play({ otherModifiers: -11, usedRows: [0] }, [12, 3, 11, 18]).table.row).toBe(7);
  });

  test('lets the first roll stand when every row in reach is used up', () => {
    expect(play({ usedRows: range(3, 18) }, [12, 11]).table.row).toBe(11);
  });

  test.each([17, 18, 99])('answers at once at +%i with row 20 already used', (otherModifiers) => {
    expect(play({ otherModifiers, usedRows: [20] }, [12, 3]).table.row).toBe(20);
  });
});

describe('damage', () => {
  test.each([
    [0, 3],
    [1, 3],
    [2, 3],
    [3, 2],
    [4, 2],
    [5, 1],
    [6, 1],
    [7, 0],
  ])('row %i rolls %id after the table dice', (row, count) => {
    const damageFaces = [6, 1, 2].slice(0, count);
    expect(play({ otherModifiers: -10 }, [12, row + 10], damageFaces).table).toMatchObject({ row, damageFaces });
  });

  test.each([
    [0, 3],
    [1, 0],
    [2, 0],
    [3, 2],
  ])('row %i rolls %id when the artifact states an effect', (row, count) => {
    const damageFaces = [6, 1, 2].slice(0, count);
    expect(play({ otherModifiers: -10, hasEffect: true }, [12, row + 10], damageFaces).table).toMatchObject({
      row,
      damageFaces,
    });
  });
});

describe('a forced row', () => {
  test('takes no table dice, but rolls its damage', () => {
    expect(play({ forcedRow: 0 }, [10], [1, 2, 3]).table).toEqual({
      row: 0,
      skillModifier: 2,
      throws: [],
      damageFaces: [1, 2, 3],
    });
  });

  test('stands even if it is used, or the character would have seen that the skill is wrong', () => {
    expect(play({ forcedRow: 14, usedRows: [14], appropriate: false }, [3]).table.row).toBe(14);
  });
});
