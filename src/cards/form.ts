import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Form, Input } from '../game/interruptions.ts';
import { DISCORD_LIMITS } from '../model/limits.ts';
import { controlId } from './controls.ts';
import { capitalised, clip, plain } from './text.ts';

const isLongInput = ({ schema }: Input): boolean =>
  schema.type === 'array' || schema.type === 'object' || (schema.maxLength ?? 0) > 100;

const MOST_RADIO_BUTTONS = 4;

/** Radio buttons cannot be emptied again, so an optional group has one with this value. */
export const LEFT_BLANK = '(blank)';

function toChoice({ id, value, labels, required = false }: Input, choices: readonly string[]): APIComponentInLabel {
  const options = choices.map((choice) => ({
    value: choice,
    label: clip(labels?.[choice] ?? capitalised(choice), DISCORD_LIMITS.choiceLength),
    default: choice === value,
  }));
  const radios = required ? options : [...options, { value: LEFT_BLANK, label: 'Leave blank', default: !value }];
  // An optional list of names, such as a character's skills, stays a menu however short it happens to be.
  const isShort = radios.length >= 2 && radios.length <= MOST_RADIO_BUTTONS && (required || !labels);
  return isShort
    ? { type: ComponentType.RadioGroup, custom_id: id, options: radios, required }
    : { type: ComponentType.StringSelect, custom_id: id, options, required, min_values: required ? 1 : 0 };
}

function toComponent(input: Input): APIComponentInLabel {
  const { id, schema, value, isFile, required = false } = input;
  if (isFile) return { type: ComponentType.FileUpload, custom_id: id, required, min_values: required ? 1 : 0 };
  if (schema.enum) return toChoice(input, schema.enum);
  if (schema.type === 'boolean') {
    // A box always gives an answer, so it cannot ask what nobody has answered yet.
    if (!value) return toChoice(input, ['yes', 'no']);
    return { type: ComponentType.Checkbox, custom_id: id, default: value === 'yes' };
  }
  const long = isLongInput(input);
  return {
    type: ComponentType.TextInput,
    custom_id: id,
    style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    // Room for what is already there, however Discord counts its emoji.
    max_length: Math.max(value?.length ?? 0, schema.maxLength ?? (long ? DISCORD_LIMITS.inputLength : 100)),
    value: value || undefined,
    required,
  };
}

export const modal = ({ title, note, inputs }: Form, draftId: string): APIModalInteractionResponseCallbackData => ({
  custom_id: controlId('submit', { draftId }),
  title: clip(title, 45),
  components: [
    ...(note ? [{ type: ComponentType.TextDisplay as const, content: plain(note) }] : []),
    ...inputs.map((input) => ({
      type: ComponentType.Label as const,
      label: clip(input.label, 45),
      description: input.hint && clip(input.hint, 100),
      component: toComponent(input),
    })),
  ],
});
