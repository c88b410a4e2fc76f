import type { Circle } from '../../rules/exp/chart.ts';
import type { PersonaClass } from '../../rules/exp/classes.ts';
import type { Experiment } from '../../rules/puzzle.ts';
import type { Game } from '../fields.ts';

/** What an invention looks like. It never hints at a purpose. */
export interface Casing {
  name: string;
  description: string;
  controls: string[];
  circles: Record<Circle, string>;
}

/** An experiment before it is put to a list of possibilities. */
export interface Question extends Omit<Experiment, 'answers'> {
  id: string;
}

/** What an invention is for. It assumes no shape, size, material or part. */
export interface Purpose {
  /** Servers remember the purposes that they have met by this, so it never changes. */
  id: string;
  /** How it reads among the possibilities. */
  line: string;
  /** By the question's id. A debatable one is left out. */
  answers: Partial<Record<string, boolean>>;
  /** Both games may show `truth`, `use` and `activation`, so they carry no mechanics. */
  truth: string;
  use: string;
  activation: string;
  primary: string;
  /** What it does in EXP's terms, as `primary` is in those of GURPS. */
  statistics?: string;
  charges?: number;
  effect: string;
  secondary: string[];
  serendipity: string;
  /** They are the false theories when it is the decoy. */
  clues: string[];
  /** Best first. */
  skills: string[];
  class?: PersonaClass;
  weapon?: string;
}

export interface TechLevels {
  from: number;
  to: number;
}

/** One setting's folder of data. */
export interface Inventions {
  techLevels: Record<Game, TechLevels>;
  /** Ways of getting at any of its inventions. */
  skills: string[];
  impressions: string[];
  casings: Casing[];
  questions: Question[];
  purposes: Purpose[];
}

type Setback = 'injury' | 'cosmetic' | 'embarrassment' | 'nothing' | 'damaged';
export type Mishap = Setback | 'misfire' | 'activated';

/** A setting's stock words. They suit any object, and never suggest a purpose. */
export interface Voice {
  titles: Record<Setback | 'demonstration' | 'primary' | 'serendipity', string>;
  /** `{who}` is the character affected, who may be only a bystander. */
  mishaps: Record<Mishap, string[]>;
  /** What suffers in place of a bystander, when nobody is about. */
  props: string[];
}
