import { type Choice, type CommandOption, OptionKind } from '../loopback/protocol.ts';
import type { Values } from '../wire.ts';
import { setup } from './connection.ts';
import { element } from './dom.ts';
import { selectMenu } from './select.ts';

export type Field = HTMLInputElement | HTMLSelectElement;

const NUMBERS: Record<number, Partial<HTMLInputElement>> = {
  [OptionKind.integer]: { pattern: '[+\\-−]?\\d{1,15}', title: 'a whole number' },
  [OptionKind.number]: { pattern: '[+\\-−]?\\d{0,15}\\.?\\d{1,15}', title: 'a number' },
};

const isPerson = ({ type }: CommandOption) => type === OptionKind.mentionable;

function fixedChoices(option: CommandOption): Choice[] | undefined {
  if (option.type === OptionKind.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  return isPerson(option) ? setup.people.map(({ id, name }) => ({ name: `@${name}`, value: id })) : option.choices;
}

const lettersOf = (text: string | number) => `${text}`.toLowerCase().replace(/[\s@-]/g, '');

/** A menu is left unchosen unless the text names one of its choices. */
export function optionField(option: CommandOption, text: string): Field {
  const shared = { name: option.name, ariaLabel: option.name, required: true };
  if (option.type === OptionKind.attachment) return element('input', { ...shared, type: 'file', title: 'a file' });
  const options = fixedChoices(option)?.map(({ name, value }) => ({
    label: name,
    value: String(value),
    default: [name, value].map(lettersOf).includes(lettersOf(text)),
  }));
  if (!options) return element('input', { ...shared, value: text, enterKeyHint: 'send', ...NUMBERS[option.type] });
  return Object.assign(selectMenu({ options, placeholder: 'Choose…' }), shared, { title: 'one of its choices' });
}

export function valueFrom(option: CommandOption, text: string): Values[string] {
  if (option.type === OptionKind.boolean) return text === 'True';
  if (isPerson(option)) return { user: text };
  return option.type in NUMBERS ? Number(text.replace('−', '-')) : text.trim();
}
