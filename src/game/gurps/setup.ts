import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Sheet } from '../../model/character.ts';
import type { Progress } from '../../model/state.ts';
import { listModifiers, type Modifier, totalOf } from '../../rules/dice.ts';
import type { Attempt } from '../../rules/gurps/attempt.ts';
import { deviceModifiers, experimenterModifiers, type GurpsLabels } from '../../rules/gurps/modifiers.ts';
import { covers, skillKey } from '../../rules/gurps/skills.ts';
import { nameKey } from '../../rules/names.ts';

type Device = Artifact<'gurps'>;

/** Undefined until the GM has ruled. */
export function skillFits(artifact: Device, skill: string): boolean | undefined {
  const only = artifact.definition['only-skills'];
  if (only) return only.some((listed) => covers(listed, skill));
  const key = skillKey(skill);
  const ruling = artifact.condition.rulings.find((each) => skillKey(each.skill) === key);
  return ruling?.fits ?? (isQuick(artifact) ? true : undefined);
}

function readableWriting({ definition, condition }: Device, sheet: Sheet): GurpsLabels {
  if (condition.manualFound) return 'manual';
  const { labels = 'none', language } = definition;
  const canRead = language === undefined || sheet.languages.some((known) => nameKey(known) === nameKey(language));
  return canRead ? labels : 'none';
}

export interface AttemptSetup {
  attempt: Omit<Attempt, 'appropriate'>;
  ownModifiers: Modifier[];
  /** The labels are among these, since whether they count would give away their language. */
  secretModifiers: Modifier[];
}

/** The next attempt as it stands. Play rolls it, and the odds are worked out from it. */
export function setUpAttempt(
  artifact: Device,
  sheet: Sheet,
  progress: Progress<'gurps'>,
  { level, modifier }: { level: number; modifier: number },
): AttemptSetup {
  const { complexity = 0, effect } = artifact.definition;
  const ownModifiers = experimenterModifiers({
    ...sheet,
    distance: progress.distance,
    earlierRolls: progress.attempts,
  });
  const secretModifiers = [
    ...deviceModifiers(complexity, readableWriting(artifact, sheet)),
    ...listModifiers({ Modifier: modifier }),
  ];
  const attempt = {
    level,
    otherModifiers: totalOf(ownModifiers) + totalOf(secretModifiers),
    usedRows: progress.usedRows,
    forcedRow: progress.forcedRow ?? undefined,
    hasEffect: effect !== undefined,
  };
  return { attempt, ownModifiers, secretModifiers };
}
