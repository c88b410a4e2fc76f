import { anachronismCard, attemptOddsCard } from '../../src/cards/gurps/odds.ts';
import { action, type Command, option, required } from '../../src/discord/definitions.ts';
import { tryDevice } from '../../src/game/gurps/experiment.ts';
import { forecastAt, forecastFor } from '../../src/game/gurps/forecast.ts';
import { analyse, followIntuition, searchForManual } from '../../src/game/gurps/shortcuts.ts';
import { FIELDS, gurpsTl } from '../../src/model/fields.ts';
import { flag, list, name, number } from '../../src/model/kinds.ts';
import { anachronismFactor } from '../../src/rules/gurps/gadgeteer.ts';
import { splitList } from '../../src/rules/gurps/skills.ts';
import { artifactOf, character, modifier, quick } from '../options.ts';
import { cardFor } from '../replies.ts';
import { distance, level, skill, suggestSkillList } from './options.ts';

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
