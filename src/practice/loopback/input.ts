import type { APIAttachment } from 'discord.js';
import { type Component, flatten, isBranch, type Modal, OptionKind, Part } from './protocol.ts';
import type { Seat } from './seat.ts';

export type OptionValue = string | number | boolean | APIAttachment | { user: string };
export type OptionValues = Record<string, OptionValue | undefined>;

/** An object that is sent as its id, with its details under each kind that it is of, such as `users`. */
export type Described = { id: string; details: Record<string, object> };

type Resolved = Record<string, Record<string, object>>;

const ACCEPTS: Record<number, (value: OptionValue) => boolean> = {
  [OptionKind.string]: (value) => typeof value === 'string',
  [OptionKind.integer]: Number.isSafeInteger,
  [OptionKind.number]: Number.isFinite,
  [OptionKind.boolean]: (value) => typeof value === 'boolean',
  [OptionKind.mentionable]: (value) => typeof value === 'object' && !('url' in value),
  [OptionKind.attachment]: (value) => typeof value === 'object' && 'url' in value,
};

function locate({ discord }: Seat, path: string) {
  const [name, subName] = path.split(' ');
  const command = discord.commands.find((candidate) => candidate.name === name);
  const branch = command?.options?.find((option) => isBranch(option) && option.name === subName);
  const options = (branch ?? command)?.options ?? [];
  if (!command || (subName && !branch) || options.some(isBranch)) throw new Error(`There is no command /${path}.`);
  return { command, branch, options };
}

function resolve(value: OptionValue, resolved: Resolved, seat: Seat) {
  if (typeof value !== 'object') return value;
  const { id, details } = seat.describe(value);
  for (const [kind, detail] of Object.entries(details)) resolved[kind] = { ...resolved[kind], [id]: detail };
  return id;
}

/** The `data` of a command or an autocomplete. Ranges, lengths and choices are left for the bot to check. */
export function commandData(seat: Seat, path: string, values: OptionValues, focused?: string) {
  const { command, branch, options } = locate(seat, path);
  const missing = options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && !focused) throw new Error(`/${path} needs ${missing.name}.`);

  const resolved: Resolved = {};
  const given = Object.entries(focused ? { ...values, [focused]: values[focused] ?? '' } : values);
  const leaves = given.flatMap(([name, value]): object[] => {
    const option = options.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`/${path} has no option ${name}.`);
    if (value === undefined) return [];
    if (name === focused) {
      if (!option.autocomplete) throw new Error(`${name} of /${path} has no autocomplete.`);
      return [{ name, type: option.type, value: String(value), focused: true }];
    }
    if (!ACCEPTS[option.type]?.(value)) throw new Error(`${name} of /${path} cannot be ${JSON.stringify(value)}.`);
    return [{ name, type: option.type, value: resolve(value, resolved, seat) }];
  });
  const nested = branch ? [{ name: branch.name, type: branch.type, options: leaves }] : leaves;
  return {
    id: command.id,
    name: command.name,
    type: command.type,
    ...(nested.length > 0 && { options: nested }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

/**
 * By the inputs' custom ids. A menu or a group takes an option's value, or several, a checkbox takes true or `yes`, and
 * an upload takes attachments.
 */
export type ModalValues = Record<string, string | string[] | boolean | APIAttachment | APIAttachment[]>;

const isAttachment = (value: unknown): value is APIAttachment => typeof value === 'object';

function filledIn({ type, value, options = [], default: isTicked }: Component, given?: ModalValues[string]) {
  if (type === Part.textInput) return { value: String(given ?? value ?? '') };
  if (type === Part.checkbox) return { value: ['true', 'yes'].includes(String(given ?? isTicked)) };
  const chosen = [given ?? options.filter((option) => option.default).map((option) => option.value)].flat();
  if (type === Part.radioGroup) return { value: chosen[0] || null };
  return { values: type === Part.fileUpload ? chosen.filter(isAttachment).map(({ id }) => id) : chosen };
}

/** The `data` of a modal's submission, which mirrors the modal's own nesting. */
export function modalData(modal: Modal, values: ModalValues) {
  const parts = flatten(modal.components);
  const stray = Object.keys(values).find((id) => !parts.some(({ custom_id }) => custom_id === id));
  if (stray) throw new Error(`The form "${modal.title}" has no input ${stray}.`);

  const submitted = (part: Component): object => {
    const { type, custom_id, component } = part;
    const head = { type, id: parts.indexOf(part) + 1 };
    if (component) return { ...head, component: submitted(component) };
    return custom_id ? { ...head, custom_id, ...filledIn(part, values[custom_id]) } : head;
  };
  const files = Object.values(values).flat().filter(isAttachment);
  const resolved = files.length > 0 && { attachments: Object.fromEntries(files.map((file) => [file.id, file])) };
  return { custom_id: modal.custom_id, components: modal.components.map(submitted), ...(resolved && { resolved }) };
}
