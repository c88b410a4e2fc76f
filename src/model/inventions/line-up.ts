import type { Dice } from '../../rules/dice.ts';
import type { Experiment } from '../../rules/puzzle.ts';
import { drawn, pickOne } from './draw.ts';
import type { Purpose, Question } from './setting.ts';

const POSSIBILITIES = 8;
const EXPERIMENTS = 6;
/** With fewer to draw from, one list would be much like the last. */
const SMALLEST_POOL = 12;
const MOST_SWAPS = 300;

/** A puzzle that has no answer yet. */
export interface LineUp {
  purposes: Purpose[];
  experiments: Experiment[];
}

interface Candidate {
  purpose: Purpose;
  /** In the order of the questions. */
  answers: (boolean | undefined)[];
}

/**
 * How a question divides a list, with a bit for each candidate that differs from the first. It is 0 if an answer is
 * debatable, or a result would leave just one.
 */
function splitBy(question: number, list: readonly Candidate[]): number {
  const first = list[0]?.answers[question];
  let split = 0;
  let differing = 0;
  for (let at = 0; at < list.length; at++) {
    const answer = list[at]?.answers[question];
    if (answer === undefined) return 0;
    if (answer === first) continue;
    split |= 1 << at;
    differing++;
  }
  return differing > 1 && differing < list.length - 1 ? split : 0;
}

/** Offers questions that tell more apart before any others, and no two that divide the list alike. */
function draft(list: Candidate[], questions: readonly Question[]) {
  const splits = questions.map((_, question) => splitBy(question, list));
  const needed: number[] = [];
  const spare: number[] = [];
  /** Those that no result has parted yet, as bits. */
  let groups = [2 ** list.length - 1];
  for (const [question, split] of splits.entries()) {
    if (split === 0 || splits.indexOf(split) < question || needed.length === EXPERIMENTS) continue;
    const parted = [...groups.map((group) => group & split), ...groups.map((group) => group & ~split)].filter(Boolean);
    (parted.length > groups.length ? needed : spare).push(question);
    groups = parted;
  }
  const offered = [...needed, ...spare].slice(0, EXPERIMENTS);
  return { list, offered, flaws: EXPERIMENTS - offered.length + POSSIBILITIES - groups.length };
}

/** Draws a list, and swaps one purpose at a time until it is flawless. Undefined when the pool has run too low. */
export function lineUp(pool: readonly Purpose[], everyQuestion: readonly Question[], dice: Dice): LineUp | undefined {
  if (pool.length < SMALLEST_POOL) return undefined;
  const questions = drawn(everyQuestion, dice);
  const candidates = pool.map((purpose) => ({ purpose, answers: questions.map(({ id }) => purpose.answers[id]) }));

  let best = draft(drawn(candidates, dice, POSSIBILITIES), questions);
  for (let swaps = 0; best.flaws > 0; swaps++) {
    if (swaps === MOST_SWAPS) return undefined;
    const others = candidates.filter((candidate) => !best.list.includes(candidate));
    const next = draft(best.list.with(dice.roll(POSSIBILITIES) - 1, pickOne(others, dice)), questions);
    if (next.flaws <= best.flaws) best = next;
  }

  const experiments = drawn(best.offered, dice).map((question) => {
    const { label, scene, yes, no, facts } = questions[question] as Question;
    const answers = best.list.map((candidate) => candidate.answers[question] === true);
    return { label, scene, yes, no, facts: { ...facts }, answers };
  });
  return { purposes: best.list.map(({ purpose }) => purpose), experiments };
}
