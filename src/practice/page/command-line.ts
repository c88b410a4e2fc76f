import { isOneTypoAway } from '../../rules/names.ts';
import { type Choice, type Command, type CommandOption, isBranch, OptionKind } from '../loopback/protocol.ts';
import type { Person, Setup, Values } from '../wire.ts';

/** A command that can be run, such as `enigma try`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

export interface Entry {
  /** As typed, with its colon. */
  label: string;
  /** Undefined when the label is a slip. */
  option?: CommandOption;
  /** As typed, with any space after it. */
  text: string;
}

export interface Line {
  command: Runnable;
  /** Words after the command that belong to no option. */
  stray: string;
  entries: Entry[];
}

const NAME = String.raw`(?<![\p{L}\p{N}_-])[\p{N}_-]*\p{L}[\p{L}\p{N}_-]*`;
/** Any word before a colon or an equals sign is taken for an option's name, so that a slip never becomes a value. */
const LABEL = String.raw`${NAME}\s*(?::(?!//)|[：=])`;
/** One with a space before it and a word after it opens a quotation. */
const CLOSING_QUOTE = String.raw`(?!(?<=\s).\S)["”]`;

/** A value with quotes inside it ends at the next option, or speech would run on into a later quoted value. */
function entryPattern({ options }: Runnable): RegExp {
  const names = options.map(({ name }) => name).join('|');
  // A misspelt one is known by the quoted value that follows it.
  const option = String.raw`[\s,](?:(?:${names}):|${LABEL}["“][\p{L}\p{N}@])`;
  const quoted = String.raw`\s*["“](?:[^"“”]*|(?:(?!${option}).)*?)${CLOSING_QUOTE}[\s,]*(?=$|${LABEL})`;
  return new RegExp(`(${LABEL})(${quoted}|.*?(?=${LABEL}|$))`, 'gisu');
}

const withoutSlash = (typed: string) => typed.replace(/^\s*\/?\s*/, '');
const wordsOf = (text: string) => text.trim().split(/\s+/);
const isNear = (typed: string, name: string) => name.startsWith(typed) || isOneTypoAway(typed, name);

function runnables({ name, description = '', options = [] }: Command | CommandOption, prefix = ''): Runnable[] {
  const path = prefix + name;
  if (!options.some(isBranch)) return [{ path, description, options }];
  return options.flatMap((branch) => runnables(branch, `${path} `));
}

/** The first words of the line, as many as the command's path has, and what follows them. */
function splitFor({ path }: Runnable, typed: string): { words: string[]; rest: string } {
  const text = withoutSlash(typed);
  const [head = ''] = new RegExp(`^(\\s*\\S+){0,${wordsOf(path).length}}`).exec(text) ?? [];
  return { words: wordsOf(head.toLowerCase()), rest: text.slice(head.length) };
}

/** The commands that the start of the line could be meant for, each with the line as it would then be. */
export function likelyCommands(typed: string, { commands }: Setup): { command: Runnable; rest: string }[] {
  const all = commands.flatMap((each) => runnables(each)).map((command) => ({ command, ...splitFor(command, typed) }));
  const wanted = wordsOf(withoutSlash(typed).toLowerCase()).join(' ');
  const containing = all.filter(({ command }) => command.path.includes(wanted));
  if (containing.length > 0) return containing.map(({ command }) => ({ command, rest: '' }));
  return all.filter(({ command, words }) => words.every((word, at) => isNear(word, wordsOf(command.path)[at] ?? '')));
}

/** Reads `/enigma try artifact:Chrome rod level:12`. A value runs up to the next option's name, or is quoted. */
export function parseLine(typed: string, { commands }: Setup): Line | undefined {
  const all = commands.flatMap((each) => runnables(each));
  const command = all.find((each) => splitFor(each, typed).words.join(' ') === each.path);
  if (!command) return undefined;
  const { rest } = splitFor(command, typed);
  const matches = [...rest.matchAll(entryPattern(command))];
  const entries = matches.map(([, label = '', text = '']) => ({
    label,
    option: command.options.find(({ name }) => label === `${name}:`),
    text,
  }));
  return { command, stray: rest.slice(0, matches[0]?.index).trim(), entries };
}

/** Speech such as `"Run," it says, "now."` starts and ends with a quote, but is not inside them. */
const TWO_QUOTATIONS = /^\s*["“][^"“”]*[^\s"“”]["”].*\s["“]/s;

const isQuoted = (text: string) => /^\s*["“].*["”][\s,]*$/s.test(text) && !TWO_QUOTATIONS.test(text);

/** A value without its quotes, or the comma that someone put between two options. */
export function bare(text: string): string {
  const word = text.replace(/[\s,]+$/, '').trimStart();
  return isQuoted(word) ? word.slice(1, -1) : word;
}

/** The values that an option is limited to, if it is. */
export function fixedChoices({ type, choices }: CommandOption, people: Person[]): Choice[] | undefined {
  if (type === OptionKind.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  if (type === OptionKind.user || type === OptionKind.mentionable) {
    return people.map(({ name }) => ({ name: `@${name}`, value: name }));
  }
  return choices;
}

function readNumber(word: string): number {
  const signed = word.replace(/^[−–]/, '-');
  // A comma only ever groups thousands, so that 1,5 is not taken for 15.
  return /^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(signed) ? Number(signed.replaceAll(',', '')) : Number.NaN;
}

function typedValue(option: CommandOption, word: string, people: Person[]): Values[string] | undefined {
  const meant = option.type === OptionKind.boolean ? word.replace(/^yes$/i, 'true').replace(/^no$/i, 'false') : word;
  const matches = (candidate: string | number) => String(candidate).toLowerCase() === meant.toLowerCase();
  const choices = fixedChoices(option, people);
  const value = choices ? choices.find((choice) => matches(choice.value) || matches(choice.name))?.value : word;
  if (value === undefined) return undefined;
  const number = readNumber(String(value));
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
      const person = people.find(({ name }) => name === value);
      return person && { user: person.id };
    }
  }
}

function expectation(option: CommandOption, people: Person[]): string {
  const choices = fixedChoices(option, people);
  if (choices) return `one of ${choices.map(({ value }) => value).join(', ')}`;
  if (option.type === OptionKind.attachment) return 'chosen with the File button';
  return option.type === OptionKind.integer ? 'a whole number' : 'a number';
}

function wrongLabel({ label }: Entry, { path, options }: Runnable): string {
  const word = label.slice(0, -1).trim().toLowerCase();
  const meant =
    options.find(({ name }) => name === word) ??
    options.find(({ name }) => isNear(word, name) || word.startsWith(name));
  const advice = meant ? `Did you mean “${meant.name}:”?` : 'If it is part of a value, put that value in "quotes".';
  return `“${label}” is not an option of /${path}. ${advice}`;
}

/** As in `Traps IQ+1`, where the attribute is also the name of an option. */
const RELATIVE_LEVEL = /^(iq|dx|ht|per|will) ?[+−–-]/i;

/** Finds `int 14` at the end of `Box int 14`. Free text could follow any word, so only other kinds of value count. */
function missingColon(text: string, { options }: Runnable, people: Person[]): string | undefined {
  if (isQuoted(text)) return undefined;
  for (const option of options) {
    if (option.type === OptionKind.string && !option.choices) continue;
    // A “no” with more after it is part of a sentence.
    const named = new RegExp(`(?<=\\S\\s+)${option.name}(?:[\\s;]+|(?=[+-]?\\d))(?!no\\s+\\S)(\\S+)`, 'gi');
    for (const [slip, value = ''] of text.matchAll(named)) {
      if (RELATIVE_LEVEL.test(slip) || typedValue(option, bare(value), people) === undefined) continue;
      return `Did you mean “${option.name}:${value}”? If “${slip}” is part of a value, put that value in "quotes".`;
    }
  }
  return undefined;
}

/** The values that could be read, and a complaint for each thing that Discord's own box would not send. */
export function readValues({ command, stray, entries }: Line, { people }: Setup) {
  const values: Values = {};
  const complaints = stray ? [`“${stray}” belongs to no option. Write each one as name:value.`] : [];
  for (const entry of entries) {
    const { option, text } = entry;
    const word = bare(text);
    const isBlank = word.trim() === '';
    if (!option) complaints.push(wrongLabel(entry, command));
    // A required one is asked for later, in its turn.
    else if (isBlank && !option.required) complaints.push(`${option.name} has no value. Give one, or delete it.`);
    if (!option || isBlank) continue;
    const value = typedValue(option, word, people);
    const slip = missingColon(text, command, people);
    if (slip) complaints.push(slip);
    else if (option.name in values) complaints.push(`${option.name} is given twice.`);
    else if (value === undefined) complaints.push(`${option.name} must be ${expectation(option, people)}.`);
    else values[option.name] = value;
  }
  return { values, complaints };
}

/** How to write a value so that it is read back as it is. */
export function written(value: string, command: Runnable, { people }: Setup): string {
  const isAmbiguous = new RegExp(LABEL, 'u').test(value) || bare(value) !== value;
  return isAmbiguous || missingColon(value, command, people) ? `"${value}"` : value;
}
