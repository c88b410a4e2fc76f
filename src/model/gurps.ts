import type { Modifier } from '../rules/dice.ts';
import type { Gadgeteer } from '../rules/gurps/gadgeteer.ts';
import { NO_KNOWLEDGE } from '../rules/gurps/knowledge.ts';
import type { Distance } from '../rules/gurps/modifiers.ts';
import type { Outcome, Row } from '../rules/gurps/rows.ts';
import type { Skill } from '../rules/gurps/skills.ts';
import type { SuccessRoll } from '../rules/gurps/success.ts';
import type { Nothing } from './events.ts';

/** A roll that cannot be made until the GM has ruled on every one of its skills. */
export type RollRequest =
  { type: 'attempt'; skills: [string]; level: number; modifier: number } | { type: 'intuition'; skills: string[] };

/** What GURPS stores, as blank records. */
export const GURPS = {
  title: 'GURPS',
  command: '/enigma',
  sheet: {
    iq: 10,
    tl: null as number | null,
    dangerSense: false,
    intuition: false,
    gadgeteer: 'no' as Gadgeteer,
    languages: [] as string[],
    skills: [] as Skill[],
  },
  condition: { rulings: [] as { skill: string; fits: boolean }[], manualFound: false },
  progress: {
    skill: null as string | null,
    distance: 'hands' as Distance,
    attempts: 0,
    usedRows: [] as number[],
    forcedRow: null as number | null,
    knowledge: NO_KNOWLEDGE,
    request: null as RollRequest | null,
  },
};

export interface GurpsEvents {
  'enigma-attempt': {
    shown: {
      attempt: number;
      skill: string;
      roll: SuccessRoll;
      modifiers: Modifier[];
      outcome: Outcome | 'wrong-skill';
      victim?: Row['victim'];
      damage: number;
      minutes: number;
    };
    secret: {
      appropriate: boolean;
      row: number | null;
      total: number | null;
      tableDice: number[][];
      secretModifiers: Modifier[];
      damageDice: number[];
    };
  };
  'enigma-intuition': { shown: { skills: string[]; hunch: string | null }; secret: { roll: SuccessRoll } };
  'enigma-research': { shown: { roll: SuccessRoll; found: boolean }; secret: Nothing };
  'enigma-gadgeteer': {
    shown: { skill: string; level: number; success: boolean; minutes: number };
    secret: { roll: SuccessRoll; secretModifiers: Modifier[] };
  };
}
