// The command that is being filled in: a field for each option that it is given.
import { type CommandOption, OptionKind } from '../loopback/protocol.ts';
import type { Values } from '../wire.ts';
import { commandAt, type Runnable } from './commands.ts';
import { box, element, required, span } from './dom.ts';
import type { Draft } from './memory.ts';
import { type Field, optionField, valueFrom } from './option-field.ts';

const panel = required('#draft');
const list = required('#options');
const line = required<HTMLInputElement>('#line');
const fields = new Map<CommandOption, Field>();

export let command: Runnable | undefined;

export const unusedOptions = (): CommandOption[] => command?.options.filter((option) => !fields.has(option)) ?? [];

export const optionOf = (field: unknown) => [...fields].find(([, each]) => each === field)?.[0];

export const fieldNamed = (name?: string) => [...fields.values()].find((field) => field.name === name);

/** The first field that is empty, or holds the wrong kind of value. */
export const wantingField = () => [...fields.values()].find((field) => !field.validity.valid);

const typedFields = () => [...fields].filter(([{ type }]) => type !== OptionKind.attachment);

export const values = (): Values =>
  Object.fromEntries(
    typedFields().flatMap(([option, field]) =>
      field.validity.valid ? [[field.name, valueFrom(option, field.value)]] : [],
    ),
  );

export const currentDraft = (): Draft => ({
  path: command?.path,
  texts: Object.fromEntries(typedFields().map(([{ name }, { value }]) => [name, value])),
  line: line.value,
});

export function addField(option: CommandOption, text = ''): Field {
  const field = optionField(option, text);
  if (option.autocomplete) Object.assign(field, { role: 'combobox', ariaAutoComplete: 'list' });
  const remove = element('button', { type: 'button', className: 'remove', ariaLabel: `Remove ${option.name}` }, '✕');
  const row = box('option', element('label', {}, span('subtext', option.name), field), !option.required && remove);
  remove.onclick = () => {
    fields.delete(option);
    row.remove();
    line.focus();
  };
  fields.set(option, field);
  list.append(row);
  return field;
}

export function showDraft({ path, texts = {}, line: typed = '' }: Draft): void {
  command = commandAt(path);
  fields.clear();
  list.replaceChildren();
  panel.hidden = !command;
  line.value = typed;
  required('#path').textContent = `/${path}`;
  for (const option of unusedOptions())
    if (option.required || option.name in texts) addField(option, texts[option.name]);
  describe();
}

/** Says what the field with the focus is for, or else the command. */
export function describe(): void {
  const more = unusedOptions().length;
  required('#purpose').textContent = (optionOf(document.activeElement) ?? command)?.description ?? '';
  line.placeholder = more > 0 ? `Add an option (${more} more)` : command ? 'No more options' : 'Type / for commands';
}
