import { buttons } from '../src/cards/controls.ts';
import { gurpsCards } from '../src/cards/gurps/index.ts';
import { anachronismCard, attemptOddsCard } from '../src/cards/gurps/odds.ts';
import { type Message, notice } from '../src/cards/message.ts';
import {
  action,
  type Command,
  type Control,
  type Controls,
  control,
  option,
  type RawValues,
  required,
  type Values,
} from '../src/discord/definitions.ts';
import { type Upload, upload } from '../src/files/upload.ts';
import type { Played } from '../src/game/actor.ts';
import type { Context } from '../src/game/context.ts';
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
import {
  fitsInput,
  overrule,
  type Ruled,
  ruleOnHunch,
  ruleOnRequest,
  secrecyAt,
  withdraw,
} from '../src/game/gurps/rulings.ts';
import { skillLevel } from '../src/game/gurps/skill-use.ts';
import { TRICKS, type Trick } from '../src/game/gurps/tricks.ts';
import { FIELDS, gurpsTl } from '../src/model/fields.ts';
import { choice, flag, name, number, readValue } from '../src/model/kinds.ts';
import { skillList } from '../src/model/skill-list.ts';
import { anachronismFactor } from '../src/rules/gurps/gadgeteer.ts';
import { DISTANCES } from '../src/rules/gurps/modifiers.ts';
import { MOST_CANDIDATES } from '../src/rules/gurps/shortcuts.ts';
import { isWildcard } from '../src/rules/gurps/skills.ts';
import { importingSheet } from './character.ts';
import { anyArtifact, artifactOf, character, doing, modifier, quick, unquoted } from './options.ts';
import { cardFor, inPlace, inPlaceOfWait, resultsAt } from './replies.ts';
import { suggestArtifacts, suggestGeneralSkills, suggestSkillList, suggestSkills } from './suggestions.ts';

const skill = option(name, 'The skill to try on it', suggestSkills);
const level = option(skillLevel, 'Your level in that skill. Needed only once.');
const distance = option(choice(DISTANCES), 'How you handle it: psi is -1, tools -2, a stick -4');

const standsFor = option(
  name,
  'For a wildcard, or a name that Curio does not know: the skill that it stands for',
  suggestGeneralSkills,
);

const luck = option(flag, 'Use Luck: three table rolls, and the best stands');
const trick = option(choice(TRICKS), 'What else the character brings to it');
const skills = option(unquoted(skillList), 'Two to six skills, separated by commas', suggestSkillList);

const approachForm = { 'known-skill': skill, skill, 'stands-for': standsFor, level, distance, doing, trick, skills };

/** The menu comes filled in, so whatever was typed wins. */
const approachIn = (answers: Partial<Values<typeof approachForm>>): TryOptions => ({
  ...answers,
  skill: answers.skill ?? answers['known-skill'],
  picked: answers.skill === undefined && answers['known-skill'] !== undefined,
  standsFor: answers['stands-for'],
});

/** The form that asks for a level takes a sheet in its place. Nothing is rolled, since the sheet may be another's. */
export function importInstead(context: Context, raw: RawValues, artifactId?: string): Message {
  const myTurn = artifactId !== undefined && gurpsCards.myTurn(artifactId, true);
  const content = `Nothing has been rolled yet. ${myTurn ? 'Press **My turn**' : 'Use the command or the card again'} to carry on.`;
  const card = importingSheet(context, readValue(upload, raw.sheet, 'The sheet') as Upload);
  return { ...card, content, rows: [...(card.rows ?? []), ...buttons(myTurn)] };
}

/** A button that may first have to ask how the character goes about it. */
function approachControl<A extends { artifactId: string }>(
  roll: (context: Context, args: A, options: TryOptions) => Played,
): Control<A> {
  const run = control((context, args: A, { doing, trick, skills, ...answers }) => {
    const [target, options] = [{ ...args, doing }, approachIn(answers)];
    const tricks: Record<Trick, () => Played> = {
      luck: () => roll(context, target, { ...options, luck: true }),
      intuition: () => followIntuition(context, target, skills),
      gadgeteer: () => analyse(context, target, options),
      research: () => searchForManual(context, target),
    };
    return cardFor(context, trick ? tricks[trick]() : roll(context, target, options));
  }, approachForm);
  return (context, args, raw) => (raw.sheet ? importInstead(context, raw, args.artifactId) : run(context, args, raw));
}

const hunchForm = Object.fromEntries(
  Array.from({ length: MOST_CANDIDATES }, (_, at) => [fitsInput(at), option(flag, 'Whether the skill fits')]),
);

function whoWaitsOn({ artifact: { name, revealed, condition }, held }: Ruled): string {
  const release = revealed && condition.paused ? 'you carry on' : `${name} is ${revealed ? 'unlocked' : 'revealed'}`;
  return held ? ` Whoever waits on it rolls once ${release}.` : '';
}

/** The answer to a button of a waiting card, of GM view or of the inbox. */
function afterRuling(context: Context, characterId: string, ruled: Ruled): Message[] {
  const { artifact, answered } = ruled;
  if (!artifact.revealed) return [notice(`The ruling is kept.${whoWaitsOn(ruled)}`)];
  const isAnswered = answered.includes(characterId);
  const card = cardFor(context, { artifactId: artifact.id, characterId }, { pingPlayer: isAnswered });
  const othersAnswered = answered.filter((id) => id !== characterId);
  const others = resultsAt(context, artifact, othersAnswered);
  const own = isAnswered ? inPlaceOfWait(context, card, `The GM has ruled: ${card.embed?.title}`) : [inPlace(card)];
  return own.toSpliced(1, 0, ...others);
}

/** For a GM, who may name a hidden one. */
export const device = required({ ...anyArtifact, suggest: suggestArtifacts(({ game }) => game === 'gurps') });

export const ruleAction = action(
  'GURPS: rule on a skill ahead of play, or change a ruling',
  {
    artifact: device,
    skill: required({ ...skill, description: 'The skill' }),
    fits: required(option(flag, 'Whether it suits the device')),
  },
  (context, values) => {
    const ruled = overrule(context, values, values.skill, values.fits);
    const secrecy = secrecyAt(ruled.artifact, 'the cards will show it');
    const judged = isWildcard(ruled.skill) ? 'A wildcard is judged' : 'An attempt with that name is judged';
    const reach =
      values.fits && ruled.artifact.definition['only-skills']
        ? ' It does so whatever it stands for, unless you have ruled that skill out.'
        : ` ${judged} by the skill that it stands for, so rule on that too.`;
    const caveat = ruled.mayStandIn ? reach : '';
    const verdict = `${ruled.skill} ${values.fits ? 'fits' : 'does not fit'}.${caveat} ${secrecy}${whoWaitsOn(ruled)}`;
    return [notice(verdict), ...resultsAt(context, ruled.artifact, ruled.artifact.revealed ? ruled.answered : [])];
  },
);

export const enigmaControls = {
  again: approachControl(tryDevice),
  approach: approachControl(changeApproach),
  'join-gurps': approachControl(joinExperiment),
  rule: (context, { skillIndex, fits, ...card }) =>
    afterRuling(context, card.characterId, ruleOnRequest(context, card, skillIndex, fits)),

  'rule-all': control(
    (context, card, answers) => afterRuling(context, card.characterId, ruleOnHunch(context, card, answers)),
    hunchForm,
  ),

  withdraw: (context, args) => inPlace(cardFor(context, withdraw(context, args), { text: 'Withdrawn.' })),
} satisfies Partial<Controls>;

const artifact = required(artifactOf('gurps'));

/** One that may ask for a level. */
export const rollAction: typeof action = (...parts) => {
  const { run, ...rest } = action(...parts);
  return { ...rest, run: (context, raw) => (raw.sheet ? importInstead(context, raw) : run(context, raw)) };
};

const amount = number(0, 1e12);

export const enigma: Command = {
  name: 'enigma',
  description: 'GURPS: experiment with an enigmatic device',
  subcommands: {
    try: rollAction(
      'Make one attempt at a device',
      {
        artifact,
        skill: required(skill),
        level,
        doing,
        character,
        distance,
        luck,
        modifier,
        'stands-for': standsFor,
        appropriate: option(flag, 'Quick play: Whether this skill suits the device. Default true.'),
        complexity: quick(FIELDS.gurps.complexity),
        labels: quick(FIELDS.gurps.labels),
      },
      (context, values) => cardFor(context, tryDevice(context, values, approachIn(values))),
    ),

    intuition: action(
      'Get a hunch about which skill to use',
      { artifact, skills: required(skills), doing, character },
      (context, values) => cardFor(context, followIntuition(context, values, values.skills)),
    ),

    research: action(
      'Look for a manual',
      {
        artifact,
        level: { ...level, description: 'Your Research level, before the -5 for this search' },
        doing,
        character,
      },
      (context, values) => cardFor(context, searchForManual(context, values, values.level)),
    ),

    gadgeteer: rollAction(
      'Analyse a device as a gadgeteer',
      {
        artifact,
        skill: { ...skill, description: 'The invention skill. Default Engineer.' },
        level,
        doing,
        character,
        modifier,
        'stands-for': standsFor,
      },
      (context, values) => cardFor(context, analyse(context, values, approachIn(values))),
    ),

    odds: action(
      'See the exact odds of the next attempt',
      {
        level: { ...level, description: 'The skill level' },
        appropriate: option(flag, 'Whether the skill suits the device. Default true.'),
        modifier: { ...modifier, description: 'The sum of any modifiers that Curio does not count itself' },
        luck,
        artifact: artifactOf('gurps', 'Count what has happened at this artifact'),
        skill,
        character,
        'stands-for': standsFor,
      },
      (context, { artifact, 'stands-for': standsFor, ...values }) => {
        const whatIf = { ...values, standsFor };
        return attemptOddsCard(
          artifact === undefined ? forecastFor(context, whatIf) : forecastAt(context, { artifact, ...whatIf }),
        );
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
