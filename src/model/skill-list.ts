import { isCatalogued } from '../rules/gurps/catalogue.ts';
import { splitAtWord } from '../rules/gurps/skills.ts';
import { list, name, withoutCurlyQuotes } from './kinds.ts';

/** “And” may be part of a name, so it parts only skills that Curio knows, or the last two of a longer list. */
function partsOfLine(typed: string): string[] {
  return splitAtWord(typed, /and\/or|or/).flatMap((part, at, parts) => {
    const pieces = splitAtWord(part, /and|&|\+/);
    const endsList = at > 0 && at === parts.length - 1;
    return endsList || pieces.every(isCatalogued) ? pieces : part;
  });
}

/** Reads `Guns, Armoury or Engineer.` as three skills, and `Sword, Two-Handed` or `Search and Rescue` as one. */
function splitSkillNames(typed: string): string[] {
  const skills: string[] = [];
  for (const part of partsOfLine(typed)) {
    const skill = withoutCurlyQuotes(part.replace(/[.。]$/, '')).replace(/^(["'])(.*)\1$/, '$2');
    if (skill === 'etc') continue;
    const describesTheLast = skills.length > 0 && /^\w+-handed$/i.test(skill);
    skills.push(describesTheLast ? `${skills.pop()}, ${skill}` : skill);
  }
  return skills;
}

export const skillList = list(name, splitSkillNames);
