import type { Act, Form, FormValues, Outcome } from '../wire.ts';
import { expectAnswer } from './attention.ts';
import { send, type Uploads } from './connection.ts';
import { askForm } from './dialogs.ts';
import { required } from './dom.ts';
import { guardAfresh } from './repeats.ts';

export function showProblem(text = ''): void {
  required('#problem').textContent = text;
}

/** Sends an act, and opens any form that the bot asks for. Undefined if the table could not be reached. */
export async function perform(act: Act, uploads?: Uploads): Promise<Outcome | undefined> {
  expectAnswer(act);
  const outcome = await send(act, uploads);
  guardAfresh();
  showProblem(outcome?.error);
  if (outcome?.form) void fillIn(outcome.form);
  return outcome;
}

/** A form that does not reach the bot comes back as it was filled in. */
export function fillIn(form: Form, typed: FormValues = {}): Promise<void> {
  return askForm(form, typed, async (values, uploads) => {
    const outcome = await perform({ kind: 'submit', ...form, values }, uploads);
    return outcome ? outcome.error : 'The table could not be reached. Submit this again in a moment.';
  });
}

const underWay = new Set<string>();

/** For a button, which does nothing more until its last press has been answered. */
export async function press(act: Act): Promise<void> {
  const key = JSON.stringify(act);
  if (underWay.has(key)) return;
  underWay.add(key);
  await perform(act).finally(() => underWay.delete(key));
}
