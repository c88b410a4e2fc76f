import { type Choice, type CommandOption, OptionKind } from '../loopback/protocol.ts';
import { bare, fixedChoices, type Line, likelyCommands, parseLine, readValues, written } from './command-line.ts';
import { send, setup } from './connection.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once this is accepted. */
  line: string;
}

const without = (typed: string, ending: string) => typed.slice(0, typed.length - ending.length);

export function commandSuggestions(typed: string): Suggestion[] {
  return likelyCommands(typed, setup).map(({ command: { path, description, options }, rest }) => {
    const [first] = options;
    const opening = first?.required && first.type !== OptionKind.attachment ? `${first.name}:` : '';
    return { label: `/${path}`, detail: description, line: `/${path} ${rest.trimStart() || opening}` };
  });
}

/** The unused options that the last word could be the start of. */
function optionSuggestions(typed: string, { command, entries }: Line): Suggestion[] {
  const word = /\s(\S*)$/.exec(typed)?.[1];
  if (word === undefined) return [];
  return command.options
    .filter((option) => option.type !== OptionKind.attachment && !entries.some((entry) => entry.option === option))
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(({ name, description }) => ({ label: name, detail: description, line: `${without(typed, word)}${name}:` }));
}

async function choicesFor(option: CommandOption, word: string, line: Line): Promise<Choice[]> {
  if (!option.autocomplete) {
    const choices = fixedChoices(option, setup.people) ?? [];
    return choices.filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(word.toLowerCase()));
  }
  const values = { ...readValues(line, setup).values, [option.name]: word };
  return (await send({ kind: 'autocomplete', path: line.command.path, focused: option.name, values }))?.choices ?? [];
}

/** What could come next at the end of the line: a command, a value for the last option, or another option. */
export async function suggest(typed: string): Promise<Suggestion[]> {
  if (typed.trim() === '') return [];
  const line = parseLine(typed, setup);
  const last = line?.entries.at(-1);
  if (!line || (!last && !line.stray && !/\s$/.test(typed))) return commandSuggestions(typed);
  if (!last?.option || /\S\s+$/.test(last.text)) return optionSuggestions(typed, line);
  const word = bare(last.text);
  const values = (await choicesFor(last.option, word, line)).map(({ name, value }) => ({
    label: name,
    line: `${without(typed, last.text)}${written(String(value), line.command, setup)} `,
  }));
  return [...values, ...(word === '' ? [] : optionSuggestions(typed, line))];
}
