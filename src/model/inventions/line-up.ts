import type { Dice } from '../../rules/dice.ts';
import type { Experiment } from '../../rules/puzzle.ts';
import { drawn } from './draw.ts';
import type { Purpose, Question } from './setting.ts';

interface Size {
  possibilities: number;
  experiments: number;
}

/** The smaller ones are for when the purposes that are left make no fair list of eight. */
const SIZES: Size[] = [
  { possibilities: 8, experiments: 6 },
  { possibilities: 7, experiments: 5 },
  { possibilities: 6, experiments: 4 },
];
const MOST_SWAPS = 200;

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
function draft(list: Candidate[], questions: readonly Question[], size: Size) {
  const splits = questions.map((_, question) => splitBy(question, list));
  const needed: number[] = [];
  const spare: number[] = [];
  /** Those that no result has parted yet, as bits. */
  let groups = [2 ** list.length - 1];
  for (const [question, split] of splits.entries()) {
    if (split === 0 || splits.indexOf(split) < question || needed.length === size.experiments) continue;
    const parted = [...groups.map((group) => group & split), ...groups.map((group) => group & ~split)].filter(Boolean);
    (parted.length > groups.length ? needed : spare).push(question);
    groups = parted;
  }
  const offered = [...needed, ...spare].slice(0, size.experiments);
  return { list, offered, flaws: size.experiments - offered.length + size.possibilities - groups.length };
}

/** Draws a list, and swaps one purpose at a time until it has no flaws. */
function mend(candidates: readonly Candidate[], questions: readonly Question[], size: Size, dice: Dice) {
  let best = draft(drawn(candidates, dice, size.possibilities), questions, size);
  for (let swaps = 0; best.flaws > 0; swaps++) {
    const other = dice.pick(candidates.filter((candidate) => !best.list.includes(candidate)));
    if (!other || swaps === MOST_SWAPS) return undefined;
    const next = draft(best.list.with(dice.roll(best.list.length) - 1, other), questions, size);
    if (next.flaws <= best.flaws) best = next;
  }
  return best;
}

/** Undefined when these purposes make no fair puzzle. */
export function lineUp(pool: readonly Purpose[], everyQuestion: readonly Question[], dice: Dice): LineUp | undefined {
  const questions = drawn(everyQuestion, dice);
  const candidates = pool.map((purpose) => ({ purpose, answers: questions.map(({ id }) => purpose.answers[id]) }));
  for (const size of SIZES) {
    const found = mend(candidates, questions, size, dice);
    if (!found) continue;
    const experiments = drawn(found.offered, dice).map((question) => {
      const { label, scene, yes, no, facts } = questions[question] as Question;
      const answers = found.list.map((candidate) => candidate.answers[question] === true);
      return { label, scene, yes, no, facts: { ...facts }, answers };
    });
    return { purposes: found.list.map(({ purpose }) => purpose), experiments };
  }
  return undefined;
}
