import { type APIButtonComponentWithCustomId, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import type { FormId } from '../model/fields.ts';
import { DISCORD_LIMITS } from '../model/limits.ts';
import type { Row } from './message.ts';
import { clip } from './text.ts';

/** How one argument is written in an id, and read back from whatever arrives. */
interface Argument<T> {
  read(written: string): T;
  write(value: T): string;
}

const id: Argument<string> = { read: String, write: String };
const optionalId: Argument<string | undefined> = {
  read: (written) => written || undefined,
  write: (value) => value ?? '',
};
const index: Argument<number> = { read: (written) => Math.max(0, Math.trunc(Number(written)) || 0), write: String };
const revision: Argument<number> = { read: Number, write: String };
const form: Argument<FormId> = { read: (written) => written.toLowerCase() as FormId, write: String };
const either = (yes: string, no: string): Argument<boolean> => ({
  read: (written) => written === yes,
  write: (value) => (value ? yes : no),
});

const artifact = { artifactId: id };
const persona = { ...artifact, characterId: id };
const card = { ...persona, revision };
/** GM view's subject: one character, or the whole table. */
const focus = { ...artifact, characterId: optionalId };
const handover = { ...card, newcomerId: id };
/** The character's card that a button is on, if it is on one, so that the button can go once it is spent. */
const drawnOn = { characterId: optionalId, revision };
const step = { ...card, mayRedraw: either('step', 'news') };

/** Every button and menu. Cards stay in channels for years, so a name and its arguments' order hold for good. */
const CONTROLS = {
  again: card,
  approach: card,
  'join-gurps': artifact,
  rule: { ...card, skillIndex: index, fits: either('yes', 'no') },
  'rule-all': card,
  withdraw: card,
  allow: { ...card, allowed: either('yes', 'no') },
  retract: card,
  roll: step,
  run: step,
  pace: card,
  'join-exp': artifact,
  theatrical: { ...artifact, warned: either('once', '') },
  'join-team': persona,
  'leave-team': persona,
  'take-over': card,
  vouch: handover,
  'confirm-handover': handover,
  'decline-handover': handover,
  'withdraw-handover': handover,
  inspect: focus,
  off: card,
  'off-mine': artifact,
  'gm-view': focus,
  'gm-focus': artifact,
  narrate: { ...artifact, askId: id, ...drawnOn },
  describe: focus,
  clue: { ...focus, told: index },
  read: { ...artifact, noteId: id },
  watch: { ...focus, near: either('near', 'away') },
  open: artifact,
  experiment: { ...artifact, seen: id },
  guess: { ...artifact, seen: id },
  verdict: { ...artifact, characterId: id, event: index, right: either('yes', 'no') },
  close: artifact,
  workings: artifact,
  discover: { game: id, setting: optionalId, edition: optionalId },
  take: focus,
  use: { ...artifact, action: index, function: optionalId },
  'take-back': { ...artifact, action: index },
  'carry-on': artifact,
  recap: { days: index, page: index },
  inbox: { page: index },
  post: card,
  /** `number` only keeps two buttons for one channel apart. */
  dismiss: { channelId: id, number: index },
  undo: { ...focus, action: index },
  redo: { artifactId: optionalId, undoStep: index },
  lock: { ...focus, locked: either('yes', 'no') },
  identify: focus,
  reset: focus,
  force: focus,
  unforce: focus,
  set: focus,
  dice: focus,
  edit: artifact,
  fields: { ...artifact, form },
  reveal: { ...artifact, onPanel: either('panel', '') },
  'put-back': { editStep: index, artifactId: optionalId },
  hide: artifact,
  delete: artifact,
  artifacts: { page: index },
  sheet: { characterId: id, page: index },
  'my-data': {},
  'forget-me': {},
  'forget-server': {},
  more: {},
  answer: { draftId: id, choice: index },
  cancel: { draftId: id },
  form: { draftId: id },
  submit: { draftId: id },
};

export type ControlName = keyof typeof CONTROLS;

/** The router's own: a menu of other controls, and those that carry on from a draft. */
export type DraftControl = 'more' | 'answer' | 'cancel' | 'form' | 'submit';

type ValuesOf<Spec> = { [Key in keyof Spec]: Spec[Key] extends Argument<infer T> ? T : never };
export type Arguments<Name extends ControlName> = ValuesOf<(typeof CONTROLS)[Name]>;

export type ControlId = `${ControlName}${string}`;

const argumentsOf = (name: ControlName) => Object.entries<Argument<unknown>>(CONTROLS[name]);

export function controlId<Name extends ControlName>(name: Name, values: Arguments<Name>): ControlId {
  const written = argumentsOf(name).map(([key, { write }]) => `:${write(values[key as keyof typeof values])}`);
  return `${name}${written.join('')}`;
}

export function readControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

export const readArguments = <Name extends ControlName>(name: Name, written: string[]) =>
  Object.fromEntries(argumentsOf(name).map(([key, { read }], at) => [key, read(written[at] ?? '')])) as Arguments<Name>;

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export const button = (
  label: string,
  control: ControlId,
  style: keyof typeof STYLES = 'plain',
): APIButtonComponentWithCustomId => ({
  type: ComponentType.Button,
  style: STYLES[style],
  label: clip(label, 80),
  custom_id: control,
});

/** False or undefined where the button does not apply. */
export type MaybeButton = APIButtonComponentWithCustomId | false | undefined;

/** As many rows as the buttons need. */
export function buttons(...candidates: MaybeButton[]): Row[] {
  const all = present(candidates);
  const rows: Row[] = [];
  for (let first = 0; first < all.length; first += MOST_BUTTONS) {
    rows.push({ type: ComponentType.ActionRow, components: all.slice(first, first + MOST_BUTTONS) });
  }
  return rows;
}

export const menu = (placeholder: string, control: ControlId, options: APISelectMenuOption[]): Row => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.StringSelect,
      custom_id: control,
      placeholder,
      options: options
        .slice(0, DISCORD_LIMITS.choices)
        .map((option) => ({ ...option, label: clip(option.label, DISCORD_LIMITS.choiceLength) })),
    },
  ],
});

export const MOST_BUTTONS = 5;

export const present = (candidates: MaybeButton[]) => candidates.filter((each) => typeof each === 'object');

/** Buttons as the entries of one menu, where there would be too many for a row. */
export const asMenu = (placeholder: string, candidates: MaybeButton[]): Row =>
  menu(
    placeholder,
    controlId('more', {}),
    present(candidates).map(({ label = '', custom_id: value }) => ({ label, value })),
  );

type Pages = { page: number; pages: number };

export const pageLabel = ({ page, pages }: Pages) => pages > 1 && `Page ${page + 1} of ${pages}`;

export const pageButtons = (control: (page: number) => ControlId, { page, pages }: Pages): Row[] =>
  buttons(page > 0 && button('Previous', control(page - 1)), page < pages - 1 && button('Next', control(page + 1)));
