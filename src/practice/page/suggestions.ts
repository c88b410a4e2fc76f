import { type Choice, OptionKind } from '../loopback/protocol.ts';
import { bare, COMMANDS, type Entry, fixedChoices, type Line, parseLine, readValues } from './command-line.ts';
import { send } from './connection.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once this is accepted. */
  line: string;
}

const without = (typed: string, ending: string) => typed.slice(0, typed.length - ending.length);

function commandSuggestions(typed: string): Suggestion[] {
  const wanted = typed.trim().replace(/^\//, '').toLowerCase();
  return COMMANDS.filter(({ path }) => path.includes(wanted)).map(({ path, description, options: [first] }) => ({
    label: `/${path}`,
    detail: description,
    line: `/${path} ${first?.required && first.type !== OptionKind.attachment ? `${first.name}:` : ''}`,
  }));
}

/** The unused options that the last word could be the start of. */
function optionSuggestions(typed: string, { command, entries }: Line): Suggestion[] {
  const word = /\s(\S*)$/.exec(typed)?.[1];
  if (word === undefined) return [];
  return command.options
    .filter((option) => option.type !== OptionKind.attachment && !entries.some((entry) => entry.option === option))
    .filter(({ name }) => name.startsWith(word))
    .map(({ name, description }) => ({ label: name, detail: description, line: `${without(typed, word)}${name}:` }));
}

async function choicesFor({ option, text }: Entry, line: Line): Promise<Choice[]> {
  const word = bare(text);
  if (!option.autocomplete) {
    const choices = fixedChoices(option) ?? [];
    return choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(word.toLowerCase()));
  }
  const values = { ...readValues(line).values, [option.name]: word };
  return (await send({ kind: 'autocomplete', path: line.command.path, focused: option.name, values })).choices ?? [];
}

/** What could come next at the end of the line: a command, a value for the last option, or another option. */
export async function suggest(typed: string): Promise<Suggestion[]> {
  if (typed.trim() === '') return [];
  const line = parseLine(typed);
  if (!line || !/\s/.test(typed.trimStart().slice(line.command.path.length))) return commandSuggestions(typed);
  const last = line.entries.at(-1);
  if (!last || /\S\s+$/.test(last.text)) return optionSuggestions(typed, line);
  const values = (await choicesFor(last, line)).map(({ name, value }) => ({
    label: name,
    line: `${without(typed, last.text)}${value} `,
  }));
  return [...values, ...(bare(last.text) === '' ? [] : optionSuggestions(typed, line))];
}
