import { asFields, asKeyword, asRows, asText, type Fields } from './json.ts';
import { artifactFile, noComputedLevels, notACharacter } from './refusals.ts';
import type { RawSheet, SkillRow } from './sheet.ts';
import type { Trait } from './traits.ts';
import { tidy } from './values.ts';

/** Version 5 dropped `type`; the first letter of `id` says the same. */
const TYPES_BY_ID_LETTER: Record<string, string> = { A: 'character', B: 'template', L: 'loot', q: 'technique' };

const typeOf = (row: Fields): string => asKeyword(row.type) || (TYPES_BY_ID_LETTER[asText(row.id).charAt(0)] ?? '');

const isContainer = (row: Fields): boolean =>
  row.type ? typeOf(row).endsWith('_container') : /^[MPST]/.test(asText(row.id));

function fileType(file: Fields): string {
  if (file.rows) return 'library_list';
  if ((file.type || file.version) && typeOf(file)) return typeOf(file);
  return file.profile && file.attributes ? 'character' : '';
}

/** The rows of a list without their containers. A disabled container switches off everything inside it. */
function activeRows(list: unknown): Fields[] {
  return asRows(list).flatMap((row) => {
    if (asKeyword(row.disabled) === 'true') return [];
    return asRows(row.children).length > 0 || isContainer(row) ? activeRows(row.children) : [row];
  });
}

/** A placeholder may list choices after its label, as in `@Weapon|Pistol|Rifle@`. */
const labelOf = (placeholder: string): string => placeholder.replace(/\|.*/s, '').trim().toLowerCase();

/** A row's field with its `@placeholders@` filled in. One that the player never filled is dropped. */
function filledText(row: Fields, field: string): string {
  const text = asText(row[field]);
  if (!text.includes('@')) return text;
  const answers = new Map(
    Object.entries(asFields(row.replacements)).map(([key, value]) => [labelOf(key), asText(value)]),
  );
  const filled = text.replace(/@([^@]+)@/g, (_, placeholder: string) => answers.get(labelOf(placeholder)) ?? '');
  return tidy(filled.replaceAll('()', ''));
}

function readSkill(row: Fields): SkillRow {
  const specialisations = [filledText(row, 'specialization'), filledText(row, 'optional_specialization')];
  return {
    name: filledText(row, 'name'),
    specialisation: specialisations.filter(Boolean).join(', '),
    tl: asText(row.tech_level),
    level: asText(asFields(row.calc).level),
  };
}

const notesOf = (row: Fields): string => filledText(row, 'local_notes') || filledText(row, 'notes');

function readTrait(row: Fields): Trait {
  const modifiers = activeRows(row.modifiers).map((modifier) => `${asText(modifier.name)} ${notesOf(modifier)}`);
  return {
    name: filledText(row, 'name'),
    level: Number(asText(row.levels)),
    // A trait that was typed in, not taken from the library, has its details in its notes.
    details: modifiers.length > 0 ? modifiers : [notesOf(row)],
  };
}

/** Reads the JSON that GCS saves. Levels come from its `calc` blocks, which version 1 does not have. */
export function readGcs(file: Fields): RawSheet {
  if (file.artifacts || file.game) throw artifactFile();
  const type = fileType(file);
  if (type !== 'character') throw notACharacter(type);

  const attributes = asRows(file.attributes);
  const skills = activeRows(file.skills)
    .filter((row) => typeOf(row) !== 'technique')
    .map(readSkill);
  if (!attributes.some(({ calc }) => calc)) throw noComputedLevels();

  const profile = asFields(file.profile);
  return {
    name: asText(profile.name),
    score: (id) => asText(asFields(attributes.find((row) => asKeyword(row.attr_id) === id)?.calc).value),
    tl: asText(profile.tech_level),
    skills,
    spells: activeRows(file.spells).map((row) => filledText(row, 'name')),
    traits: activeRows(file.traits ?? file.advantages).map(readTrait),
  };
}
