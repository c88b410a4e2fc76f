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

function toComponent(input: Input): APIComponentInLabel {
  const { id, schema, value, labels, required = false } = input;
  const choices = schema.type === 'boolean' ? ['yes', 'no'] : schema.enum;
  if (choices) {
    const options = choices.map((choice) => ({
      value: choice,
      label: clip(labels?.[choice] ?? capitalised(choice), DISCORD_LIMITS.choiceLength),
      default: choice === value,
    }));
    return { type: ComponentType.StringSelect, custom_id: id, options, required, min_values: required ? 1 : 0 };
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
