import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { type AttemptOdds, attemptOdds } from '../../rules/gurps/odds.ts';
import { matchSkills, type Skill } from '../../rules/gurps/skills.ts';
import { findForOdds } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { checkLevel, knownSkill } from './approach.ts';
import { setUpAttempt, skillFits } from './attempt.ts';
import { firstUnruled } from './rulings.ts';

export interface AttemptForecast {
  skill: string;
  level: number;
  otherModifiers: number;
  indestructible: boolean;
  /** Both rulings, while the skill has none. */
  cases: { appropriate: boolean; odds: AttemptOdds }[];
}

interface WhatIf {
  level?: number;
  appropriate?: boolean;
  modifier?: number;
}

function forecast(
  artifact: Artifact<'gurps'>,
  character: Character,
  progress: Progress<'gurps'>,
  tried: WhatIf & Skill,
) {
  const { name: skill, level, modifier = 0, appropriate = skillFits(artifact, skill) } = tried;
  const { attempt } = setUpAttempt(artifact, character.sheet, progress, { level, modifier });
  return {
    skill,
    level,
    otherModifiers: attempt.otherModifiers,
    indestructible: artifact.definition.indestructible ?? false,
    cases: (appropriate === undefined ? [true, false] : [appropriate]).map((fits) => ({
      appropriate: fits,
      odds: attemptOdds({ ...attempt, appropriate: fits }),
    })),
  };
}

/** For the attempt that waits for a ruling, or else for trying the same skill again. */
export function forecastNext(
  artifact: Artifact<'gurps'>,
  character: Character,
  progress: Progress<'gurps'>,
): AttemptForecast | null {
  const { request, skill } = progress;
  if (request?.type === 'attempt')
    return forecast(artifact, character, progress, { ...request, name: request.skills[0] });
  // A ruling for a hunch also holds for the attempts that follow it.
  const next = request ? request.skills[firstUnruled(artifact, request)] : skill;
  const [known] = next ? matchSkills(character.sheet.skills, next) : [];
  return known ? forecast(artifact, character, progress, known) : null;
}

export function forecastAt(
  context: Context,
  options: WhatIf & { artifact: string; skill?: string; character?: string },
) {
  const artifact = findForOdds(context, options.artifact, 'gurps');
  const character = findCharacter(context, options.character);
  const { progress } = context.store.progress.get(artifact, character.id);
  const typed = options.skill ?? progress.request?.skills[0] ?? progress.skill;
  if (!typed)
    throw new Refusal(`${character.name} has not picked a skill for ${artifact.name} yet. Add the skill option.`);

  const skill = options.level === undefined ? knownSkill(character, typed) : { name: typed, level: options.level };
  if (!skill) throw new Refusal(`${character.name} has no level in ${typed}. Add the level option.`);
  checkLevel(skill.level, skill.name);
  // A forced row is the GM's secret even on a quick artifact, whose odds are posted for all to see.
  const counted = isQuick(artifact) ? { ...progress, forcedRow: null } : progress;
  return {
    heading: `${character.name} · ${artifact.name}`,
    secret: !isQuick(artifact),
    forecast: forecast(artifact, character, counted, { ...options, ...skill }),
  };
}

export function forecastFor(
  context: Context,
  options: WhatIf & { skill?: string; character?: string },
): AttemptForecast {
  const { skill = 'Skill', appropriate = true, modifier = 0 } = options;
  const onSheet = () =>
    options.skill ? knownSkill(findCharacter(context, options.character), skill)?.level : undefined;
  const level = options.level ?? onSheet();
  if (level === undefined) throw new Refusal('Give a skill level, or name an artifact to use what Curio knows of it.');
  checkLevel(level, skill);
  const odds = attemptOdds({ level, appropriate, otherModifiers: modifier, usedRows: [] });
  return { skill, level, otherModifiers: modifier, indestructible: false, cases: [{ appropriate, odds }] };
}
