import { isDeepStrictEqual } from 'node:util';
import type { Artifact, Listing, Text } from '../../model/artifact.ts';
import { type Field, FORM_TITLES, type FormId, fieldsOf, type Game, tidyDefinition } from '../../model/fields.ts';
import { name as nameKind, readTyped, readValue, toTyped } from '../../model/kinds.ts';
import { DISCORD_LIMITS, LIMITS } from '../../model/limits.ts';
import { noProgress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { artifactsHere, findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { everyoneKnows, playOf } from '../games.ts';
import { confirm, FormNeeded, type Input } from '../interruptions.ts';
import { asOneEdit, openForEditing, putBehindScreen } from './preparation.ts';
import { requireGm } from './rights.ts';

export const formsOf = (game: Game): FormId[] => [...new Set(fieldsOf(game).map(([, { form }]) => form))];

/** The secret fields that anyone is shown as they stand. What was told to them keeps its own words, so does not count. */
function earnedFacts({ store }: Context, artifact: Artifact) {
  const everyones = [noProgress(artifact.game), ...store.progress.at(artifact).map(({ progress }) => progress)];
  return everyones.flatMap((progress) => playOf(artifact).facts(artifact, progress));
}

export const isPartlyEarned = (context: Context, artifact: Artifact): boolean =>
  everyoneKnows(artifact) || earnedFacts(context, artifact).some(({ kind }) => kind !== 'power-switch');

function askForFields(artifact: Artifact, form: FormId, fields: [string, Field][]): never {
  const values: Record<string, unknown> = artifact.definition;
  const inputs: Input[] = fields.map(([id, { label, hint, kind }]) => ({
    id,
    label,
    hint: kind.schema.type === 'array' ? `${hint} One on each line.` : hint,
    schema: kind.schema,
    value: toTyped({ id, kind }, values[id]),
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

/** Fields' labels. */
export interface Changes {
  changed: string[];
  removed: string[];
}

export interface Rewritten extends Changes {
  artifact: Artifact;
  /** It rewords, adds to or takes from what players have earned. */
  altersEarned?: boolean;
  /** Those who were owed a text that it now has. Null is the whole table. */
  answered?: (string | null)[];
}

export const isRewritten = ({ changed, removed }: Changes): boolean => changed.length + removed.length > 0;

export const changesText = ({ changed, removed }: Changes, [changing, removing] = ['Changed', 'Removed']): string =>
  [
    changed.length > 0 && `${changing}: ${changed.join(', ')}.`,
    removed.length > 0 && `${removing}: ${removed.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ') || 'Nothing was changed.';

export function differences({ game, name, definition }: Artifact, after: Text): Changes {
  const was: Record<string, unknown> = definition;
  const now: Record<string, unknown> = after.definition;
  const differing = fieldsOf(game).filter(([id]) => !isDeepStrictEqual(was[id], now[id]));
  const labels = (gone: boolean) =>
    differing.filter(([id]) => (now[id] === undefined) === gone).map(([, { label }]) => label);
  return { changed: [...(name === after.name ? [] : ['Name']), ...labels(false)], removed: labels(true) };
}

/** Every change to a prepared artifact's text comes through here, and keeps what it wrote over under `step`. */
export function rewrite(context: Context, before: Artifact, after: Text, step: number): Rewritten {
  const changes = differences(before, after);
  if (!isRewritten(changes)) return { artifact: before, ...changes };
  const { store, user } = context;
  const asked = store.notes.asks(before.id, LIMITS.rollsOnArtifact);
  store.writing.keepVersion(before, step);
  store.writing.release(user.id, before.id);
  const { name, definition } = after;
  store.artifacts.define(before.id, definition);
  const artifact = putBehindScreen(context, before, { name, key: nameKey(name), definition });
  store.writing.trimVersions(artifact);
  store.writing.addCopy(user.id, artifact);
  const open = new Set(store.notes.asks(before.id, LIMITS.rollsOnArtifact).map(({ id }) => id));
  const answered = [...new Set(asked.filter(({ id }) => !open.has(id)).map(({ characterId }) => characterId))];
  const altersEarned = !isDeepStrictEqual(earnedFacts(context, before), earnedFacts(context, artifact));
  return { artifact, altersEarned, answered, ...changes };
}

const notKept = () =>
  new Refusal('That has already been put back, or is no longer kept. /artifact edit lists the versions.');

/** The artifacts here that still have what one edit or import wrote over. */
export function changedAt(context: Context, editStep: number, onlyId?: string): [Listing, ...Listing[]] {
  requireGm(context);
  const ids = context.store.writing.idsChangedAt(editStep).filter((id) => (onlyId ?? id) === id);
  const [first, ...others] = artifactsHere(context).filter(({ id }) => ids.includes(id));
  if (!first) throw notKept();
  return [first, ...others];
}

/** What it replaces is kept in its turn, under `step`. */
export function putBack(context: Context, { id }: Listing, editStep: number, step: number): Rewritten {
  const artifact = findAsGm(context, { artifactId: id });
  const [version] = context.store.writing.versionsOf(id, editStep);
  if (!version) throw notKept();
  return rewrite(context, artifact, version, step);
}

/** Asks before a form writes over what someone saved while it was open. */
function confirmIfOvertaken(context: Context, artifact: Artifact, fields: [string, Field][], mine: Rewritten): void {
  const { typedOver = {} } = context.consent;
  const replaced = [...mine.changed, ...mine.removed];
  const saved: Record<string, unknown> = { ...artifact.definition, name: artifact.name };
  const overtaken = [['name', { label: 'Name', kind: nameKind }] as const, ...fields]
    .filter(
      ([id, { label, kind }]) =>
        replaced.includes(label) && id in typedOver && typedOver[id] !== toTyped({ id, kind }, saved[id]),
    )
    .map(([, { label }]) => label);
  if (overtaken.length === 0) return;
  const prompt = `This has changed since your form was opened: ${overtaken.join(', ')}. Yours would replace it, and the panel would keep it as an earlier version.`;
  confirm(context, prompt, 'Save mine');
}

/** Opens one of the panel's forms, then saves the inputs that were changed. An emptied one clears its field. */
export function editFields(
  context: Context,
  artifactId: string,
  form: FormId,
  answers: Record<string, unknown>,
): Rewritten {
  const artifact = openForEditing(context, { artifactId });
  const fields = fieldsOf(artifact.game).filter(([, field]) => field.form === form);
  if (fields.length === 0) throw new Refusal('That panel is out of date. Open it again with /artifact edit.');
  const { submitted, untouched = [] } = context.consent;
  if (!submitted) askForFields(artifact, form, fields);

  const wasChanged = (id: string) => id in answers && !untouched.includes(id);
  const changes = fields
    .filter(([id]) => wasChanged(id))
    .map(([id, { kind, label }]) => [id, readTyped({ id, kind }, String(answers[id]), label)]);
  const name = (wasChanged('name') && readValue(nameKind, answers.name, 'Name')) || artifact.name;
  const typed = tidyDefinition(artifact.game, { ...artifact.definition, ...Object.fromEntries(changes) });
  const definition = playOf(artifact).settle(context, name, typed, artifact.definition);
  const rewritten = asOneEdit(context, (step) => rewrite(context, artifact, { name, definition }, step));
  confirmIfOvertaken(context, artifact, fields, rewritten);
  return rewritten;
}
