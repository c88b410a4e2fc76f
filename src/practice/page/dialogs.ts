import type { Form, FormValues } from '../wire.ts';
import type { Uploads } from './connection.ts';
import { box, type Child, element } from './dom.ts';
import { fill, formPart, uploadsIn, valuesIn } from './form-parts.ts';
import { remember } from './memory.ts';

/** Shows a dialog, and tells whether its main button was pressed. */
function ask(title: string, body: Child, label: string, style: 'primary' | 'danger'): Promise<boolean> {
  const cancel = element('button', { type: 'button', className: 'button secondary' }, 'Cancel');
  const agree = element('button', { className: `button ${style}`, value: 'agreed' }, label);
  const parts = [element('h2', {}, title), body, box('actions', cancel, agree)];
  const form = element('form', { method: 'dialog', autocomplete: 'off' }, ...parts);
  const dialog = document.body.appendChild(element('dialog', { ariaLabel: title }, form));
  cancel.onclick = () => dialog.close();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === agree.value);
    };
  });
}

export const confirmLoss = (title: string, warning: string, label: string): Promise<boolean> =>
  ask(title, box('fields', warning), label, 'danger');

/** Shows one of the bot's modals until it is cancelled, or `submit` has no problem to report. */
export async function askForm(
  form: Form,
  typed: FormValues,
  submit: (values: FormValues, uploads: Uploads) => Promise<string | undefined>,
): Promise<void> {
  const { title, components } = form.modal;
  const alert = element('p', { className: 'problem', role: 'alert' });
  const fields = box('fields', alert, ...components.map(formPart));
  const asOffered = JSON.stringify(valuesIn(fields));
  fill(fields, typed);
  const keep = () => remember({ openForm: { form, values: valuesIn(fields) } });
  fields.oninput = keep;
  const mayClose = () =>
    JSON.stringify(valuesIn(fields)) === asOffered ||
    confirmLoss('Discard what you typed?', 'It has not been submitted.', 'Discard');
  for (;;) {
    keep();
    const submitted = await ask(title, fields, 'Submit', 'primary');
    if (!submitted && !(await mayClose())) continue;
    remember({ openForm: undefined });
    const problem = submitted && (await submit(valuesIn(fields), uploadsIn(fields)));
    if (!problem) return;
    alert.textContent = problem;
  }
}
