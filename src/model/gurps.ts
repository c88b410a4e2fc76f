import type { Modifier } from '../rules/dice.ts';
import type { Gadgeteer } from '../rules/gurps/gadgeteer.ts';
import { NO_KNOWLEDGE } from '../rules/gurps/knowledge.ts';
import type { SkillDefault } from '../rules/gurps/levels.ts';
import type { Luck } from '../rules/gurps/luck.ts';
import type { Distance } from '../rules/gurps/modifiers.ts';
import type { Outcome, Row } from '../rules/gurps/rows.ts';
import type { Skill } from '../rules/gurps/skills.ts';
import type { SuccessRoll } from '../rules/gurps/success.ts';
import type { Entered, Mark, NewEvent, Nothing } from './events.ts';

/** Where a level comes from, if not from the sheet: a default, or a number given for one artifact. */
export type Basis = SkillDefault['basis'] | 'here';

/** A skill as one roll uses it. */
export interface SkillUse {
  name: string;
  level: number;
  /** The skill that is judged in place of a wildcard, or of a name from outside the catalogue. */
  standsFor?: string;
  basis?: Basis;
}

/** The skill that is judged, and the name that it is rolled under where that is another. */
export type JudgedSkill = { skill: string; via?: string; basis?: Basis };

export const judged = ({ name, standsFor = name, basis }: SkillUse): JudgedSkill => ({
  skill: standsFor,
  via: standsFor === name ? undefined : name,
  basis,
});

/** What a player has said about one skill, which holds at one artifact. */
export interface SettledSkill {
  name: string;
  standsFor?: string;
  atDefault?: true;
  level?: number;
  /** The sheet's level when that one was given. */
  inPlaceOf?: number;
}

/** A roll that cannot be made until the GM has ruled on every one of its skills. `via` stands for the skill. */
export type RollRequest =
  | {
      type: 'attempt';
      skills: [string];
      via?: string;
      level: number;
      basis?: Basis;
      modifier: number;
      /** When Luck was declared for it. */
      luckAt?: number;
      /** What a withdrawal goes back to. */
      distanceBefore?: Distance;
    }
  | {
      type: 'intuition';
      skills: string[];
      /** What the player calls each, where any stands for another. */
      names?: string[];
    };

export type AttemptRequest = Extract<RollRequest, { type: 'attempt' }>;

/** A roll that is settled in all but whether it gets its modifier. */
export type ProposedRoll =
  (AttemptRequest & { distance: Distance }) | { type: 'analysis'; use: SkillUse; modifier: number };

export interface Ruling {
  skill: string;
  fits: boolean;
  /** Made while the artifact had a list, as an exception to it. */
  overList?: boolean;
}

/** What a character's file may leave out, and a player may then set by hand. */
export const OPTIONAL_VALUES = {
  tl: null as number | null,
  per: null as number | null,
  will: null as number | null,
  dangerSense: false,
  intuition: false,
  gadgeteer: 'no' as Gadgeteer,
  luck: 'no' as Luck,
};

export type OptionalValue = keyof typeof OPTIONAL_VALUES;

/** What a character's file said, kept so that the next import can tell it from what was set by hand. */
export type FromFile = typeof OPTIONAL_VALUES & { name: string; languages: string[] };

const MARKS: Partial<Record<Outcome | 'wrong-skill', Mark>> = {
  catastrophe: 'harm',
  misfire: 'harm',
  injury: 'harm',
  mastery: 'solved',
  serendipity: 'solved',
};

function markOf({ type, shown }: NewEvent): Mark | undefined {
  if (type === 'enigma-attempt' || type === 'enigma-victim') return MARKS[shown.outcome];
  return type === 'enigma-gadgeteer' && shown.success ? 'solved' : undefined;
}

/** What GURPS stores, as blank records. */
export const GURPS = {
  title: 'GURPS',
  command: '/enigma',
  /** A stored record has this key while it waits for the GM. */
  waitingKey: 'request',
  markOf,
  sheet: {
    iq: 10,
    dx: 10,
    ht: 10,
    ...OPTIONAL_VALUES,
    /** Those that the character can read. */
    languages: [] as string[],
    skills: [] as Skill[],
    lastImport: null as FromFile | null,
  },
  condition: { rulings: [] as Ruling[], manualFound: false },
  progress: {
    skill: null as string | null,
    settled: [] as SettledSkill[],
    distance: 'hands' as Distance,
    attempts: 0,
    usedRows: [] as number[],
    forcedRow: null as number | null,
    /** When Luck was declared for the latest attempt that had it. */
    luckAt: null as number | null,
    knowledge: NO_KNOWLEDGE,
    /** The skill that last got a function to work. */
    workedWith: null as string | null,
    /** Single secondary functions that another character has demonstrated. Null is one that has no words yet. */
    shownHow: [] as (string | null)[],
    request: null as RollRequest | null,
    proposal: null as ProposedRoll | null,
  },
};

export interface GurpsEvents {
  'enigma-attempt': {
    shown: JudgedSkill & {
      attempt: number;
      roll: SuccessRoll;
      modifiers: Modifier[];
      outcome: Outcome | 'wrong-skill';
      victim?: Row['victim'];
      /** The row teaches at −4 what they could already use with no penalty. */
      hadMastered?: true;
      luck?: true;
      damage: number;
      minutes: number;
    };
    secret: {
      appropriate: boolean;
      row: number | null;
      total: number | null;
      tableDice: number[][];
      passedOver?: number[];
      secretModifiers: Modifier[];
      damageDice: number[];
    };
  };
  'enigma-victim': { shown: { victim: 'bystander'; outcome: Outcome; damage: number }; secret: Nothing };
  'enigma-intuition': { shown: { skills: string[]; hunch: string | null }; secret: Entered & { roll: SuccessRoll } };
  'enigma-research': { shown: { roll: SuccessRoll; basis?: Basis; found: boolean }; secret: Nothing };
  'enigma-gadgeteer': {
    shown: JudgedSkill & { level: number; success: boolean; minutes: number };
    secret: Entered & { roll: SuccessRoll; secretModifiers: Modifier[] };
  };
}
