import { isDeepStrictEqual } from 'node:util';
import { APPLICATION_ID } from '../../../src/practice/loopback/application.ts';
import type { Message } from '../../../src/practice/loopback/message.ts';
import {
  type Choice,
  type Command,
  type CommandOption,
  isBranch,
  OptionKind,
} from '../../../src/practice/loopback/protocol.ts';
import { snowflake } from '../../../src/practice/loopback/snowflake.ts';
import { characters, distinct, type Problems, requiredText, within } from './problems.ts';

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const SLASH = 1;
/** The command that Discord adds to an application with Activities on. */
export const LAUNCH = { type: 4, name: 'launch', description: 'Launch an activity', handler: 2 };
export const isEntryPoint = ({ type }: Command): boolean => type === LAUNCH.type;

const KINDS_WITH_CHOICES: number[] = [OptionKind.string, OptionKind.integer, OptionKind.number];

export function* choiceProblems(choices: Choice[], optionKind: number): Problems {
  yield* within('the number of choices', choices.length, 0, 25);
  for (const { name, value } of choices) {
    yield* requiredText("a choice's name", name, 100);
    if (optionKind === OptionKind.string) yield* requiredText("a choice's value", value, 100);
    else if (typeof value !== 'number') yield `the value of ${name} must be a number`;
  }
}

function* namingProblems({ name, description }: Command | CommandOption): Problems {
  if (!NAME.test(name ?? '') || name !== name.toLowerCase()) yield `"${name}" is not a valid name`;
  yield* requiredText(`the description of ${name}`, description, 100);
}

function* valueOptionProblems(option: CommandOption): Problems {
  const { name, type, choices = [], autocomplete } = option;
  yield* within(`the type of ${name}`, type, OptionKind.string, OptionKind.attachment);
  yield* choiceProblems(choices, type);
  if (option.options?.length) yield `${name} cannot have options`;
  if (autocomplete && choices.length > 0) yield `${name} cannot have both choices and autocomplete`;
  if ((autocomplete || choices.length > 0) && !KINDS_WITH_CHOICES.includes(type)) yield `${name} cannot offer choices`;
  if ((option.min_value ?? -Infinity) > (option.max_value ?? Infinity)) yield `${name} has min_value above max_value`;
  yield* within(`the max_length of ${name}`, option.max_length ?? 6000, Math.max(1, option.min_length ?? 0), 6000);
}

function* optionListProblems({ name, options = [] }: Command | CommandOption, isSubcommand = false): Problems {
  yield* within(`the number of options of ${name}`, options.length, 0, 25);
  yield* distinct(
    `the option names of ${name}`,
    options.map((option) => option.name),
  );
  if (options.some(isBranch) && !options.every(isBranch)) yield `${name} mixes subcommands with options`;
  for (const [index, option] of options.entries()) {
    yield* namingProblems(option);
    if (option.required && index > 0 && !options[index - 1]?.required) {
      yield `required ${option.name} follows an optional option`;
    }
    if (isSubcommand && isBranch(option)) yield `${option.name} is nested too deeply`;
    if (option.type === OptionKind.group) yield `${option.name} is a group`;
    yield* isBranch(option) ? optionListProblems(option, true) : valueOptionProblems(option);
  }
}

function totalText(node: Command | CommandOption): number {
  const choices = 'choices' in node ? (node.choices ?? []) : [];
  const own = [node.name, node.description, ...choices.flatMap(({ name, value }) => [name, value])].join('');
  return (node.options ?? []).reduce((sum, option) => sum + totalText(option), characters(own));
}

function* commandProblems(command: Command): Problems {
  if ((command.type ?? SLASH) !== SLASH) yield `${command.name} is not a slash command`;
  yield* namingProblems(command);
  yield* optionListProblems(command);
  yield* within(`the total text of ${command.name}`, totalText(command), 0, 8000);
  if (command.default_member_permissions) yield 'Curio checks rights itself, so no command needs permissions';
  for (const context of command.contexts ?? []) yield* within('a context', context, 0, 2);
  for (const type of command.integration_types ?? []) yield* within('an integration type', type, 0, 1);
}

export function* commandListProblems(commands: Command[]): Problems {
  yield* within('the number of commands', commands.length, 0, 100);
  yield* distinct(
    'command names',
    commands.map(({ name }) => name),
  );
  for (const command of commands) yield* commandProblems(command);
}

/** Discord takes a link to a command that it does not have, and a click on it then does nothing. */
export function* deadLinks({ content, embeds }: Message, commands: readonly Command[]): Problems {
  const texts = embeds.flatMap(({ description, fields = [] }) => [description, ...fields.map(({ value }) => value)]);
  for (const [link, name, sub, id] of [content, ...texts].join().matchAll(/(?<!\\)<\/([\w-]+)(?: ([\w-]+))?:(\d+)>/g)) {
    const command = commands.find((each) => each.name === name && each.id === id);
    const branches = command?.options?.filter(isBranch) ?? [];
    const isRunnable = sub ? branches.some((branch) => branch.name === sub) : command && branches.length === 0;
    if (!isRunnable) yield `${link} names no registered command`;
  }
}

const isDefault = (value: unknown): boolean =>
  value === null || value === false || (Array.isArray(value) && value.length === 0);

function withoutDefaults(node: Command | CommandOption): object {
  const fields = Object.entries({ ...node, options: node.options?.map(withoutDefaults) ?? [] });
  return Object.fromEntries(fields.filter(([, value]) => !isDefault(value)));
}

/**
 * A command as Discord stores it, which is not as it was sent: a bot that compares the two naively registers its
 * commands again at every start. The version lasts as long as the definition.
 */
export function asStored(sent: Command, before: readonly Command[]): Command {
  const previous = before.find(({ name, type }) => name === sent.name && type === sent.type);
  const stored = {
    application_id: APPLICATION_ID,
    name: sent.name,
    description: '',
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...withoutDefaults(sent),
    version: previous?.version,
  };
  return isDeepStrictEqual(stored, previous) ? stored : { ...stored, version: snowflake() };
}
