import type { Act, Form, FormValues, Outcome } from '../wire.ts';
import { expectAnswer } from './attention.ts';
import { send, type Uploads } from './connection.ts';
import { askForm } from './dialogs.ts';
import { required } from './dom.ts';

const DOUBLE_CLICK_MS = 500;
const FINGERTIP_PIXELS = 24;

export function showProblem(text = ''): void {
  required('#problem').textContent = text;
}

/** Sends an act, and opens any form that the bot asks for. Undefined if the table could not be reached. */
export async function perform(act: Act, uploads?: Uploads): Promise<Outcome | undefined> {
  expectAnswer(act);
  const outcome = await send(act, uploads);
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

/** The bot answers so fast that a double click, or a held key, would also press whichever button came next. */
export function ignoreRepeatedPresses(): void {
  const isOnButton = ({ target }: Event) => target instanceof Element && target.closest('button') !== null;
  let last: MouseEvent | undefined;

  function onClick(click: MouseEvent): void {
    // A click that came from the keyboard has no count.
    if (click.detail === 0 || !isOnButton(click)) return;
    const isSamePlace = last && Math.hypot(click.x - last.x, click.y - last.y) < FINGERTIP_PIXELS;
    // Not every browser counts taps, so the time is checked too.
    const isSoon = last && (click.detail === 2 || click.timeStamp - last.timeStamp < DOUBLE_CLICK_MS);
    if (isSamePlace && isSoon) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = click;
    }
  }

  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
}
