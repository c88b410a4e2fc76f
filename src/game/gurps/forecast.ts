import { BLANK_SHEET, type Character } from '../../model/character.ts';
import type { SkillUse } from '../../model/gurps.ts';
import { noProgress, type Progress, pristine } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { matchSkills } from '../../rules/gurps/levels.ts';
import { attemptOdds } from '../../rules/gurps/odds.ts';
import { skillKey } from '../../rules/gurps/skills.ts';
import { findForOdds, type Outlook, outlookOf } from '../artifacts.ts';
import { characterById, characterToWeigh, namedOrActive } from '../characters.ts';
import type { Context } from '../context.ts';
import { type DeviceState, setUpAttempt } from './attempt.ts';
import { type Device, skillFits, unruledIn } from './fit.ts';
import {
  checkLevel,
  currentUse,
  identifySkill,
  lastWildcardMeaning,
  type SkillChoice,
  useAtDefault,
  withLevelApart,
} from './skill-use.ts';

export type AttemptForecast = ReturnType<typeof forecast> & {
  /** The cases of the other attempts that wait for the same ruling. */
  alongside?: ReturnType<typeof forecast>['cases'];
};

type WhatIf = Partial<SkillChoice> & { appropriate?: boolean; modifier?: number; luck?: boolean; character?: string };

function forecast(
  artifact: DeviceState,
  { sheet }: Pick<Character, 'sheet'>,
  progress: Progress<'gurps'>,
  skill: SkillUse,
  { modifier = 0, appropriate, luck }: WhatIf,
) {
  const { level } = skill;
  const { attempt, ownModifiers, secretModifiers } = setUpAttempt(artifact, sheet, progress, { level, modifier, luck });
  return {
    skill,
    luck,
    /** All that was counted beside the skill. */
    modifiers: [...secretModifiers, ...ownModifiers],
    indestructible: artifact.definition.indestructible ?? false,
    /** Both rulings, while the skill has none. */
    cases: (appropriate === undefined ? [true, false] : [appropriate]).map((fits) => ({
      appropriate: fits,
      odds: attemptOdds({ ...attempt, appropriate: fits }),
    })),
  };
}

const fitOf = (artifact: Device, { name, standsFor }: SkillUse) =>
  skillFits(artifact, standsFor ?? name, standsFor && name);

/** The attempt that waits, as it will be rolled. */
function waitingIn({ request }: Progress<'gurps'>) {
  if (request?.type !== 'attempt') return undefined;
  const { skills, via, level, basis, modifier, luckAt } = request;
  const skill: SkillUse = { name: via ?? skills[0], standsFor: via && skills[0], level, basis };
  return { skill, modifier, luck: luckAt !== undefined };
}

/** The skill that the GM is asked about, since a ruling for a hunch holds for later attempts too, or else the last. */
function nextSkill(artifact: Device, { request, skill }: Progress<'gurps'>): string | null | undefined {
  if (request?.type !== 'intuition') return request ? (request.via ?? request.skills[0]) : skill;
  return (request.names ?? request.skills)[unruledIn(artifact, request)[0] ?? 0];
}

function forecastNext(artifact: Device, character: Character, progress: Progress<'gurps'>): AttemptForecast | null {
  const waiting = waitingIn(progress);
  const name = nextSkill(artifact, progress);
  const skill = waiting?.skill ?? (name && currentUse(character, progress, name));
  if (!skill) return null;
  const isUnruled = progress.request && unruledIn(artifact, progress.request).length > 0;
  const appropriate = isUnruled ? undefined : fitOf(artifact, skill);
  const { modifier, luck } = waiting ?? {};
  return forecast(artifact, character, progress, skill, { appropriate, modifier, luck });
}

/** An attempt whose modifier waits for the GM is weighed as if it were allowed. */
function asProposed(progress: Progress<'gurps'>): Progress<'gurps'> {
  const { proposal } = progress;
  return proposal?.type === 'attempt' ? { ...progress, request: proposal, distance: proposal.distance } : progress;
}

/** One ruling rolls for everyone who waits on that skill, so their attempts are among its risks. */
export function forecastForGm(
  artifact: Device,
  character: Character,
  progress: Progress<'gurps'>,
  context: Context,
): AttemptForecast | null {
  const own = forecastNext(artifact, character, asProposed(progress));
  if (!own || !progress.request) return own;
  const key = skillKey(own.skill.standsFor ?? own.skill.name);
  const alongside = context.store.progress.at(artifact).flatMap(({ characterId, progress: theirs }) => {
    const { request } = theirs;
    if (characterId === character.id || request?.type !== 'attempt' || skillKey(request.skills[0]) !== key) return [];
    return forecastNext(artifact, characterById(context, characterId), theirs)?.cases ?? [];
  });
  return { ...own, alongside };
}

/** The skill as a roll would take it, but with nothing remembered, and at its default if the character lacks it. */
function skillToWeigh(
  context: Context,
  character: Character,
  progress: Progress<'gurps'>,
  typed: SkillChoice,
): SkillUse {
  const standsFor =
    typed.standsFor ?? lastWildcardMeaning(progress, matchSkills(character.sheet, typed.skill)[0]?.name ?? '');
  const choice = identifySkill(context, character, progress, { ...typed, standsFor });
  const { skill: name, level } = choice;
  const use =
    level === undefined
      ? (currentUse(character, progress, name) ?? useAtDefault(character.sheet, name))
      : { name, level };
  if (!use) throw new Refusal(`${character.name} has no level in ${name}. Add the level option.`);
  return { ...use, standsFor: choice.standsFor };
}

/** For the attempt that waits, unless the options describe another. */
export function forecastAt(context: Context, options: WhatIf & { artifact: string }) {
  const artifact = findForOdds(context, options.artifact, 'gurps');
  const character = characterToWeigh(context, options.character);
  const progress = asProposed(context.store.progress.get(artifact, character.id).progress);
  const typed = options.skill ?? nextSkill(artifact, progress);
  if (!typed)
    throw new Refusal(
      `${character.name} has not picked a skill for ${artifact.name} yet. Add the skill option, or name another character.`,
    );

  const queued = waitingIn(progress);
  const { standsFor = typed === queued?.skill.name ? queued.skill.standsFor : undefined } = options;
  const waiting = (options.skill ?? options.level ?? options.standsFor) ? undefined : queued;
  const choice = { ...options, skill: typed, standsFor, picked: !options.skill };
  const skill = waiting?.skill ?? skillToWeigh(context, character, progress, choice);
  checkLevel(skill.level, skill.name);
  // A forced row is the GM's secret wherever players may ask for the odds too.
  const counted = artifact.kind === 'prepared' ? progress : { ...progress, forcedRow: null };
  const { modifier = waiting?.modifier, luck = waiting?.luck, appropriate = fitOf(artifact, skill) } = options;
  const found = forecast(artifact, character, counted, skill, { modifier, appropriate, luck });
  return { ...outlookOf(context, character, artifact), forecast: found };
}

/** A first attempt at a plain device, hands on, by the active character if there is one. */
export function forecastFor(context: Context, options: WhatIf): Outlook<AttemptForecast> {
  const { skill: typed, appropriate = true } = options;
  const character = namedOrActive(context, options.character);
  const weighed = character ?? { sheet: BLANK_SHEET };
  const progress = noProgress('gurps');
  const { skill: name, level } = withLevelApart(weighed, { skill: typed ?? 'Skill', level: options.level });
  const skill =
    level === undefined
      ? character && typed && skillToWeigh(context, character, progress, { ...options, skill: typed })
      : { name, level };
  if (!skill) throw new Refusal('Give a level, a skill of your character’s, or an artifact that they have tried.');
  checkLevel(skill.level, skill.name);
  const plain = { definition: {}, condition: pristine('gurps') };
  const found = forecast(plain, weighed, progress, skill, { ...options, appropriate });
  return { ...outlookOf(context, character), forecast: found };
}
