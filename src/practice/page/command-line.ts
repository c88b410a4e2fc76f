import { type Choice, type Command, type CommandOption, isBranch, OptionKind } from '../loopback/protocol.ts';
import type { Values } from '../wire.ts';
import { setup } from './connection.ts';

/** A command that can be run, such as `enigma try`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

export interface Entry {
  option: CommandOption;
  /** As typed, with any space after it. */
  text: string;
}

export interface Line {
  command: Runnable;
  entries: Entry[];
}

function runnables({ name, description = '', options = [] }: Command | CommandOption, prefix = ''): Runnable[] {
  const path = prefix + name;
  if (!options.some(isBranch)) return [{ path, description, options }];
  return options.flatMap((branch) => runnables(branch, `${path} `));
}

export const COMMANDS = setup.commands.flatMap((command) => runnables(command));

/** Reads `/enigma try artifact:Chrome rod level:12`. A value runs up to the next option's name, or is quoted. */
export function parseLine(typed: string): Line | undefined {
  const text = typed.trimStart().replace(/^\//, '');
  const command = COMMANDS.find(({ path }) => `${text.toLowerCase()} `.startsWith(`${path} `));
  if (!command) return undefined;
  const rest = text.slice(command.path.length);
  const names = command.options.map(({ name }) => name).join('|');
  const pattern = new RegExp(`(?<=\\s)(${names}):(\\s*"[^"]*"\\s*(?=$|(?:${names}):)|.*?(?=\\s(?:${names}):|$))`, 'g');
  const entries = [...rest.matchAll(pattern)].flatMap(([, name, value = '']) => {
    const option = command.options.find((candidate) => candidate.name === name);
    return option ? [{ option, text: value }] : [];
  });
  return { command, entries };
}

/** Words after the command that belong to no option. */
export function strayText(typed: string, { command, entries: [first] }: Line): string {
  const rest = typed.trimStart().replace(/^\//, '').slice(command.path.length);
  return (first ? rest.slice(0, rest.indexOf(` ${first.option.name}:`)) : rest).trim();
}

export const bare = (text: string): string => text.trim().replace(/^"(.*)"$/, '$1');

/** The values that an option is limited to, if it is. */
export function fixedChoices({ type, choices }: CommandOption): Choice[] | undefined {
  if (type === OptionKind.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  if (type === OptionKind.user || type === OptionKind.mentionable) {
    return setup.people.map(({ name }) => ({ name: `@${name}`, value: name }));
  }
  return choices;
}

function typedValue({ option, text }: Entry): Values[string] | undefined {
  const word = bare(text);
  const matches = (candidate: string | number) => String(candidate).toLowerCase() === word.toLowerCase();
  const choices = fixedChoices(option);
  const value = choices ? choices.find((choice) => matches(choice.value) || matches(choice.name))?.value : word;
  if (value === undefined) return undefined;
  const number = Number(String(value).replace('−', '-'));
  switch (option.type) {
    case OptionKind.boolean:
      return value === 'True';
    case OptionKind.integer:
      return Number.isSafeInteger(number) ? number : undefined;
    case OptionKind.number:
      return Number.isFinite(number) ? number : undefined;
    case OptionKind.string:
      return value;
    default: {
      const person = setup.people.find(({ name }) => name === value);
      return person && { user: person.id };
    }
  }
}

function expectation(option: CommandOption): string {
  const choices = fixedChoices(option);
  if (choices) return `one of ${choices.map(({ value }) => value).join(', ')}`;
  return option.type === OptionKind.integer ? 'a whole number' : 'a number';
}

/** The values that could be read, and a complaint for each that Discord's own box would not send. */
export function readValues({ entries }: Line): { values: Values; complaints: string[] } {
  const values: Values = {};
  const complaints: string[] = [];
  for (const entry of entries) {
    if (bare(entry.text) === '' || entry.option.type === OptionKind.attachment) continue;
    const value = typedValue(entry);
    if (value === undefined) complaints.push(`${entry.option.name} must be ${expectation(entry.option)}.`);
    else values[entry.option.name] = value;
  }
  return { values, complaints };
}
