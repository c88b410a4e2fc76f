import { Refusal } from '../../refusal.ts';
import { asFields, asText, type Fields } from './json.ts';
import { wrongKind } from './refusals.ts';
import type { RawSheet, SkillRow } from './sheet.ts';
import type { Trait } from './traits.ts';
import { tidy } from './values.ts';

/** A skill's type is `SKILL` if it came from GCS, and like `IQ/A` if from GCA. A technique's names no attribute. */
const SKILL_TYPE = /^(skill$|(?!tech).*\/)/i;

/** Older exports say `data` for `system`. */
const sheetIn = (file: Fields): Fields => asFields(file.system ?? file.data);

export const isFoundryExport = (file: Fields): boolean => 'type' in file && Object.keys(sheetIn(file)).length > 0;

const rowsIn = (map: unknown): Fields[] => Object.values(asFields(map)).map(asFields);

/** A container that is folded shut on the sheet keeps its rows under `collapsed`. */
const childrenOf = (row: Fields): Fields[] => [...rowsIn(row.contains), ...rowsIn(row.collapsed)];

const withDescendants = (rows: Fields[]): Fields[] => rows.flatMap((row) => [row, ...withDescendants(childrenOf(row))]);

function isSkill(row: Fields): boolean {
  const type = asText(row.type);
  return type === '' ? childrenOf(row).length === 0 || Number(readSkill(row).level) > 0 : SKILL_TYPE.test(type);
}

const readSkill = (row: Fields): SkillRow => ({
  name: asText(row.name),
  specialisation: '',
  tl: '',
  level: asText(row.import) || asText(row.level),
});

/** Notes may hold rolls to click, such as `[IQ-2]`, which are no modifiers. */
const ROLL_LINK = /\[(?:st|dx|iq|ht|per|will|\d+d)(?![a-z])[^[\]]*\]/gi;

/** A trait's level follows its name, and its modifiers end its notes: `[Spoken (Native); Written (Broken)]`. */
function readTrait(row: Fields): Trait {
  const [, name = '', level] = /^(.*?)(?: (\d+))?$/.exec(asText(row.name)) ?? [];
  const notes = typeof row.notes === 'string' ? row.notes.replace(ROLL_LINK, '') : '';
  const modifiers = /\[([^[\]]*)\]\s*$/.exec(notes)?.[1] ?? notes;
  return { name, level: Number(level ?? 1), details: tidy(modifiers).split(';').map(tidy) };
}

const readLanguage = (row: Fields): Trait => ({
  name: `Language: ${asText(row.name)}`,
  level: 1,
  details: ['spoken', 'written'].filter((use) => asText(row[use])).map((use) => `${use} ${asText(row[use])}`),
});

/** Reads an actor exported from Foundry VTT's GURPS Game Aid. */
export function readFoundry(file: Fields): RawSheet {
  const sheet = sheetIn(file);
  const attributes = asFields(sheet.attributes);
  if (!attributes.iq) throw wrongKind('a Foundry item, or an actor of another game');
  if (!sheet.skills)
    throw new Refusal(
      'Curio cannot find that Foundry actor’s skills. Upload the GCS or GCA 5 file that it was made from.',
    );
  return {
    name: asText(file.name),
    score(attribute) {
      const scores = asFields(attributes[attribute]);
      // Foundry works `value` out from `import` on loading, and does not save it again.
      return asText(scores.import) || asText(scores.value);
    },
    tl: asText(asFields(sheet.traits).techlevel),
    skills: withDescendants(rowsIn(sheet.skills)).filter(isSkill).map(readSkill),
    spells: withDescendants(rowsIn(sheet.spells))
      .filter((row) => childrenOf(row).length === 0)
      .map((row) => asText(row.name)),
    traits: [...withDescendants(rowsIn(sheet.ads)).map(readTrait), ...rowsIn(sheet.languages).map(readLanguage)],
  };
}
