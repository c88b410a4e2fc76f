import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BLANK_SHEET } from '../../../src/model/character.ts';
import { catalogue } from '../../../src/rules/gurps/catalogue.ts';
import { defaultsFor } from '../../../src/rules/gurps/levels.ts';

const LEVEL = 50;
const named = (skill, speciality) => (speciality ? `${skill} (${speciality})` : skill);

function modifierFor(skill, own, tl = null) {
  const sheet = { ...BLANK_SHEET, tl, skills: [{ name: own, level: LEVEL }] };
  const best = defaultsFor(sheet, skill).find(({ name }) => name === skill);
  return best?.basis.from === own ? best.level - LEVEL : undefined;
}

test.each([
  ['Guns (Pistol)', 'Guns (Rifle)', -2],
  ['Guns (Gyroc)', 'Guns (Rifle)', -4],
  ['First Aid', 'Physician', 0],
  ['Mechanic (Clockwork)', 'Engineer (Clockwork)', -4],
  ['Mechanic (Clockwork)', 'Engineer (Civil)', undefined],
  ['Chemistry (Organic)', 'Chemistry (Analytical)', -2],
  ['Musical Instrument (Lute)', 'Musical Instrument (Flute)', undefined],
  ['Geology (Ice Worlds)', 'Geography (Physical, Earthlike)', undefined],
  // Only by way of Physician.
  ['Poisons', 'First Aid', undefined],
])('%s from %s is at %s', (skill, own, modifier) => expect(modifierFor(skill, own)).toBe(modifier));

test('a default that holds at some tech levels needs one of them', () => {
  const atTl = (tl) => modifierFor('Armoury (Small Arms)', 'Machinist', tl);
  expect([null, 4, 5].map(atTl)).toEqual([undefined, undefined, -5]);
});

// The GCS master library's facts, which are kept outside the repository.
const folder = new URL('../../../../shared/rules/', import.meta.url);
const load = (file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));

describe.skipIf(!existsSync(folder))('against the reference', () => {
  test('the catalogue has every attribute default, and every need of a speciality', () => {
    const expected = Object.entries(load('skills.json')).map(([name, { defaults = {}, needsSpeciality = false }]) => ({
      name,
      defaults: Object.entries(defaults)
        .map((pair) => pair.join(''))
        .sort()
        .join(' '),
      needsSpeciality,
    }));
    const found = [...catalogue().values()].map(({ name, defaults = [], needsSpeciality = false }) => ({
      name,
      defaults: defaults.filter((each) => /^(IQ|DX|HT|Per|Will)-/.test(each)).join(' '),
      needsSpeciality,
    }));
    expect(new Set(found)).toEqual(new Set(expected));
  });

  test('every pair of skills that it relates has its best default', () => {
    const rows = load('skill-defaults.json').defaults.filter(([, , , , , tl]) => !tl);
    const kindsOf = (skill) => {
      const kinds = rows.flatMap(([a, ofA, b, ofB]) => [a === skill && ofA, b === skill && ofB]);
      return [...new Set(kinds.filter((kind) => kind && !'*='.includes(kind)))];
    };
    const kindsIn = (skill, kind) =>
      kind && !'*='.includes(kind) ? [kind] : kindsOf(skill).length ? kindsOf(skill) : ['Odd'];
    const best = new Map();
    for (const [skill, kind, source, sourceKind, modifier] of rows)
      for (const each of kind ? kindsIn(skill, kind) : [null])
        for (const its of sourceKind === '=' ? [each] : kindsIn(source, sourceKind)) {
          const pair = `${named(skill, each)}<${named(source, its)}`;
          if (skill !== source || each !== its) best.set(pair, Math.max(modifier, best.get(pair) ?? -99));
        }
    expect(best.size).toBeGreaterThan(1000);
    expect([...best].filter(([pair, modifier]) => modifierFor(...pair.split('<')) !== modifier)).toEqual([]);
  });
});
