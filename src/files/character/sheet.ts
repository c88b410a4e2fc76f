import type { Gadgeteer } from '../../rules/gurps/gadgeteer.ts';
import { HIGHEST_LEVEL, type Skill } from '../../rules/gurps/skills.ts';
import { badValue } from './refusals.ts';
import { listSkills, type SkillRow } from './skills.ts';
import { gadgeteerKind, hasTrait, readableLanguages, type Trait } from './traits.ts';
import { LONGEST_NAME, techLevel, wholeNumber } from './values.ts';

/** What a reader finds in a file, still unchecked. Whatever the sheet leaves out is empty. */
export interface RawSheet {
  name: string;
  iq: string;
  tl: string;
  skills: SkillRow[];
  traits: Trait[];
}

export interface ImportedSheet {
  name: string | null;
  iq: number;
  tl: number | null;
  skills: Skill[];
  dangerSense: boolean;
  intuition: boolean;
  gadgeteer: Gadgeteer;
  /** Those that the character can read. */
  languages: string[];
}

function checkedName(name: string): string | null {
  if (name.length > LONGEST_NAME) throw badValue(`The character's name is over ${LONGEST_NAME} characters long.`);
  return name || null;
}

function checkedIq(text: string): number {
  if (text === '') throw badValue('The sheet has no IQ.');
  const iq = wholeNumber(text, 'IQ', HIGHEST_LEVEL);
  if (iq < 0) throw badValue('The sheet gives an IQ below 0.');
  return iq;
}

export function summarise({ name, iq, tl, skills, traits }: RawSheet): ImportedSheet {
  return {
    name: checkedName(name),
    iq: checkedIq(iq),
    tl: techLevel(tl),
    skills: listSkills(skills),
    dangerSense: hasTrait(traits, 'Danger Sense'),
    intuition: hasTrait(traits, 'Intuition'),
    gadgeteer: gadgeteerKind(traits),
    languages: readableLanguages(traits),
  };
}
