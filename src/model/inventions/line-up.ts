import type { Dice } from '../../rules/dice.ts';
import type { Experiment } from '../../rules/puzzle.ts';
import { drawn } from './draw.ts';
import type { Purpose, Question } from './setting.ts';

const POSSIBILITIES = 8;
const EXPERIMENTS = 6;
/** With fewer to draw from, one list would be much like the last. */
const SMALLEST_POOL = 12;
const TRIES = 400;

/** A puzzle that has no answer yet. */
export interface LineUp {
  purposes: Purpose[];
  experiments: Experiment[];
}

/** The questions that are clear for everything on the list, never leave just one, and split it each in its own way. */
function fairExperiments(questions: readonly Question[], purposes: readonly Purpose[]): Experiment[] {
  const bySplit = new Map<string, Experiment>();
  for (const question of questions) {
    const answers = purposes.map(({ yes }) => yes.includes(question.id));
    const ayes = answers.filter(Boolean).length;
    if (Math.min(ayes, purposes.length - ayes) < 2) continue;
    if (!purposes.every(({ no }, at) => answers[at] || no.includes(question.id))) continue;
    const { id: _, facts, ...words } = question;
    bySplit.set(answers.map((answer) => answer === answers[0]).join(), { ...words, facts: { ...facts }, answers });
  }
  return [...bySplit.values()];
}

const tellApart = (experiments: readonly Experiment[], purposes: readonly Purpose[]): boolean =>
  new Set(purposes.map((_, at) => experiments.map(({ answers }) => answers[at]).join())).size === purposes.length;

/** Undefined when the pool has run too low to make a fair one. */
export function lineUp(pool: readonly Purpose[], questions: readonly Question[], dice: Dice): LineUp | undefined {
  if (pool.length < SMALLEST_POOL) return undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const purposes = drawn(pool, dice, POSSIBILITIES);
    const experiments = drawn(fairExperiments(questions, purposes), dice, EXPERIMENTS);
    if (experiments.length === EXPERIMENTS && tellApart(experiments, purposes)) return { purposes, experiments };
  }
  return undefined;
}
