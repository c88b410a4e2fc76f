import { hash } from 'node:crypto';
import type { Listing } from '../model/artifact.ts';
import type { Schema } from '../model/kinds.ts';
import { Refusal } from '../refusal.ts';
import type { Consent, Context } from './context.ts';

// Throwing any of these rolls the transaction back. A question or a form runs the same command again with its answer.

export interface Choice {
  label: string;
  values?: Record<string, unknown>;
  consent?: Consent;
  dangerous?: boolean;
}

export class Question extends Error {
  constructor(
    prompt: string,
    readonly choices: Choice[],
    /** What it asks about, already drawn. */
    readonly card?: object,
  ) {
    super(prompt);
  }
}

export interface Input {
  /** The option that the answer fills. */
  id: string;
  label: string;
  hint?: string;
  schema: Schema;
  value?: string;
  /** What it first showed, in a form that is being corrected. */
  original?: string;
  required?: boolean;
  /** An upload, which the option gets as it would from a command. */
  isFile?: boolean;
  /** Labels for a menu's values, where the values alone would not do. */
  labels?: Record<string, string>;
}

export interface Form {
  title: string;
  note?: string;
  inputs: Input[];
}

export class FormNeeded extends Error {
  constructor(readonly form: Form) {
    super(form.title);
  }
}

/** Work that saves as it goes first calls `acknowledge`, which rejects if Discord would take no answer. */
export type Work<T = unknown> = (acknowledge: () => Promise<void>) => Promise<T>;

export class SlowWork extends Error {
  constructor(readonly work: Work) {
    super('There is slow work to do first.');
  }
}

/** Has the work done outside any transaction. The command then runs again, gets its result, and answers privately. */
export function slowly<T>({ slowResult }: Context, work: Work<T>): T {
  if (slowResult) return slowResult() as T;
  throw new SlowWork(work);
}

/** The user should see a character's current card in place of a new roll. */
export class Outdated extends Error {
  constructor(readonly card: { artifactId: string; characterId: string }) {
    super('The card is outdated.');
  }
}

export class NotYourCard extends Refusal {
  constructor(
    cause: string,
    readonly artifact: Listing,
  ) {
    super(`${cause} Press My turn to join in.`);
  }
}

export const hasAgreed = ({ consent }: Context, answer: string): boolean => consent.agreed?.includes(answer) ?? false;

export const agreeingTo = ({ consent }: Context, ...answers: string[]): Consent => ({
  agreed: [...(consent.agreed ?? []), ...answers],
});

/** Asks again if things have changed since: if the prompt, or else `about`, is no longer what was agreed to. */
export function confirm(context: Context, prompt: string, label: string, values?: Choice['values'], about = prompt) {
  const digest = hash('sha256', about, 'base64url');
  if (hasAgreed(context, digest)) return;
  throw new Question(prompt, [{ label, values, consent: agreeingTo(context, digest), dangerous: true }]);
}
