import type { Artifact } from '../../model/artifact.ts';
import { BLANK_SHEET, type Character, type Sheet } from '../../model/character.ts';
import { choice, integer } from '../../model/kinds.ts';
import { given } from '../../model/patch.ts';
import { noProgress, type Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_TL, HIGHEST_INT, type Situation } from '../../rules/exp/adjustments.ts';
import { type Position, resumeAt } from '../../rules/exp/chart.ts';
import { CLASSES, type Insight } from '../../rules/exp/classes.ts';
import { DEFAULT_EDITION } from '../../rules/exp/editions.ts';
import { type Actor, checkSpeaksFor, openScene } from '../actor.ts';
import { activeCharacter, characterById, updateSheet } from '../characters.ts';
import type { Context } from '../context.ts';
import { hasGm } from '../gm/rights.ts';
import { FormNeeded, type Input } from '../interruptions.ts';
import type { Scene } from '../scene.ts';

type Persona = Sheet & { int: number };
/** One whose INT is known, so that she can roll. */
export type SettledActor = Actor<'exp'> & { character: { sheet: Persona } };
export type PersonaOptions = Partial<Pick<Persona, 'int' | 'personaClass' | 'level' | 'skillBonus'>>;

export const intScore = integer(1, HIGHEST_INT);

/** A GM can only fill in the blanks of a player's persona, and only while she has no INT. */
function rememberable({ user }: Context, { userId, sheet }: Character, options: PersonaOptions): PersonaOptions {
  if (userId === user.id) return options;
  const isBlank = (key: keyof Sheet) => sheet.int === null && sheet[key] === BLANK_SHEET[key];
  return Object.fromEntries(Object.entries(options).filter(([key]) => isBlank(key as keyof Sheet)));
}

/** The form was for a persona with no INT, and must not replace what she has been given since it opened. */
function withoutStaleAnswers({ consent }: Context, sheet: Sheet, options: PersonaOptions): PersonaOptions {
  const { submitted, untouched = [], typedOver = {} } = consent;
  if (!submitted) return options;
  const isOvertaken = sheet.int !== null;
  const isStaleClass = untouched.includes('class') || (isOvertaken && 'class' in typedOver);
  return { ...options, ...(isOvertaken && { int: undefined }), ...(isStaleClass && { personaClass: undefined }) };
}

/** What is given is remembered, but a GM's numbers never replace a player's own. A missing INT is asked for. */
export function settlePersona({ scene, character }: Actor<'exp'>, typed: PersonaOptions): SettledActor {
  const { context } = scene;
  const options = withoutStaleAnswers(context, character.sheet, typed);
  const stored = updateSheet(context, character, rememberable(context, character, options)).sheet;
  const sheet = { ...stored, ...given(options) };
  if (sheet.int !== null) return { scene, character: { ...character, sheet: { ...sheet, int: sheet.int } } };
  const inputs: Input[] = [
    { id: 'int', label: 'INT', hint: 'From 1 to 25. Curio remembers it.', schema: intScore.schema, required: true },
  ];
  // A class that was typed is not asked for again, so one that is left untouched can only be the sheet's.
  if (options.personaClass === undefined) {
    const hint = 'Mechanics roll a d10, and everyone else a d8.';
    inputs.push({ id: 'class', label: 'Class', hint, schema: choice(CLASSES).schema, value: sheet.personaClass });
  }
  throw new FormNeeded({ title: character.name, inputs });
}

export const positionOf = (artifact: Artifact<'exp'>, progress: Progress<'exp'>): Position =>
  resumeAt(progress.position, artifact.clock - progress.rolledAt);

export const gaveItselfAway = ({ condition, definition }: Artifact<'exp'>): boolean =>
  condition.discharged && definition['discharge-identifies'] !== false;

/** A weapon that went off teaches everyone its use. What her class adds is settled when a persona comes to it. */
export const insightOf = (artifact: Artifact<'exp'>, progress: Progress<'exp'>): Insight | null =>
  artifact.condition.solved ? 'everything' : (progress.insight ?? (gaveItselfAway(artifact) ? 'use' : null));

export const hasIdentified = (scene: Scene<'exp'>, characterId: string): boolean =>
  insightOf(scene.artifact, scene.progressOf(characterId)) !== null;

/** Undefined while she may still roll. */
export function whyFinished({ scene, character }: Actor<'exp'>): string | undefined {
  const { name } = scene.artifact;
  if (scene.progressOf(character.id).insight)
    return `${character.name} has already identified ${name}, and rolls no more.`;
  return hasIdentified(scene, character.id) ? `${name} is already identified for everyone.` : undefined;
}

export function checkUnidentified(actor: Actor<'exp'>): void {
  const why = whyFinished(actor);
  if (why) throw new Refusal(`${why} /artifact show has what is known.`);
}

export function situationOf(
  artifact: Artifact<'exp'>,
  persona: Persona,
  progress: Progress<'exp'>,
  modifier = 0,
): Situation {
  const { labels = 'none', tl = DEFAULT_TL } = artifact.definition;
  return {
    ...persona,
    edition: DEFAULT_EDITION,
    teammates: [],
    activations: progress.activations,
    landings: progress.landings,
    pace: progress.pace,
    labels,
    tl,
    modifier,
  };
}

/**
 * What a persona who has identified an artifact can see of its condition. It is kept out of the views, from which
 * public cards are drawn, and nothing is stored, so nobody else learns even that she looked.
 */
export function inspect(context: Context, { artifactId, characterId }: { artifactId: string; characterId?: string }) {
  const scene = openScene(context, 'exp', { artifactId });
  const { artifact } = scene;
  const character = characterId ? characterById(context, characterId) : activeCharacter(context);
  if (character) checkSpeaksFor(context, character, artifact);
  if (!insightOf(artifact, character ? scene.progressOf(character.id) : noProgress('exp')))
    throw new Refusal(`Only a persona who has identified ${artifact.name} can judge its condition.`);
  const { performance, awaitsReferee } = artifact.condition;
  return { artifactName: artifact.name, performance, awaitsReferee: awaitsReferee && hasGm(context) };
}

export type Inspection = ReturnType<typeof inspect>;
