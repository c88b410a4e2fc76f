import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchSkills } from '../../../src/rules/gurps/levels.ts';
import { covers, HIGHEST_LEVEL, parseSkill, skillKey, splitList } from '../../../src/rules/gurps/skills.ts';
import { anyText, forAll, textOf } from '../support.ts';

describe('a listed skill', () => {
  test.each([
    ['Guns', 'Guns/TL8 (Pistol)'],
    ['Guns/TL10', 'guns'],
    ['Guns (Pistol)', 'guns/tl5+1(pistol)'],
    ['Guns/TL (Pistol)', 'Guns/TL11^ (Pistol)'],
    ['First Aid', 'firstaid'],
  ])('%s covers %s', (listed, skill) => expect(covers(listed, skill)).toBe(true));

  test.each([
    ['Guns (Rifle)', 'Guns/TL8 (Pistol)'],
    ['Guns (Rifle)', 'Guns'],
    ['Guns', 'Gunsmith'],
    ['Pistol', 'Guns (Pistol)'],
  ])('%s does not cover %s', (listed, skill) => expect(covers(listed, skill)).toBe(false));

  test('has a key with no tech level in it', () =>
    expect(skillKey('Guns/TL8 (Pistol)')).toBe(skillKey('guns (pistol)')));
});

describe('a typed skill', () => {
  const pistol = { name: 'Guns (Pistol)', level: 14 };
  const rifle = { name: 'Guns (Rifle)', level: 11 };
  const guns = { name: 'Guns/TL8', level: 9 };
  const oldGuns = { name: 'Guns/TL4', level: 7 };

  test.each([
    ['finds each speciality at its own level', [pistol, rifle], 'guns(rifle)', [rifle]],
    ['finds every speciality when it names none', [pistol, rifle], 'Guns', [pistol, rifle]],
    ['finds the plain skill beside its specialities', [pistol, guns], 'Guns', [pistol, guns]],
    ['prefers the tech level that it names', [oldGuns, guns], 'guns/tl8', [guns]],
    [
      'takes the level of a plain skill that covers it',
      [guns, rifle],
      'Guns (SMG)',
      [{ name: 'Guns/TL8 (SMG)', level: 9 }],
    ],
    ['never takes the level of another speciality', [pistol, rifle], 'Guns (SMG)', []],
  ])('%s', (_, skills, typed, found) => expect(matchSkills({ skills, tl: null }, typed)).toEqual(found));
});

describe('a list', () => {
  test.each([
    ['Guns 12, First Aid-11', ['Guns 12', 'First Aid-11']],
    ['a;b\r\nc', ['a', 'b', 'c']],
    ['Guns (Pistol, Rifle), Stealth', ['Guns (Pistol, Rifle)', 'Stealth']],
    ['Guns (Pistol, Driving (Car)', ['Guns (Pistol', 'Driving (Car)']],
    ['a (b\nc)', ['a (b', 'c)']],
    [' , ;', []],
    ['', []],
  ])('splits %j', (text, entries) => expect(splitList(text)).toEqual(entries));

  test('with no brackets splits at every separator', () => {
    forAll(textOf([...'ab ,;\n']), (text) => {
      expect(splitList(text)).toEqual(
        text
          .split(/[,;\n]/)
          .map((entry) => entry.trim())
          .filter(Boolean),
      );
    });
  });

  test('loses nothing but separators and spaces, whatever is typed', () => {
    const bare = (text) => text.replace(/[\s,;]/g, '');
    forAll(fc.oneof(anyText, textOf([...'a(), ;\n'])), (text) =>
      expect(bare(splitList(text).join(''))).toBe(bare(text)),
    );
  });

  test('reads back its entries', () => {
    forAll(fc.array(fc.stringMatching(/^[a-z]{1,5}( \([a-z ,;]{0,6}\))?$/)), (entries) => {
      expect(splitList(entries.join(', '))).toEqual(entries);
    });
  });

  test('keeps 6,000 open brackets whole', () => expect(splitList('('.repeat(6000))).toEqual(['('.repeat(6000)]));
});

describe('a skill with its level', () => {
  test.each([
    ['Guns 12', 'Guns', 12],
    ['First Aid-11', 'First Aid', 11],
    ['Stealth (A) DX+1 [4]-13', 'Stealth', 13],
    ['Guns/TL8 (Pistol) (E) DX [1]-12', 'Guns/TL8 (Pistol)', 12],
    ['Traps-11 [2]', 'Traps', 11],
    ['Guns (E) 12', 'Guns', 12],
    ['Traps IQ+1 [4]—13', 'Traps', 13],
    ['Stealth DX+2-14', 'Stealth', 14],
    ['Guns/TL8-12', 'Guns/TL8', 12],
    ['Guns/TL 8-12', 'Guns/TL 8', 12],
    ['Stealth: 13', 'Stealth', 13],
    ['Fast-Talk = 9', 'Fast-Talk', 9],
    ['Guns—12', 'Guns', 12],
    ['Guns12', 'Guns', 12],
    ['Elec.12', 'Elec.', 12],
    ['Guns/TL8 14', 'Guns/TL8', 14],
    ['Guns/TL5+1 (Pistol)–14', 'Guns/TL5+1 (Pistol)', 14],
  ])('reads "%s"', (entry, name, level) => expect(parseSkill(entry)).toEqual({ name, level }));

  test.each([
    '',
    'Guns',
    '12',
    '(Rifle) 13',
    ' - 12',
    '12 Guns',
    'Guns 100',
    'Guns/TL8',
    'Guns/tl10',
    'Guns/TL5+1',
    'Guns 12.5',
  ])('refuses "%s"', (entry) => expect(parseSkill(entry)).toBeUndefined());

  test.each(['Guns 12/14', 'Traps 14-4', 'Traps 14 - 4', 'Guns M16'])('does not guess at a level in "%s"', (entry) =>
    expect(parseSkill(entry)).toBeUndefined(),
  );

  test('reads a relative level beside its points', () =>
    expect(parseSkill('Traps (A) IQ+1 [4]')).toEqual({ name: 'Traps', level: 1, from: 'iq' }));

  test('reads back any name and level', () => {
    const name = fc.stringMatching(/^[A-Za-z]{1,6}([ -][a-z]{1,4})?(\/TL[1-9])?( \([a-z]{3,5}\))?$/);
    const skill = fc.record({ name, level: fc.integer({ min: 1, max: HIGHEST_LEVEL }) });
    forAll(fc.tuple(skill, fc.constantFrom(' ', '-', ': ', ' = ')), ([{ name, level }, gap]) => {
      expect(parseSkill(`${name}${gap}${level}`)).toEqual({ name, level });
    });
  });

  test('gives only a name and a level that were typed, whatever is typed', () => {
    forAll(
      fc.oneof(anyText, textOf([...'a19 -:+.', '/TL'])),
      (entry) => {
        const skill = parseSkill(entry);
        const wasTyped = ({ name, level }) =>
          name.trim() !== '' && entry.startsWith(name) && entry.replace(/\.$/, '').endsWith(`${level}`);
        expect(skill === undefined || (wasTyped(skill) && skill.level <= HIGHEST_LEVEL)).toBe(true);
      },
      1000,
    );
  });

  test('reads past 6,000 separators', () => {
    const name = `a${' '.repeat(6000)}b`;
    expect(parseSkill(`${name} 12`)).toEqual({ name, level: 12 });
  });
});
