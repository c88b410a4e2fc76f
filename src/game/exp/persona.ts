import type { Artifact } from '../../model/artifact.ts';
import { BLANK_SHEET, type Character, type Sheet } from '../../model/character.ts';
import { choice, integer } from '../../model/kinds.ts';
import { given } from '../../model/patch.ts';
import { noProgress, type Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { HIGHEST_INT } from '../../rules/exp/adjustments.ts';
import { type Position, resumeAt } from '../../rules/exp/chart.ts';
import { CLASSES, type Insight } from '../../rules/exp/classes.ts';
import { canWork } from '../../rules/exp/damage.ts';
import { type Actor, checkSpeaksFor, openScene } from '../actor.ts';
import { activeCharacter, characterById, updateSheet } from '../characters.ts';
import type { Context } from '../context.ts';
import { hasGm } from '../gm/rights.ts';
import { FormNeeded, type Input } from '../interruptions.ts';
import type { Scene } from '../scene.ts';
import { editionOf, rulesOf } from './system.ts';

type Persona = Sheet & { int: number };
/** One whose INT is known, so that she can roll. */
type SettledActor = Actor<'exp'> & { character: { sheet: Persona } };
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
  const { untouched = [], typedOver = {} } = consent;
  const isStale = (input: string) => untouched.includes(input) || (sheet.int !== null && input in typedOver);
  return {
    ...options,
    ...(isStale('int') && { int: undefined }),
    ...(isStale('class') && { personaClass: undefined }),
  };
}

/** What is given is remembered, but a GM's numbers never replace a player's own. */
function remember({ scene: { context }, character }: Actor<'exp'>, typed: Partial<Persona>): Sheet {
  const options = withoutStaleAnswers(context, character.sheet, typed);
  return { ...updateSheet(context, character, rememberable(context, character, options)).sheet, ...given(options) };
}

function classInput({ scene, character }: Actor<'exp'>): Input {
  const { mechanic, usual } = rulesOf(scene.artifact).chartDie;
  const hint = `Mechanics roll a d${mechanic}, and everyone else a d${usual}.`;
  return { id: 'class', label: 'Class', hint, schema: choice(CLASSES).schema, value: character.sheet.personaClass };
}

/** For a roll that needs her INT. A missing one is asked for. */
export function settlePersona(actor: Actor<'exp'>, typed: PersonaOptions): SettledActor {
  const { scene, character } = actor;
  const sheet = remember(actor, typed);
  if (sheet.int !== null) return { scene, character: { ...character, sheet: { ...sheet, int: sheet.int } } };
  const inputs: Input[] = [
    { id: 'int', label: 'INT', hint: 'From 1 to 25. Curio remembers it.', schema: intScore.schema, required: true },
  ];
  // A class that was typed is not asked for again, so one that is left untouched can only be the sheet's.
  if (typed.personaClass === undefined) inputs.push(classInput(actor));
  throw new FormNeeded({ title: character.name, inputs });
}

/** Whoever is asked for INT is asked for her class with it. */
export const hasClass = ({ int, personaClass, classAsked }: Sheet): boolean =>
  classAsked || int !== null || personaClass !== BLANK_SHEET.personaClass;

/** Asks only for what the artifact's edition uses on the chart. */
export function settleForChart(actor: Actor<'exp'>, typed: PersonaOptions): Actor<'exp'> {
  const { scene, character } = actor;
  if (rulesOf(scene.artifact).addsAptitude) return settlePersona(actor, typed);
  const isAnswered = scene.context.consent.submitted || typed.personaClass !== undefined;
  const sheet = remember(actor, isAnswered ? { ...typed, classAsked: true } : typed);
  if (hasClass(sheet)) return { scene, character: { ...character, sheet } };
  throw new FormNeeded({ title: character.name, inputs: [classInput(actor)] });
}

export const positionOf = (artifact: Artifact<'exp'>, progress: Progress<'exp'>): Position =>
  resumeAt(progress.position, artifact.clock - progress.rolledAt);

export const gaveItselfAway = (artifact: Artifact<'exp'>): boolean =>
  artifact.condition.discharged &&
  (artifact.definition['discharge-identifies'] ?? rulesOf(artifact).dischargeIdentifies);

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
  const works = canWork(editionOf(artifact), performance);
  return { artifactName: artifact.name, performance, works, awaitsReferee: awaitsReferee && hasGm(context) };
}

export type Inspection = ReturnType<typeof inspect>;
