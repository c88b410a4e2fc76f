import { CIRCLES, type Circle } from '../rules/exp/chart.ts';
import { choice, describeValue, isBlank, isRecord, type Kind, line, lines, quoting, reworded } from './kinds.ts';
import { LIMITS } from './limits.ts';

const circleLetter = reworded(choice(CIRCLES), (typed) => typed.replace(/^circle/i, ''));

const LETTERED = /^\s*(?:\*\*)?((?:circle )?\p{L})(?:\*\*)?\s*([:：=.)]|[-–—]\s)(?:\*\*\s)?(.*)$/isu;
const LETTER_WITHIN = /(?<=[\s,;./|，；、。])([A-F]) ?([:：=.)](?![\\/])|[-–—]\s)/giu;

/** Names another circle that starts within a circle's text, with the same mark after its letter. */
export function joinedCircle(words: string, mark = ':'): string | undefined {
  const letter = [...words.slice(0, LIMITS.text).matchAll(LETTER_WITHIN)].find((found) => found[2] === mark)?.[1];
  return (
    letter &&
    `“${letter}” seems to start another circle. Give each its own line, or put straight quotes around the text after the first letter`
  );
}

const circleQuotes = quoting((words) => [...words.matchAll(LETTER_WITHIN)].length > 0);

/** A circle's letter, its text, and any fault in how the line was typed. */
function circleOnLine(typed: string): unknown[] {
  const [, letter, mark, rest] = LETTERED.exec(typed) ?? [];
  if (rest === undefined) return [typed];
  const words = rest.trim();
  const kept = circleQuotes.kept(words);
  return kept ? [letter, kept] : [letter, words, joinedCircle(words, mark)];
}

/** From a mapping, a form's lines, or a list of either. Six lines with no letters are A to F in order. */
function circlePairs(raw: unknown): unknown[][] {
  const entries: unknown[] = typeof raw === 'string' ? lines(raw) : [raw].flat().filter((each) => !isBlank(each));
  const lacksLetter = (entry: unknown) => typeof entry === 'string' && !LETTERED.test(entry);
  if (Array.isArray(raw) && entries.length === CIRCLES.length && entries.every(lacksLetter)) {
    return CIRCLES.map((circle, index) => [circle, entries[index]]);
  }
  return entries.flatMap((entry) => (isRecord(entry) ? Object.entries(entry) : [circleOnLine(String(entry))]));
}

function faultInCircles(pairs: unknown[][]): string | undefined {
  const seen = new Set<Circle>();
  for (const [letter, words, fault] of pairs) {
    const circle = circleLetter.read(letter);
    if (!circle && words === undefined) return 'one line does not start with its letter';
    if (!circle) return `one circle is ${describeValue(letter)}`;
    if (fault) return String(fault);
    if (seen.has(circle)) return `${circle} is there twice`;
    if (!isBlank(words) && !line.read(words)) return `${circle} is ${describeValue(words)}`;
    seen.add(circle);
  }
  return undefined;
}

export const circleTexts: Kind<Partial<Record<Circle, string>>> = {
  expected: `a line for any of the circles A to F, as in “D: A lid lifts.”, each ${line.expected}`,
  schema: {
    type: 'object',
    properties: Object.fromEntries(CIRCLES.map((circle) => [circle, line.schema])),
    additionalProperties: false,
  },
  read(raw) {
    const pairs = circlePairs(raw);
    if (faultInCircles(pairs)) return undefined;
    const written = pairs.filter(([, words]) => !isBlank(words));
    return Object.fromEntries(written.map(([letter, words]) => [circleLetter.read(letter), line.read(words)]).sort());
  },
  blame: (raw) => faultInCircles(circlePairs(raw)),
  write: (texts) =>
    Object.entries(texts)
      .map(([circle, words]) => `${circle}: ${circleQuotes.write(words)}`)
      .join('\n'),
};
