import type { PersonaClass } from '../rules/exp/classes.ts';
import type { Gadgeteer } from '../rules/gurps/gadgeteer.ts';
import type { Skill } from '../rules/gurps/skills.ts';

export interface Sheet {
  iq: number;
  tl: number | null;
  dangerSense: boolean;
  intuition: boolean;
  gadgeteer: Gadgeteer;
  languages: string[];
  skills: Skill[];
  int: number | null;
  personaClass: PersonaClass;
  level: number;
  skillBonus: number;
}

export const BLANK_SHEET: Sheet = {
  iq: 10,
  tl: null,
  dangerSense: false,
  intuition: false,
  gadgeteer: 'no',
  languages: [],
  skills: [],
  int: null,
  personaClass: 'other',
  level: 0,
  skillBonus: 0,
};

export interface CharacterListing {
  id: string;
  spaceId: string;
  userId: string;
  name: string;
  key: string;
}

export interface Character extends CharacterListing {
  sheet: Sheet;
}
