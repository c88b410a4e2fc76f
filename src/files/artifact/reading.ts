import { Refusal } from '../../refusal.ts';

const MOST_MISTAKES = 5;
const LONGEST_EXCERPT = 40;

/** Short enough that five mistakes fit in one message. */
export function excerpt(text: string): string {
  const characters = [...text.trim().slice(0, 4 * LONGEST_EXCERPT)];
  const start = characters.slice(0, LONGEST_EXCERPT).join('').replace(/\s/g, ' ');
  return `“${start}${characters.length > LONGEST_EXCERPT ? '…' : ''}”`;
}

/** Something that could be read in more than one way. The file is read again with the GM's answer. */
export class Doubt extends Error {
  constructor(
    prompt: string,
    readonly choices: { label: string; answer: string }[],
  ) {
    super(prompt);
  }
}

/** One reading of a file: the answers that the GM has given so far, and the mistakes found. */
export class Reading {
  unit: 'Line' | 'Row' | 'Column' = 'Line';
  private readonly mistakes = new Map<number, string>();

  constructor(private readonly answers: readonly string[]) {}

  /** Gives the key of the chosen label. One answer settles every doubt that has the same `topic`. */
  ask<Key extends string>(line: number, topic: string, prompt: string, labels: Record<Key, string>): Key {
    const keys = Object.keys(labels) as Key[];
    const answerFor = (key: Key) => `${topic}=${key}`;
    const chosen = keys.find((key) => this.answers.includes(answerFor(key)));
    if (chosen) return chosen;
    // No question is worth answering about a file that has to be corrected anyway.
    this.check();
    const choices = keys.map((key) => ({ label: labels[key], answer: answerFor(key) }));
    throw new Doubt(`${this.unit} ${line}: ${prompt}`, choices);
  }

  mistake(line: number, advice: string): undefined {
    if (!this.mistakes.has(line)) this.mistakes.set(line, advice);
    if (this.mistakes.size === MOST_MISTAKES) this.check();
  }

  /** Refuses the file if it has mistakes. */
  check(): void {
    const { size } = this.mistakes;
    if (size === 0) return;
    const total = size > 1 ? `It has ${size === MOST_MISTAKES ? 'at least ' : ''}${size} mistakes.\n` : '';
    const inOrder = [...this.mistakes].sort(([a], [b]) => a - b);
    throw new Refusal(total + inOrder.map(([line, advice]) => `${this.unit} ${line}: ${advice}`).join('\n'));
  }
}
