import type { Arguments, ControlName, DraftControl } from '../cards/controls.ts';
import type { Message } from '../cards/message.ts';
import type { Context } from '../game/context.ts';
import type { Choice } from '../game/interruptions.ts';
import { type Kind, readValue, type ValueOf } from '../model/kinds.ts';
import type { CardId } from '../model/state.ts';
import { Refusal } from '../refusal.ts';

export type RawValues = Record<string, unknown>;

export interface Suggestion {
  name: string;
  value: string;
}

export type Suggest = (context: Context, typed: string, others: RawValues) => Suggestion[];

export interface Option<T = unknown> {
  kind: Kind<T>;
  description: string;
  required?: boolean;
  suggest?: Suggest;
  /** For the options that Discord resolves to an object. */
  resolved?: 'attachment' | 'mentionable';
}

export type Options = Record<string, Option>;

export type Values<O extends Options> = {
  [Name in keyof O]: ValueOf<O[Name]['kind']> | (O[Name] extends { required: true } ? never : undefined);
};

/** The first message answers the interaction, and the rest follow it. */
export type Reply = Message | Message[];

export interface Action {
  description: string;
  options: Options;
  run(context: Context, values: RawValues): Reply;
}

export type Control<A> = (context: Context, args: A, values: RawValues) => Reply;

export type Controls = { [Name in Exclude<ControlName, DraftControl>]: Control<Arguments<Name>> };

export type Command = { name: string } & (
  | { action: Action }
  | { description: string; subcommands: Record<string, Action> }
);

export interface Catalog {
  commands: Command[];
  controls: Controls;
  /** Wraps every handler. */
  around(context: Context, run: () => Reply): Message[];
  /** What a question takes for granted, and so is kept for its answer. */
  presumed(context: Context, values: RawValues): Pick<Choice, 'consent' | 'values'>;
  /** A character's card as it now stands. */
  redraw(context: Context, card: CardId): Message;
  /** The answer to an interruption that is neither a question nor a form. Undefined leaves it to the router. */
  explain(context: Context, interruption: unknown): Message | undefined;
}

/** Sets a suggestion's note apart from its name. Discord sends the whole label when a user retypes a command. */
export const NOTE_MARK = ' │ ';

export const option = <T>(kind: Kind<T>, description: string, suggest?: Suggest): Option<T> => ({
  kind,
  description,
  suggest,
});

export const required = <T>(optional: Option<T>): Option<T> & { required: true } => ({ ...optional, required: true });

/** A suggestion's whole label stands for its value. Any other text is as typed, since a name may hold the mark too. */
function withoutNote(context: Context, given: unknown, suggest: Suggest | undefined, others: RawValues): unknown {
  if (!suggest || typeof given !== 'string' || !given.includes(NOTE_MARK)) return given;
  const name = given.slice(0, given.lastIndexOf(NOTE_MARK));
  const [only, another] = suggest(context, name, others).filter((each) => each.name === given);
  return another ? name : (only?.value ?? given);
}

/** Discord's own checks are no guarantee: forms have none, and a client may hold an older definition. */
function readOptions<O extends Options>(context: Context, options: O, raw: RawValues): Values<O> {
  const values: RawValues = {};
  for (const [name, { kind, required, suggest }] of Object.entries(options)) {
    values[name] = readValue(kind, withoutNote(context, raw[name], suggest, raw), `The ${name} option`);
    if (required && values[name] === undefined)
      throw new Refusal(`The ${name} option is empty. Give ${kind.expected}.`);
  }
  return values as Values<O>;
}

export const action = <O extends Options>(
  description: string,
  options: O,
  run: (context: Context, values: Values<O>) => Reply,
): Action => ({ description, options, run: (context, raw) => run(context, readOptions(context, options, raw)) });

/** A button or a menu that reads `values`, from the menu's `choice` or a form that it opened. `args` come from its id. */
export const control =
  <A, O extends Options = Record<never, never>>(
    run: (context: Context, args: A, values: Values<O>) => Reply,
    options = {} as O,
  ): Control<A> =>
  (context, args, raw) =>
    run(context, args, readOptions(context, options, raw));

export const actionsOf = (command: Command): [route: string, action: Action][] =>
  'action' in command
    ? [[command.name, command.action]]
    : Object.entries(command.subcommands).map(([name, each]) => [`${command.name} ${name}`, each]);
