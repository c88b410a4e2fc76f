import { type Component, Part } from '../loopback/protocol.ts';
import type { Form, FormValues } from '../wire.ts';
import { box, type Child, element, span } from './dom.ts';
import { markdown } from './markdown.ts';
import { remember } from './memory.ts';
import { chosenValues, selectMenu } from './select.ts';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const PARAGRAPH_STYLE = 2;

function controlFor(input: Component): Control {
  const { custom_id: name = '', required = true, value, placeholder, min_length, max_length } = input;
  if (input.type === Part.stringSelect) return Object.assign(selectMenu(input, !required), { name, required });
  const properties = { name, required, value, placeholder, minLength: min_length, maxLength: max_length };
  return input.style === PARAGRAPH_STYLE
    ? element('textarea', { ...properties, rows: 3 })
    : element('input', properties);
}

function field(part: Component): HTMLElement {
  const input = part.component ?? part.components?.[0];
  if (!input) return box('text', ...markdown(part.content ?? ''));
  return element(
    'label',
    {},
    span(input.required === false ? 'caption' : 'caption required', part.label ?? input.label),
    part.description && span('subtext', part.description),
    controlFor(input),
  );
}

const controlsOf = (fields: HTMLElement) => [...fields.querySelectorAll<Control>('[name]')];

const valuesOf = (fields: HTMLElement): FormValues =>
  Object.fromEntries(
    controlsOf(fields).map((one) => [one.name, one instanceof HTMLSelectElement ? chosenValues(one) : one.value]),
  );

function fill(control: Control, value: FormValues[string] | undefined): void {
  if (value === undefined) return;
  if (!(control instanceof HTMLSelectElement)) control.value = String(value);
  else for (const option of control.options) option.selected = value.includes(option.value);
}

/** Shows a dialog, and tells whether its main button was pressed. */
function ask(title: string, body: Child, label: string, style: 'primary' | 'danger'): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (agreed: boolean) => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    const form = element(
      'form',
      { autocomplete: 'off' },
      element('h2', {}, title),
      body,
      box(
        'actions',
        element('button', { type: 'button', className: 'button secondary', onclick: () => finish(false) }, 'Cancel'),
        element('button', { className: `button ${style}` }, label),
      ),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      finish(true);
    };
    const dialog: HTMLDialogElement = element('dialog', { ariaLabel: title, onclose: () => finish(false) }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const confirmLoss = (title: string, warning: string, label: string): Promise<boolean> =>
  ask(title, box('fields', warning), label, 'danger');

/** Shows one of the bot's modals, and gives its values unless it is cancelled. */
export async function askForm(form: Form, typed: FormValues, problem: string): Promise<FormValues | undefined> {
  const { title, components } = form.modal;
  const alert = problem && element('p', { className: 'problem', role: 'alert' }, problem);
  const fields = box('fields', alert, ...components.map(field));
  const asOffered = JSON.stringify(valuesOf(fields));
  for (const control of controlsOf(fields)) fill(control, typed[control.name]);
  const keep = () => remember({ openForm: { form, values: valuesOf(fields) } });
  fields.oninput = keep;
  keep();
  const mayClose = () =>
    JSON.stringify(valuesOf(fields)) === asOffered ||
    confirmLoss('Discard what you typed?', 'It has not been submitted.', 'Discard');
  let submitted = false;
  do submitted = await ask(title, fields, 'Submit', 'primary');
  while (!submitted && !(await mayClose()));
  remember({ openForm: undefined });
  return submitted ? valuesOf(fields) : undefined;
}
