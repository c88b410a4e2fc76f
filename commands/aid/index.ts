import { chartOddsCard, weaponCard } from '../../src/cards/exp/odds.ts';
import { action, type Command, option, required, type Suggest } from '../../src/discord/definitions.ts';
import { rollWeapons } from '../../src/game/exp/endpoints.ts';
import { rollOnChart } from '../../src/game/exp/flowchart.ts';
import { forecastAt, forecastFor } from '../../src/game/exp/forecast.ts';
import { rollTheatrical } from '../../src/game/exp/int-rolls.ts';
import { FIELDS } from '../../src/model/fields.ts';
import { choice, name } from '../../src/model/kinds.ts';
import { PACES } from '../../src/rules/exp/adjustments.ts';
import { WEAPONS } from '../../src/rules/exp/weapons.ts';
import { artifactOf, character, modifier, persona, personaIn, quick } from '../options.ts';
import { cardFor } from '../replies.ts';
import { rank } from '../suggestions.ts';
import { stepReply } from './controls.ts';

const artifact = required(artifactOf('exp'));
const pace = option(choice(PACES), 'Care helps at circles E and F, and takes longer');
const { int, level, ...classAndSkill } = persona;

const suggestWeapons: Suggest = (_, typed) => {
  const standIns = [...new Set(WEAPONS.flatMap((weapon) => weapon.standIns))];
  const weapons = WEAPONS.map((weapon) => ({ name: weapon.name, note: weapon.damage }));
  return rank([...weapons, ...standIns.map((standIn) => ({ name: standIn, note: 'a stand-in' }))], typed);
};

export const aid: Command = {
  name: 'aid',
  description: 'EXP: identify an artifact',
  subcommands: {
    roll: action(
      'Start or resume the flowchart, and take one step',
      {
        artifact,
        character,
        int,
        ...classAndSkill,
        pace,
        modifier,
        tl: quick(FIELDS.exp.tl),
        labels: quick(FIELDS.exp.labels),
      },
      (context, values) => stepReply(context, rollOnChart(context, values, { ...values, persona: personaIn(values) })),
    ),

    theatrical: action(
      'Identify it with a single INT roll',
      { artifact, character, int, level, difficulty: quick(FIELDS.exp.difficulty) },
      (context, values) => cardFor(context, rollTheatrical(context, values, personaIn(values), values.difficulty)),
    ),

    odds: action(
      'See the exact odds and the expected time at each pace',
      {
        int,
        ...classAndSkill,
        pace,
        tl: option(FIELDS.exp.tl.kind, 'The artifact’s tech level. Default 10.'),
        labels: option(FIELDS.exp.labels.kind, FIELDS.exp.labels.hint),
        artifact: artifactOf('exp', 'Start from where a persona stands at this artifact'),
        character,
      },
      (context, values) => {
        const { artifact, character, pace, tl, labels } = values;
        const whatIf = { ...personaIn(values), pace, tl, labels };
        if (artifact === undefined) return chartOddsCard(forecastFor(context, character, whatIf));
        const { forecast, heading, secret } = forecastAt(context, { artifact, character }, whatIf);
        return chartOddsCard(forecast, heading, secret);
      },
    ),

    weapon: action(
      'Look up a Type A weapon and roll its damage',
      { name: required(option(name, 'A weapon, or something that stands in for one', suggestWeapons)) },
      (context, values) => weaponCard(rollWeapons(context, values.name)),
    ),
  },
};
