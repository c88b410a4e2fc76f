import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isOneTypoAway, nameKey } from '../../src/rules/names.ts';
import { anyText, forAll, textOf } from './support.ts';

describe('names', () => {
  test.each([
    ["O'Neil", 'o’neil'],
    ["O'Neil", 'O´Neil'],
    ["O'Neil", 'O`Neil'],
    ['"Doc"', '“doc”'],
    ['Zoë', 'zoe'],
    ['Nguyễn', 'nguyen'],
    ['Ray  Gun', ' raygun\t'],
    ['Ray\u00adgun', 'ray\u200bgun'],
    ['Straße', 'STRASSE'],
    ['Søren', 'soren'],
    ['Łukasz', 'lukasz'],
    ['Đorđe', 'dorde'],
    ['Işık', 'IŞIK'],
    ['Οδυσσεύς', 'οδυσσευσ'],
    ['Андрей', 'АНДРЕЙ'],
    ['ガンダム', 'ｶﾞﾝﾀﾞﾑ'],
    ['❤️🔥', '❤🔥'],
  ])('%s is found as %s', (name, typed) => expect(nameKey(typed)).toBe(nameKey(name)));

  test.each([
    ['Иван', 'Пётр'],
    ['Май', 'Маи'],
    ['がき', 'かき'],
    ['太郎', '次郎'],
    ['🐉', '🦊'],
    ['👍🏻', '👍🏿'],
    ['👩‍🔬', '👩🔬'],
    ['Box 1', 'Box 2'],
    ["We'll", 'Well'],
    ['"Doc"', 'Doc'],
  ])('%s never becomes %s', (name, other) => expect(nameKey(name)).not.toBe(nameKey(other)));

  // Keys are stored, so a change to their spelling would lose every saved name.
  test('a key is in lower case, with composed letters', () => expect(nameKey('Zoë Й が')).toBe('zoeйが'));

  test('the key of plain text is its lower case without spaces', () => {
    forAll(fc.stringMatching(/^[ -_a-~]*$/), (name) =>
      expect(nameKey(name)).toBe(name.toLowerCase().replaceAll(' ', '')),
    );
  });

  test('any text has one key, however it is padded or its accents are encoded', () => {
    forAll(anyText, (name) => {
      expect(nameKey(` ${name} `)).toBe(nameKey(name));
      expect(nameKey(name.normalize('NFD'))).toBe(nameKey(name.normalize('NFC')));
    });
  });
});

describe('a typo', () => {
  test.each([
    ['added', 'orb', 'orbs'],
    ['dropped', 'orb', 'rb'],
    ['changed', 'orb', 'arb'],
    ['swapped', 'crystal', 'crsytal'],
    ['changed beside a number', 'box12', 'bax12'],
    ['changed among emoji', '🐉🔥', '🐉❄'],
  ])('is one letter %s', (_, key, typed) => expect(isOneTypoAway(key, typed)).toBe(true));

  test.each([
    ['the same name', 'orb', 'orb'],
    ['two slips', 'crystal', 'krystel'],
    ['another number', 'box1', 'box2'],
    ['an added number', 'box', 'box2'],
  ])('is not %s', (_, key, typed) => expect(isOneTypoAway(key, typed)).toBe(false));

  test('is exactly what one slip of the hand can make', () => {
    const letters = ['a', 'b', '🐉'];
    const slipsOf = (key) =>
      [...key, '']
        .flatMap((letter, at, all) => [
          all.toSpliced(at, 1),
          all.toSpliced(at, 2, all[at + 1], letter),
          ...letters.flatMap((other) => [all.toSpliced(at, 0, other), all.toSpliced(at, 1, other)]),
        ])
        .map((slip) => slip.join(''));
    forAll(
      fc.tuple(textOf(letters, 4), textOf(letters, 4)),
      ([key, typed]) => {
        expect(isOneTypoAway(key, typed)).toBe(key !== typed && slipsOf(key).includes(typed));
      },
      2000,
    );
  });

  test('works both ways, for any text', () => {
    forAll(fc.tuple(anyText, anyText), ([a, b]) => expect(isOneTypoAway(a, b)).toBe(isOneTypoAway(b, a)));
  });
});
