import { actName } from '../../src/cards/acts.ts';
import type { Arguments } from '../../src/cards/controls.ts';
import { findCard } from '../../src/cards/finds/cards.ts';
import type { Message } from '../../src/cards/message.ts';
import { closingCard } from '../../src/cards/mysteries/closing.ts';
import { clip, plain } from '../../src/cards/text.ts';
import {
  action,
  type Controls,
  control,
  NOTE_MARK,
  option,
  required,
  type Suggest,
} from '../../src/discord/definitions.ts';
import type { ArtifactTarget } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { findHeld, findsAtHand } from '../../src/game/finds/holding.ts';
import { give, knownCompany, take, takeBack } from '../../src/game/finds/passing.ts';
import { functionLabels, type UseOptions, use } from '../../src/game/finds/using.ts';
import { skillLevel } from '../../src/game/gurps/skill-use.ts';
import { matching } from '../../src/game/lookup.ts';
import { findView, knownTo } from '../../src/game/views/finds.ts';
import { closingView } from '../../src/game/views/mystery.ts';
import { line, name } from '../../src/model/kinds.ts';
import { DISCORD_LIMITS } from '../../src/model/limits.ts';
import { nameKey } from '../../src/rules/names.ts';
import { importInstead, rollAction } from '../enigma.ts';
import { modifier } from '../options.ts';
import { rank, suggestSkills } from '../suggestions.ts';

const suggestFinds: Suggest = (context, typed) =>
  rank(findsAtHand(context), typed, ({ holderId }) => context.store.characters.nameOf(holderId));

const namedFind = ({ artifact }: Record<string, unknown>): string => String(artifact).split(NOTE_MARK)[0] ?? '';

const suggestFunctions: Suggest = (context, typed, others) => {
  const { scene, character } = findHeld(context, { artifact: namedFind(others) });
  return functionLabels(knownTo(context, scene.artifact, character.id).functions)
    .map((label, at) => ({ name: clip(label, DISCORD_LIMITS.choiceLength), value: `${at + 1}` }))
    .filter((each) => nameKey(each.name).includes(nameKey(typed)))
    .slice(0, DISCORD_LIMITS.choices);
};

const suggestReceivers: Suggest = (context, typed, others) => {
  const [held] = matching(findsAtHand(context), namedFind(others));
  const company = knownCompany(context, held?.id).filter(({ id }) => id !== held?.holderId);
  return rank(company, typed);
};

const artifact = required(option(name, 'One of your finds', suggestFinds));

const useOptions = {
  function: option(line, 'Default: its main function', suggestFunctions),
  skill: option(name, 'GURPS: the skill to roll. Default: the one that worked it last.', suggestSkills),
  level: option(skillLevel, 'GURPS: the level of that skill, if the character has none'),
  modifier: option(modifier.kind, 'GURPS: for this roll only'),
};

function using(context: Context, target: ArtifactTarget, options: UseOptions, after?: number): Message {
  const used = use(context, target, options, after);
  return findCard(findView(context, used), used.functionAt);
}

export const findActions = {
  use: rollAction('Use one of your finds, in any channel', { artifact, ...useOptions }, (context, values) =>
    using(context, values, values),
  ),
  give: action(
    'Hand over a find and show how it works, or put it down',
    { artifact, to: option(name, 'Who gets it. Leave out to put it down.', suggestReceivers) },
    (context, values) => findCard(findView(context, give(context, values.artifact, values.to))),
  ),
};

const useAgain = control(
  (context, on: Arguments<'use'>, values) =>
    using(context, on, { ...values, function: values.function ?? on.function }, on.action),
  useOptions,
);

export const findControls = {
  take: (context, on) => {
    const { opened, ...taken } = take(context, on);
    return [findCard(findView(context, taken)), ...(opened ? [closingCard(closingView(context, opened))] : [])];
  },

  use: (context, on, raw) => (raw.sheet ? importInstead(context, raw) : useAgain(context, on, raw)),

  'take-back': (context, on) => {
    const { artifact, act } = takeBack(context, on);
    return { content: plain(`↩️ ${actName(act)} of ${artifact.name} is taken back.`) };
  },
} satisfies Partial<Controls>;
