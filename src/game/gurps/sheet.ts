import type { Character, Sheet } from '../../model/character.ts';
import { NOTHING } from '../../model/kinds.ts';
import { Refusal } from '../../refusal.ts';
import { properName } from '../../rules/gurps/catalogue.ts';
import { matchSkills, slotOf } from '../../rules/gurps/levels.ts';
import { identityOf, levelOf, type Skill, skillKey, type TypedSkill } from '../../rules/gurps/skills.ts';
import { likelyAmong } from '../../rules/gurps/spelling.ts';
import type { Context } from '../context.ts';
import { settleName } from './naming.ts';

/** The skill that a change under this name replaces. With no tech level to go by, that is the only one of its name. */
export function sameSkill({ skills, tl }: Sheet, name: string): Skill | undefined {
  const alike = skills.filter((own) => skillKey(own.name) === skillKey(name));
  const isOnly = alike.length === 1 && tl === null && !identityOf(name).tl;
  return (
    alike.find((own) => own.name === name) ?? alike.find((own) => isOnly || slotOf(own.name, tl) === slotOf(name, tl))
  );
}

function toRemove(who: string, sheet: Sheet, typed: string): Skill {
  const matches = matchSkills(sheet, typed).filter((own) => sheet.skills.includes(own));
  const [only, another] = matches.filter(({ name }) => ['', identityOf(name).tl].includes(identityOf(typed).tl));
  const skill = sameSkill(sheet, typed) ?? (another ? undefined : only);
  if (skill) return skill;
  const names = (skills: Skill[]) => skills.map(({ name }) => name);
  const near = matches.length > 0 ? names(matches) : likelyAmong(names(sheet.skills), typed);
  const has = near.length > 0 ? `They have ${near.join(', ')}; name one.` : '/character show lists what they have.';
  throw new Refusal(`Nothing was changed, as ${who} has no skill called just ${typed}. ${has}`);
}

/** The character's skills after these changes. Level 0 removes one. */
export function skillsSetByHand(character: Character, changes: TypedSkill[]): Skill[] {
  const sheet = { ...character.sheet };
  for (const change of changes) {
    const { name } = change;
    const level = levelOf(change, sheet);
    if (change.from && level < 1) {
      throw new Refusal(`Nothing was changed, as ${name} comes to ${level}. Give its level as a number.`);
    }
    const old = level === 0 ? toRemove(character.name, sheet, name) : sameSkill(sheet, name);
    const others = sheet.skills.filter((own) => own !== old);
    const skill: Skill = { name: old && !identityOf(name).tl ? old.name : name, level, origin: 'hand' };
    sheet.skills = level === 0 ? others : [...others, skill];
  }
  return sheet.skills;
}

/** Asks about each new name that may be a slip. */
export function settleTyped(context: Context, { sheet }: Character, changes: TypedSkill[]): TypedSkill[] {
  const nearby = sheet.skills.map(({ name }) => name);
  return changes.map((change) => {
    if (sameSkill(sheet, change.name)) return change;
    const isRemoval = change.level === 0 && !change.from;
    return { ...change, name: isRemoval ? properName(change.name) : settleName(context, change.name, nearby) };
  });
}

/** As in `French (Native/None)` or `French: Spoken`, which may be about a language that they cannot read. */
const MORE_THAN_A_NAME = /:|[([].*\b(spoken|speaks?|none|not?|cannot|illiterate)\b/i;

export function languagesRead(typed: string[]): string[] {
  const languages = typed.filter((each) => !NOTHING.test(each));
  const unclear = languages.find((each) => MORE_THAN_A_NAME.test(each));
  if (!unclear) return languages;
  throw new Refusal(
    `Nothing was changed, as “${unclear}” is more than a name. List only the languages that they can read, as in English, French.`,
  );
}
