import { anachronismCard, attemptOddsCard } from '../src/cards/gurps/odds.ts';
import type { Message } from '../src/cards/message.ts';
import {
  action,
  type Command,
  type Controls,
  control,
  option,
  required,
  type Suggest,
  type Values,
} from '../src/discord/definitions.ts';
import { activeCharacter, findCharacter } from '../src/game/characters.ts';
import type { Context } from '../src/game/context.ts';
import { skillLevel } from '../src/game/gurps/approach.ts';
import { forecastAt, forecastFor } from '../src/game/gurps/forecast.ts';
import {
  analyse,
  changeApproach,
  followIntuition,
  joinExperiment,
  searchForManual,
  type TryOptions,
  tryDevice,
} from '../src/game/gurps/rolls.ts';
import { type Ruled, ruleOnRequest, withdraw } from '../src/game/gurps/rulings.ts';
import { FIELDS, gurpsTl } from '../src/model/fields.ts';
import { choice, flag, list, name, number } from '../src/model/kinds.ts';
import { DISCORD_LIMITS } from '../src/model/limits.ts';
import { anachronismFactor } from '../src/rules/gurps/gadgeteer.ts';
import { DISTANCES } from '../src/rules/gurps/modifiers.ts';
import { splitList } from '../src/rules/gurps/skills.ts';
import { nameKey } from '../src/rules/names.ts';
import { artifactOf, character, modifier, quick, rank } from './options.ts';
import { cardFor, inPlace } from './replies.ts';

/** Ideas for a player with no sheet. They are the same for every artifact, so they hint at nothing. */
const COMMON_SKILLS = [
  'Alchemy',
  'Archaeology',
  'Armoury',
  'Beam Weapons',
  'Computer Operation',
  'Diagnosis',
  'Driving',
  'Electrician',
  'Electronics Operation',
  'Electronics Repair',
  'Engineer',
  'Explosives',
  'First Aid',
  'Gunner',
  'Guns',
  'Lockpicking',
  'Mechanic',
  'Musical Instrument',
  'Occultism',
  'Photography',
  'Physician',
  'Piloting',
  'Surgery',
  'Thaumatology',
  'Traps',
];

export const suggestSkills: Suggest = (context, typed, others) => {
  const named = name.read(others.character);
  const skills = (named ? findCharacter(context, named) : activeCharacter(context))?.sheet.skills ?? [];
  const own = skills
    .toSorted((a, b) => b.level - a.level)
    .map((skill) => ({ name: skill.name, key: nameKey(skill.name), note: String(skill.level) }));
  const isNew = (common: string) => !own.some(({ name }) => name.startsWith(common));
  return rank([...own, ...COMMON_SKILLS.filter(isNew).map((common) => ({ name: common }))], typed);
};

/** Completes the last of several skills. */
export const suggestSkillList: Suggest = (context, typed, others) => {
  const before = typed.slice(0, typed.lastIndexOf(',') + 1);
  return suggestSkills(context, typed.slice(before.length), others)
    .filter(({ value }) => !nameKey(before).includes(`${nameKey(value)},`))
    .map(({ value }) => `${before} ${value}`.trim())
    .filter((whole) => whole.length <= DISCORD_LIMITS.choiceLength)
    .map((whole) => ({ name: whole, value: whole }));
};

export const skill = option(name, 'The skill to try on it', suggestSkills);
export const level = option(skillLevel, 'Your level in that skill. Needed only once.');
export const distance = option(choice(DISTANCES), 'How you handle it: psi is -1, tools -2, a stick -4');

const approachForm = { 'known-skill': skill, skill, level, distance };

const approachIn = (answers: Values<typeof approachForm>): TryOptions => ({
  ...answers,
  skill: answers.skill ?? answers['known-skill'],
});

/** Each is a new message, since an edit pings nobody and the player has been waiting. */
export const resultsOf = (context: Context, { artifactId, rolled, turnedAway }: Ruled): Message[] => [
  ...rolled.map((characterId) => cardFor(context, { artifactId, characterId }, { pingPlayer: true })),
  ...turnedAway.map((characterId) =>
    cardFor(
      context,
      { artifactId, characterId },
      { pingPlayer: true, text: 'The GM has ruled, but it takes no rolls now.' },
    ),
  ),
];

export const enigmaControls = {
  again: control(
    (context, args, answers) => cardFor(context, tryDevice(context, args, approachIn(answers))),
    approachForm,
  ),

  approach: control(
    (context, args, answers) => cardFor(context, changeApproach(context, args, approachIn(answers))),
    approachForm,
  ),

  'join-gurps': control(
    (context, { artifactId }, answers) => cardFor(context, joinExperiment(context, artifactId, approachIn(answers))),
    approachForm,
  ),

  rule: control((context, { skillIndex, fits, ...card }) => {
    const ruled = ruleOnRequest(context, card, skillIndex, fits);
    // A hunch may wait on more skills, and its card moves on to the next.
    const stillWaits = ![...ruled.rolled, ...ruled.turnedAway].includes(card.characterId);
    return [...(stillWaits ? [inPlace(cardFor(context, card))] : []), ...resultsOf(context, ruled)];
  }),

  withdraw: control((context, args) => inPlace(cardFor(context, withdraw(context, args), { text: 'Withdrawn.' }))),
} satisfies Partial<Controls>;

const artifact = required(artifactOf('gurps'));
const amount = number(0, 1e12);

export const enigma: Command = {
  name: 'enigma',
  description: 'GURPS: experiment with an enigmatic device',
  subcommands: {
    try: action(
      'Make one attempt at a device',
      {
        artifact,
        skill: required(skill),
        level,
        character,
        distance,
        modifier,
        appropriate: option(flag, 'Quick play: Whether this skill suits the device. Default true.'),
        complexity: quick(FIELDS.gurps.complexity),
        labels: quick(FIELDS.gurps.labels),
      },
      (context, values) => cardFor(context, tryDevice(context, values, values)),
    ),

    intuition: action(
      'Get a hunch about which skill to use',
      {
        artifact,
        skills: required(option(list(name, splitList), 'Two to six skills, separated by commas', suggestSkillList)),
        character,
      },
      (context, values) => cardFor(context, followIntuition(context, values, values.skills)),
    ),

    research: action(
      'Look for a manual',
      { artifact, level: { ...level, description: 'Your Research level, before the -5 for this search' }, character },
      (context, values) => cardFor(context, searchForManual(context, values, values.level)),
    ),

    gadgeteer: action(
      'Analyse a device as a gadgeteer',
      {
        artifact,
        skill: { ...skill, description: 'The invention skill. Default Engineer.' },
        level,
        character,
        modifier,
      },
      (context, values) => cardFor(context, analyse(context, values, values)),
    ),

    odds: action(
      'See the exact odds of the next attempt',
      {
        level: { ...level, description: 'The skill level' },
        appropriate: option(flag, 'Whether the skill suits the device. Default true.'),
        modifier: { ...modifier, description: 'The sum of all other modifiers' },
        artifact: artifactOf('gurps', 'Count what has happened at this artifact'),
        skill,
        character,
      },
      (context, { artifact, ...values }) => {
        if (artifact === undefined) return attemptOddsCard(forecastFor(context, values));
        const { forecast, heading, secret } = forecastAt(context, { artifact, ...values });
        return attemptOddsCard(forecast, heading, secret);
      },
    ),

    anachronism: action(
      'Work out the cost and weight of a device that is ahead of its time',
      {
        'device-tl': required(option(gurpsTl, 'The device’s tech level')),
        'campaign-tl': required(option(gurpsTl, 'The campaign’s tech level')),
        cost: option(amount, 'Its cost at its own tech level'),
        weight: option(amount, 'Its weight at its own tech level'),
      },
      (_, { 'device-tl': deviceTl, 'campaign-tl': campaignTl, cost, weight }) =>
        anachronismCard({ deviceTl, campaignTl, cost, weight, factor: anachronismFactor(deviceTl, campaignTl) }),
    ),
  },
};
