export interface Dice {
  roll(sides: number): number;
  /** A choice that is no die, so faces entered by a GM never decide it. */
  pick<T>(options: readonly T[]): T | undefined;
}

export interface Modifier {
  /** A stored key, such as `danger-sense`, which the cards word. */
  name: string;
  value: number;
}

export interface DiceFormula {
  dice: { count: number; sides: number }[];
  bonus: number;
}

const MAX_DICE = 100;
const MAX_SIDES = 1000;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const rollMany = (dice: Dice, count: number, sides: number): number[] =>
  Array.from({ length: count }, () => dice.roll(sides));

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** Names the modifiers that make a difference. */
export const listModifiers = (values: Record<string, number>): Modifier[] =>
  Object.entries(values).flatMap(([name, value]) => (value === 0 ? [] : [{ name, value }]));

/** Reads `2d6+2`, `1d6+1d4` or `d8 − 1`. */
export function parseDice(text: string): DiceFormula | undefined {
  const tidy = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .split(/([+-])/)
    .map((part) => part.trim())
    .join('');
  if (!/^\d{0,4}d\d{1,4}(\+\d{0,4}d\d{1,4}|[+-]\d{1,4})*$/.test(tidy)) return undefined;

  const formula: DiceFormula = { dice: [], bonus: 0 };
  for (const term of tidy.split(/\+|(?=-)/)) {
    const [count, sides] = term.split('d');
    if (sides === undefined) formula.bonus += Number(term);
    else formula.dice.push({ count: Number(count || 1), sides: Number(sides) });
  }
  const rollable = formula.dice.every(({ count, sides }) => count >= 1 && sides >= 1 && sides <= MAX_SIDES);
  return rollable && sum(formula.dice.map(({ count }) => count)) <= MAX_DICE ? formula : undefined;
}

export function rollDamage(formula: DiceFormula, dice: Dice): { faces: number[]; damage: number } {
  const faces = formula.dice.flatMap(({ count, sides }) => rollMany(dice, count, sides));
  return { faces, damage: Math.max(0, sum(faces) + formula.bonus) };
}

/** Reads faces as a GM types them: `3 4 6, 2`. */
export function parseFaces(text: string): number[] | undefined {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const isFace = (word: string) => /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= MAX_SIDES;
  return words.every(isFace) ? words.map(Number) : undefined;
}
