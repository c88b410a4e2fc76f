import type { Act } from '../wire.ts';
import { send, showProblem } from './connection.ts';
import { required } from './dom.ts';
import { askForm } from './form.ts';

/** Sends an act and sees it through any form that the bot opens. False means that it never reached the bot. */
export async function perform(act: Act, uploads: Record<string, File> = {}): Promise<boolean> {
  const { error, form } = await send(act, uploads);
  showProblem(error);
  required('#hint').hidden = true;
  if (form) askForm(form, (values) => perform({ kind: 'submit', formId: form.id, values }));
  return error === undefined;
}
