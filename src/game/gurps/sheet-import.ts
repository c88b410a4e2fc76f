import { BLANK_SHEET, type Sheet } from '../../model/character.ts';
import { type FromFile, OPTIONAL_VALUES, type OptionalValue } from '../../model/gurps.ts';
import { Refusal } from '../../refusal.ts';
import { slotOf } from '../../rules/gurps/levels.ts';
import { identityOf, type Skill, skillKey, withParts } from '../../rules/gurps/skills.ts';
import { nameKey } from '../../rules/names.ts';
import { characterById, claimCharacter, namedOwn, ownCharacters, updateSheet } from '../characters.ts';
import type { Context } from '../context.ts';
import { agreeingTo, hasAgreed, Question } from '../interruptions.ts';

type SheetFile = FromFile & Pick<Sheet, 'iq' | 'dx' | 'ht' | 'skills'>;

export type SheetImport = ReturnType<typeof importSheet>;

/** Leaves room in a menu for a new character. */
const MOST_OFFERED = 23;

/** Sets the answers to this question apart from those given on the way to a form that takes a sheet. */
const WHOSE = 'whose sheet: ';

/** A sheet whose character has been renamed may be an update, or a template for one more. */
function whoseSheet(context: Context, name: string): string {
  const own = ownCharacters(context);
  const chosen = own.find(({ id }) => hasAgreed(context, WHOSE + id));
  if (chosen) return chosen.name;
  const namesake = namedOwn(context, name);
  if (!namesake && hasAgreed(context, `${WHOSE}new`)) return name;
  if (context.consent.agreed?.some((answer) => answer.startsWith(WHOSE)))
    throw new Refusal('Your characters have changed since that question, so nothing was imported. Upload it again.');
  const renamed = own.filter(
    ({ id }) =>
      id !== namesake?.id && nameKey(characterById(context, id).sheet.lastImport?.name ?? '') === nameKey(name),
  );
  if (renamed.length === 0) return name;
  throw new Question(`You have renamed a character that was imported as ${name}. Whose sheet is this?`, [
    ...(namesake ? [namesake, ...renamed] : renamed)
      .slice(0, MOST_OFFERED)
      .map((each) => ({ label: `Update ${each.name}`, consent: agreeingTo(context, WHOSE + each.id) })),
    ...(namesake ? [] : [{ label: 'A new character', consent: agreeingTo(context, `${WHOSE}new`) }]),
  ]);
}

/** A name keeps its tech level only if that is not the character's, or tells it from another skill. */
function withoutOwnTl(skills: Skill[], tl: number | null): Skill[] {
  const counts = new Map<string, number>();
  for (const key of skills.map(({ name }) => skillKey(name))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return skills.map(({ name, level }) => {
    const { key, tl: itsTl } = identityOf(name);
    const isOwn = itsTl !== '' && (tl === null || itsTl === String(tl)) && counts.get(key) === 1;
    return { name: isOwn ? withParts(name, { tl: '' }) : name, level, origin: 'import' };
  });
}

/** The file replaces what the last one gave. Whatever else the character has, and the file lacks, is `kept`. */
export function importSheet(context: Context, { iq, dx, ht, skills, ...file }: SheetFile) {
  const character = claimCharacter(context, whoseSheet(context, file.name));
  const { sheet } = character;
  const { lastImport } = sheet;

  const optional = Object.keys(OPTIONAL_VALUES) as OptionalValue[];
  const values = optional.filter(
    (key) => file[key] === BLANK_SHEET[key] && sheet[key] !== BLANK_SHEET[key] && sheet[key] !== lastImport?.[key],
  );
  const tl = values.includes('tl') ? sheet.tl : file.tl;

  const imported = withoutOwnTl(skills, tl);
  const slots = new Set([...skills, ...imported].map(({ name }) => slotOf(name, tl)));
  const keys = new Set(skills.map(({ name }) => skillKey(name)));
  // The first import takes away only what it replaces.
  const stays = ({ name, origin }: Skill) =>
    origin === 'hand' ? !slots.has(slotOf(name, tl)) : !lastImport && !keys.has(skillKey(name));
  const byHand = sheet.skills.filter(stays).map((skill): Skill => ({ ...skill, origin: 'hand' }));
  const fromFiles = [...file.languages, ...(lastImport?.languages ?? [])].map(nameKey);
  const languages = sheet.languages.filter((language) => !fromFiles.includes(nameKey(language)));
  const changes = {
    ...Object.fromEntries(optional.map((key) => [key, values.includes(key) ? sheet[key] : file[key]])),
    ...{ iq, dx, ht, skills: [...byHand, ...imported], languages: [...file.languages, ...languages], lastImport: file },
  };
  const keptSkills = byHand.map(({ name }) => name);
  return { character: updateSheet(context, character, changes), kept: { skills: keptSkills, languages, values } };
}
