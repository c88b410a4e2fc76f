import type { Artifact } from '../../model/artifact.ts';
import { LIMITS } from '../../model/limits.ts';
import { count } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsHere, checkWouldStay, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import {
  type Changes,
  changesText,
  confirmInParts,
  differences,
  isRewritten,
  type Rewritten,
  rewrite,
} from './editing.ts';
import { asOneEdit } from './preparation.ts';
import { requireGm } from './rights.ts';

const foretold = (changes: Changes): string => changesText(changes, ['It restores', 'It removes']);

/** What putting back an artifact's last edit would do, if it has had one. */
export function wayBack({ store: { writing } }: Context, artifact: Artifact): string | undefined {
  const version = writing.versionsOf(artifact.id).at(-1);
  return version && foretold(differences(artifact, version));
}

/** Restores what one edit or import wrote over, at one artifact or at all. That is an edit too, and can be put back. */
export function putBack(context: Context, editStep: number, onlyId?: string): Rewritten[] {
  const { writing } = context.store;
  const ids = writing.idsChangedAt(editStep).filter((id) => (onlyId ?? id) === id);
  for (const artifactId of ids) checkWouldStay(context, { artifactId });
  requireGm(context);
  const here = artifactsHere(context).filter(({ id }) => ids.includes(id));
  const kept = here.flatMap((listing) => {
    const version = writing.versionAt(editStep, listing.id);
    return version ? { version, artifact: load(context, listing) } : [];
  });
  if (kept.length === 0) {
    throw new Refusal(
      `That version is no longer here: its artifact has gone, has had its text erased, or has had ${LIMITS.versionsOfArtifact} edits since.`,
    );
  }
  const pruned = here.filter(({ id }) => !kept.some(({ artifact }) => artifact.id === id));
  const warnings = pruned.map(
    ({ name }) => `${name} cannot be put back, as it has had ${LIMITS.versionsOfArtifact} or more edits since.`,
  );
  if (here.length < ids.length)
    warnings.push(`${count(ids.length - here.length, 'artifact')} that left this channel cannot be put back.`);
  const due = kept.filter(({ artifact, version }) => isRewritten(differences(artifact, version)));
  if (due.length === 0) {
    throw new Refusal(
      [`${warnings.length > 0 ? 'The rest' : 'That'} has already been put back.`, ...warnings].join('\n'),
    );
  }

  const latestSteps = due.map(({ artifact }) => writing.latestVersionStep(artifact.id));
  for (const { artifact, version } of due.filter((_, index) => latestSteps[index] !== editStep)) {
    warnings.push(
      `There have been later edits to ${artifact.name}, and those would go too. ${foretold(differences(artifact, version))}`,
    );
  }
  const prompt = warnings.join('\n');
  if (prompt) confirmInParts(context, prompt, 'Put back anyway', `${latestSteps} ${prompt}`);
  return asOneEdit(context, (step) => due.map(({ artifact, version }) => rewrite(context, artifact, version, step)));
}
