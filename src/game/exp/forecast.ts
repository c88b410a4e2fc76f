import type { Artifact } from '../../model/artifact.ts';
import { BLANK_SHEET } from '../../model/character.ts';
import { given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { Situation } from '../../rules/exp/adjustments.ts';
import { type Circle, circleAt } from '../../rules/exp/chart.ts';
import { EDITION_RULES } from '../../rules/exp/editions.ts';
import { chartOdds, nextRollOdds } from '../../rules/exp/odds.ts';
import { DEFAULT_DIFFICULTY, type IntOdds, intOdds } from '../../rules/exp/theatrical.ts';
import { minutesOwed, pacesAllowed, type Trip } from '../../rules/exp/trip.ts';
import type { Actor } from '../actor.ts';
import { findForOdds, type Outlook, outlookOf } from '../artifacts.ts';
import { characterToWeigh, namedOrActive } from '../characters.ts';
import type { Context } from '../context.ts';
import { checkUntried } from '../roll-options.ts';
import { Scene } from '../scene.ts';
import { checkPace, tripOf } from './pace.ts';
import { checkUnidentified, insightOf, positionOf } from './persona.ts';
import { plainSituation, situationOf } from './situation.ts';
import { systemOf } from './system.ts';
import { rollerFor } from './team.ts';

export type ChartForecast = ReturnType<typeof forecast>;

export type ExpForecast = ChartForecast | IntOdds;

export type ExpOutlook = Outlook<ExpForecast> & { intIsAssumed?: boolean };

type WhatIf = Partial<Situation>;

const forecast = (from: Circle, situation: Situation, trip: Trip) => ({
  from,
  situation,
  nextRoll: [...nextRollOdds(from, situation)],
  /** Only those that she may take. The odds' minutes include those `owed` for the trip so far. */
  paces: pacesAllowed(trip).map((pace) => {
    const odds = chartOdds(from, { ...situation, pace });
    const owed = minutesOwed(trip, pace);
    return { pace, owed, odds: { ...odds, minutes: odds.minutes + owed } };
  }),
});

const facesOneRoll = (artifact: Artifact<'exp'>, progress: Progress<'exp'>): boolean =>
  systemOf(artifact) === 'theatrical' && positionOf(artifact, progress) === 'start';

export function forecastNext(actor: Actor<'exp'>, whatIf: WhatIf = {}): ExpForecast | null {
  const { artifact } = actor.scene;
  const { id, sheet } = actor.character;
  const progress = actor.scene.progressOf(id);
  const int = whatIf.int ?? sheet.int;
  if (insightOf(artifact, progress)) return null;
  if (facesOneRoll(artifact, progress)) {
    const { difficulty = DEFAULT_DIFFICULTY } = artifact.definition;
    return int === null || progress.tried.includes('theatrical') ? null : intOdds(int, sheet.level, difficulty);
  }
  const situation = { ...situationOf(actor), ...given({ modifier: progress.proposal?.modifier }), ...given(whatIf) };
  if (int === null && EDITION_RULES[situation.edition].addsAptitude) return null;
  return forecast(circleAt(positionOf(artifact, progress)), situation, tripOf(artifact, progress));
}

export function forecastAt(context: Context, names: { artifact: string; character?: string }, whatIf: WhatIf) {
  const artifact = findForOdds(context, names.artifact, 'exp');
  const actor = rollerFor({
    scene: new Scene(context, artifact),
    character: characterToWeigh(context, names.character),
  });
  const { character } = actor;
  const progress = actor.scene.progressOf(character.id);
  checkUnidentified(actor);
  if (facesOneRoll(artifact, progress)) checkUntried(actor, 'theatrical', 'theatrical roll on');
  if (whatIf.pace) checkPace(actor, whatIf.pace);
  const found = forecastNext(actor, whatIf);
  if (!found) throw new Refusal(`${character.name} has no INT yet. Add the int option.`);
  return { ...outlookOf(context, character, artifact), forecast: found };
}

/** From Start, for the named or the active persona, or else an average one, wherever nothing else is given. */
export function forecastFor(context: Context, characterName: string | undefined, whatIf: WhatIf): ExpOutlook {
  const character = namedOrActive(context, characterName);
  const sheet = character?.sheet ?? BLANK_SHEET;
  const { edition } = context.store.channels.settings(context.place);
  const situation: Situation = { ...plainSituation(sheet, edition), ...given(whatIf) };
  return {
    ...outlookOf(context, character),
    intIsAssumed: (whatIf.int ?? sheet.int) === null,
    forecast: forecast(circleAt('start'), situation, { pace: situation.pace, minutes: 0 }),
  };
}
