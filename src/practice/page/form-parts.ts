import { type Component, Part } from '../loopback/protocol.ts';
import type { FormValues } from '../wire.ts';
import type { Uploads } from './connection.ts';
import { box, type Child, element, span } from './dom.ts';
import { markdown } from './markdown.ts';
import { chosenValues, selectMenu } from './select.ts';

const PARAGRAPH_STYLE = 2;

const tickBox = (properties: Partial<HTMLInputElement>, ...caption: Child[]) =>
  element('label', { className: 'tick' }, element('input', properties), box('', ...caption));

const hint = (text?: string) => text && box('subtext', text);

const radioButtons = ({ custom_id: name, options = [], required = true }: Component): HTMLElement[] =>
  options.map(({ label, value, default: checked }) =>
    tickBox({ type: 'radio', name, required, value, checked }, label),
  );

function control(input: Component): HTMLElement {
  const { custom_id: name, required = true, value, placeholder, min_length, max_length } = input;
  if (input.type === Part.stringSelect) return Object.assign(selectMenu(input, !required), { name, required });
  if (input.type === Part.fileUpload) return element('input', { type: 'file', name, required });
  const properties = { name, required, value, placeholder, minLength: min_length, maxLength: max_length };
  return input.style === PARAGRAPH_STYLE
    ? element('textarea', { ...properties, rows: 3 })
    : element('input', properties);
}

export function formPart({ component: input, label, description, content = '' }: Component): HTMLElement {
  if (!input) return box('text', ...markdown(content));
  if (input.type === Part.checkbox) {
    const properties = { type: 'checkbox', name: input.custom_id, value: 'yes', checked: input.default };
    return tickBox(properties, span('caption', label), hint(description));
  }
  const caption = span(input.required === false ? 'caption' : 'caption required', label);
  return input.type === Part.radioGroup
    ? element('fieldset', {}, element('legend', {}, caption), hint(description), ...radioButtons(input))
    : element('label', {}, caption, hint(description), control(input));
}

const controlsIn = (fields: Element) => [...fields.querySelectorAll<HTMLInputElement>('[name]:not([type=file])')];

const isTickBox = ({ type }: HTMLInputElement) => type === 'radio' || type === 'checkbox';

export function valuesIn(fields: Element): FormValues {
  const values: FormValues = {};
  for (const one of controlsIn(fields)) {
    const own = one instanceof HTMLSelectElement ? chosenValues(one) : isTickBox(one) && !one.checked ? [] : one.value;
    values[one.name] = (values[one.name] ?? []).concat(own);
  }
  return values;
}

export const uploadsIn = (fields: Element): Uploads =>
  [...fields.querySelectorAll<HTMLInputElement>('[type=file]')].flatMap(({ name, files }) =>
    [...(files ?? [])].map((file): Uploads[number] => [name, file]),
  );

export function fill(fields: Element, values: FormValues): void {
  for (const one of controlsIn(fields)) {
    const given = values[one.name];
    if (!given) continue;
    if (one instanceof HTMLSelectElement) for (const each of one.options) each.selected = given.includes(each.value);
    else if (isTickBox(one)) one.checked = given.includes(one.value);
    else one.value = given.join();
  }
}
