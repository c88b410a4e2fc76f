import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';

// Other people's sheets, which are kept outside the repository.
const folder = new URL('../../../shared/data/characters/', import.meta.url);
const isPresent = existsSync(folder);
const load = (file) => readFileSync(new URL(file, folder));

const files = Object.entries(isPresent ? JSON.parse(load('expected.json').toString()) : {});
const hasLevels = ([, { skills }]) => skills.every(({ level }) => level !== null);

function gadgeteerKind(traits) {
  if (traits.includes('Quick Gadgeteer')) return 'quick';
  return traits.includes('Gadgeteer') ? 'yes' : 'no';
}

describe.skipIf(!isPresent)('real sheets', () => {
  test.each(files.filter(hasLevels))('%s gives its expected values', (file, { name, iq, tl, traits, skills }) => {
    const sheet = readCharacterSheet(load(file));
    const withoutTls = sheet.skills.map((skill) => ({ ...skill, name: skill.name.replace(/\/TL\d+/, '') }));
    expect({ ...sheet, skills: withoutTls }).toMatchObject({
      name,
      iq,
      tl: tl === null ? null : tl.split('+').reduce((sum, part) => sum + Number(part), 0),
      dangerSense: traits.includes('Danger Sense'),
      intuition: traits.includes('Intuition'),
      gadgeteer: gadgeteerKind(traits),
      // The gargoyle’s file names Luck too, but only among the advantages that it could take.
      luck: file === 'v5-el-clavo.gcs' ? 'yes' : 'no',
      skills: expect.arrayContaining(
        skills.map(({ name, specialization, level }) => ({
          name: specialization ? `${name} (${specialization})` : name,
          level,
        })),
      ),
    });
  });

  test.each(files.filter((file) => !hasLevels(file)))('%s is refused for its lack of levels', (file) => {
    expect(() => readCharacterSheet(load(file))).toThrow(/no computed skill levels/);
  });

  test.each(files.filter(hasLevels))('%s has all its attributes', (file) => {
    expect(readCharacterSheet(load(file))).toMatchObject({ per: expect.any(Number), will: expect.any(Number) });
  });

  test('a Foundry actor gives its expected values', () => {
    const actor = readCharacterSheet(load('../foundry/actor.json'));
    expect(actor).toMatchObject({ name: 'Gurren Alexander', iq: 9, dx: 11, ht: 11, per: 10, will: 10, tl: 8 });
    expect(actor).toMatchObject({ dangerSense: true, languages: ['English', 'Norwegian'], skipped: [] });
    expect(actor.skills).toHaveLength(35);
    expect(actor.skills).toContainEqual({ name: 'Guns/TL8 (Rifle)', level: 13 });
    expect(actor.skills).toContainEqual({ name: 'First Aid/TL8', level: 9 });
  });

  test.each([
    ['v2-louis-dantares.gcs', ['English', 'French', 'Latin']],
    ['v5-sonia-carrilho.gcs', ['English', 'Portuguese', 'Spanish']],
    ['gargoyle.gca5', []],
  ])('%s reads %j', (file, languages) => {
    expect(readCharacterSheet(load(file)).languages).toEqual(languages);
  });
});
