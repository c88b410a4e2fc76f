import type { Artifact } from '../../model/artifact.ts';
import { type Field, FORM_TITLES, type FormId, fieldsOf, type Game, tidyDefinition } from '../../model/fields.ts';
import { isRecord, name as nameKind, readValue } from '../../model/kinds.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { FormNeeded, type Input } from '../interruptions.ts';
import { checkNameIsFree, openForEditing } from './preparation.ts';

export const formsOf = (game: Game): FormId[] => [...new Set(fieldsOf(game).map(([, { form }]) => form))];

/** A field's value as a GM would type it. */
export function asTyped(value: unknown): string {
  if (Array.isArray(value)) return value.join('\n');
  if (isRecord(value))
    return Object.entries(value)
      .map(([key, words]) => `${key}: ${words}`)
      .join('\n');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value ?? '');
}

function askForFields(artifact: Artifact, form: FormId, fields: [string, Field][]): never {
  const values: Record<string, unknown> = artifact.definition;
  const inputs: Input[] = fields.map(([id, { label, hint, kind }]) => ({
    id,
    label,
    hint: kind.schema.type === 'array' ? `${hint} One on each line.` : hint,
    schema: kind.schema,
    value: asTyped(values[id]),
  }));
  if (form === formsOf(artifact.game)[0]) {
    inputs.unshift({ id: 'name', label: 'Name', schema: nameKind.schema, value: artifact.name, required: true });
  }
  // Cutting a long list to fit would lose the rest when the form is saved.
  const tooLong = inputs.filter(({ value = '' }) => value.length > DISCORD_LIMITS.inputLength);
  const labels = tooLong.map(({ label }) => label).join(', ');
  throw new FormNeeded({
    title: `${FORM_TITLES[form]}: ${artifact.name}`,
    note: labels
      ? `Too long for a form: ${labels}. Change that with /artifact export and /artifact import.`
      : undefined,
    inputs: inputs.filter((input) => !tooLong.includes(input)),
  });
}

/** Opens one of the panel's forms, then saves its answers. An emptied input clears its field. */
export function editFields(
  context: Context,
  artifactId: string,
  form: FormId,
  answers: Record<string, unknown>,
): Artifact {
  const artifact = openForEditing(context, { artifactId });
  const fields = fieldsOf(artifact.game).filter(([, field]) => field.form === form);
  if (fields.length === 0) throw new Refusal('That panel is out of date. Open it again with /artifact edit.');
  if (!context.consent.submitted) askForFields(artifact, form, fields);

  const changes = fields
    .filter(([id]) => id in answers)
    .map(([id, { kind, label }]) => [id, readValue(kind, answers[id], label)]);
  const name = readValue(nameKind, answers.name, 'Name') ?? artifact.name;
  checkNameIsFree(context, name, artifact);
  context.store.artifacts.save({ ...artifact, name, key: nameKey(name) });
  const definition = tidyDefinition(artifact.game, { ...artifact.definition, ...Object.fromEntries(changes) });
  context.store.artifacts.define(artifactId, definition);
  return load(context, artifact);
}
