import { type Artifact, isQuick } from '../../model/artifact.ts';
import { BLANK_SHEET, type Sheet } from '../../model/character.ts';
import { given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_TL, PACES, type Pace, type Situation } from '../../rules/exp/adjustments.ts';
import { type Circle, circleAt, type Destination } from '../../rules/exp/chart.ts';
import { type ChartOdds, chartOdds, nextRollOdds } from '../../rules/exp/odds.ts';
import { findForOdds } from '../artifacts.ts';
import { findCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { Scene } from '../scene.ts';
import { checkUnidentified, insightOf, positionOf, situationOf } from './persona.ts';

export interface ChartForecast {
  from: Circle;
  situation: Situation;
  nextRoll: [Destination, number][];
  paces: { pace: Pace; odds: ChartOdds }[];
}

type WhatIf = Partial<Situation>;

const forecast = (from: Circle, situation: Situation): ChartForecast => ({
  from,
  situation,
  nextRoll: [...nextRollOdds(from, situation)],
  paces: PACES.map((pace) => ({ pace, odds: chartOdds(from, { ...situation, pace }) })),
});

export function forecastNext(
  artifact: Artifact<'exp'>,
  sheet: Sheet,
  progress: Progress<'exp'>,
  whatIf: WhatIf = {},
): ChartForecast | null {
  const int = whatIf.int ?? sheet.int;
  if (int === null || insightOf(artifact, progress)) return null;
  const situation = { ...situationOf(artifact, { ...sheet, int }, progress), ...given(whatIf) };
  return forecast(circleAt(positionOf(artifact, progress)), situation);
}

export function forecastAt(context: Context, names: { artifact: string; character?: string }, whatIf: WhatIf) {
  const artifact = findForOdds(context, names.artifact, 'exp');
  const character = findCharacter(context, names.character);
  const scene = new Scene(context, artifact);
  checkUnidentified({ scene, character });
  const found = forecastNext(artifact, character.sheet, scene.progressOf(character.id), whatIf);
  if (!found) throw new Refusal(`${character.name} has no INT yet. Add the int option.`);
  return { heading: `${character.name} · ${artifact.name}`, secret: !isQuick(artifact), forecast: found };
}

const AVERAGE_INT = 10;

/** From Start, for the named persona or an average one, wherever nothing else is given. */
export function forecastFor(context: Context, characterName: string | undefined, whatIf: WhatIf): ChartForecast {
  const { int, personaClass, skillBonus } = characterName ? findCharacter(context, characterName).sheet : BLANK_SHEET;
  const persona = { int: int ?? AVERAGE_INT, personaClass, skillBonus, activations: 0, modifier: 0 };
  return forecast(circleAt('start'), { ...persona, tl: DEFAULT_TL, pace: 'normal', labels: 'none', ...given(whatIf) });
}
