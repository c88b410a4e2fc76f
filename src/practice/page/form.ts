import { type Component, Part } from '../loopback/protocol.ts';
import type { Form } from '../wire.ts';
import { box, element, span } from './dom.ts';
import { markdown } from './markdown.ts';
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

function valuesOf(form: HTMLFormElement): Record<string, string | string[]> {
  const controls = [...form.querySelectorAll<Control>('[name]')];
  return Object.fromEntries(
    controls.map((one) => [one.name, one instanceof HTMLSelectElement ? chosenValues(one) : one.value]),
  );
}

/** Shows one of the bot's modals. */
export function askForm({ title, components }: Form, onSubmit: (values: ReturnType<typeof valuesOf>) => void): void {
  const form = element(
    'form',
    { autocomplete: 'off' },
    element('h2', {}, title),
    box('fields', ...components.map(field)),
    box(
      'actions',
      element('button', { type: 'button', className: 'button secondary', onclick: () => dialog.close() }, 'Cancel'),
      element('button', { className: 'button primary' }, 'Submit'),
    ),
  );
  const dialog: HTMLDialogElement = element('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    onSubmit(valuesOf(form));
    dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
