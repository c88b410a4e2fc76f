import type { Artifact } from '../../model/artifact.ts';
import type { Sheet } from '../../model/character.ts';
import { choice, integer } from '../../model/kinds.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_TL, HIGHEST_INT, type Situation } from '../../rules/exp/adjustments.ts';
import { type Position, resumeAt } from '../../rules/exp/chart.ts';
import { CLASSES, type Insight } from '../../rules/exp/classes.ts';
import type { Actor } from '../actor.ts';
import { updateSheet } from '../characters.ts';
import { FormNeeded } from '../interruptions.ts';

type Device = Artifact<'exp'>;

export type Persona = Sheet & { int: number };
export type PersonaOptions = Partial<Pick<Persona, 'int' | 'personaClass' | 'level' | 'skillBonus'>>;

export const intScore = integer(1, HIGHEST_INT);

/** What is given is remembered; a missing INT is asked for. */
export function settlePersona({ scene, character }: Actor<'exp'>, options: PersonaOptions): Persona {
  const { sheet } = updateSheet(scene.context, character, options);
  if (sheet.int !== null) return { ...sheet, int: sheet.int };
  throw new FormNeeded({
    title: character.name,
    inputs: [
      { id: 'int', label: 'INT', hint: 'From 1 to 25. Curio remembers it.', schema: intScore.schema, required: true },
      {
        id: 'class',
        label: 'Class',
        hint: 'Mechanics roll a d10, and everyone else a d8.',
        schema: choice(CLASSES).schema,
        value: sheet.personaClass,
      },
    ],
  });
}

export const positionOf = (artifact: Device, progress: Progress<'exp'>): Position =>
  resumeAt(progress.position, artifact.clock - progress.rolledAt);

export const gaveItselfAway = ({ condition, definition }: Device): boolean =>
  condition.discharged && definition['discharge-identifies'] !== false;

/** A weapon that went off teaches everyone its use. What her class adds is settled when a persona comes to it. */
export const insightOf = (artifact: Device, progress: Progress<'exp'>): Insight | null =>
  artifact.condition.solved ? 'everything' : (progress.insight ?? (gaveItselfAway(artifact) ? 'use' : null));

export function checkUnidentified({ scene, character }: Actor<'exp'>): void {
  if (!insightOf(scene.artifact, scene.progressOf(character.id))) return;
  throw new Refusal(
    `${character.name} has already identified ${scene.artifact.name}, and rolls no more. /artifact show has what is known.`,
  );
}

export function situationOf(artifact: Device, persona: Persona, progress: Progress<'exp'>, modifier = 0): Situation {
  const { labels = 'none', tl = DEFAULT_TL } = artifact.definition;
  return { ...persona, activations: progress.activations, pace: progress.pace, labels, tl, modifier };
}
