import { seededDice } from '../../dist/src/game/dice-tray.js';
import { BLANK_SHEET } from '../../dist/src/model/character.js';
import { drawn } from '../../dist/src/model/inventions/draw.js';
import { invent } from '../../dist/src/model/inventions.js';
import { sum, totalOf } from '../../dist/src/rules/dice.js';
import { AVERAGE_INT } from '../../dist/src/rules/exp/adjustments.js';
import { isCircle } from '../../dist/src/rules/exp/chart.js';
import { isExpert } from '../../dist/src/rules/exp/classes.js';
import { rollHarm } from '../../dist/src/rules/exp/damage.js';
import { EDITION_RULES, EDITIONS } from '../../dist/src/rules/exp/editions.js';
import { rollStep } from '../../dist/src/rules/exp/step.js';
import { rollAttempt } from '../../dist/src/rules/gurps/attempt.js';
import { defaultsFor } from '../../dist/src/rules/gurps/levels.js';
import { deviceModifiers, experimenterModifiers } from '../../dist/src/rules/gurps/modifiers.js';
import { rowAt } from '../../dist/src/rules/gurps/rows.js';
import { stillPossible } from '../../dist/src/rules/puzzle.js';
import { bestExperiment } from '../../dist/test/support/best-play.js';

// Lone players who go through the rules, guess only when the evidence leaves one possibility, and then stop.

const sheet = (skills, rest) => ({
  ...BLANK_SHEET,
  skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
  ...rest,
});

export const FINDERS = {
  newcomer: sheet({ Guns: 12, 'Electronics Operation': 13, Mechanic: 12, 'First Aid': 12, Cooking: 12 }, { int: 13 }),
  unskilled: sheet({}, { int: 8 }),
  expert: sheet(
    { Engineer: 16, Mechanic: 16, Occultism: 16, Physics: 15, Traps: 14 },
    { iq: 14, dangerSense: true, int: 17, personaClass: 'mechanic', skillBonus: 2 },
  ),
};

export const RULES = [{ game: 'gurps' }, ...EDITIONS.map((edition) => ({ game: 'exp', edition }))];

const LAST_MISHAP_ROW = 9;

/** Each of these yields what one roll brings. */
const ROLLS = {
  *gurps({ definition, suggestedSkills }, { finder }, dice) {
    const levelAt = (skill) => finder.skills.find(({ name }) => name === skill) ?? defaultsFor(finder, skill)[0];
    const [skill] = suggestedSkills;
    const usedRows = [];
    for (;;) {
      const otherModifiers = totalOf([
        ...experimenterModifiers({ ...finder, distance: 'hands', earlierRolls: usedRows.length }),
        ...deviceModifiers(definition.complexity, definition.labels),
      ]);
      const appropriate = definition['only-skills'].includes(skill);
      const { row } = rollAttempt({ level: levelAt(skill).level, appropriate, otherModifiers, usedRows }, dice).table;
      usedRows.push(row);
      const { outcome, teaches } = rowAt(row);
      yield {
        earns: true,
        mishap: row <= LAST_MISHAP_ROW,
        destroys: outcome === 'catastrophe',
        tells: teaches?.primary,
      };
    }
  },
  *exp({ definition }, { finder, edition }, dice) {
    const { dischargeIdentifies, activationIdentifies } = EDITION_RULES[edition];
    const activationTells =
      (dischargeIdentifies && definition.weapon) || (activationIdentifies && isExpert(finder.personaClass, definition));
    const { tl, labels, durability } = definition;
    const persona = { ...finder, int: finder.int ?? AVERAGE_INT, teammates: [], pace: 'normal', modifier: 0 };
    const unreached = new Set('BCD');
    let [circle, activations, landings, performance] = ['A', 0, 0, 100];
    for (;;) {
      const { to } = rollStep(circle, { ...persona, edition, tl, labels, activations, landings }, dice);
      if (to === 'activated') activations++;
      if (to === 'damaged')
        performance = rollHarm(durability, ++landings, performance, dice, edition)?.performance ?? performance;
      circle = isCircle(to) ? to : 'A';
      const mishap = to === 'activated' || to === 'damaged';
      const tells = to === 'identified' || (to === 'activated' && activationTells);
      yield { earns: mishap || unreached.delete(to), mishap, destroys: performance === 0, tells };
    }
  },
};

function bestOrder(puzzle) {
  const order = [];
  while (stillPossible(puzzle, order).length > 1) order.push(bestExperiment(puzzle, order));
  return order;
}

/** It ends when she is sure, or the dice tell her, or it is destroyed. */
function play(invented, commission, order, dice) {
  let experiments = 1;
  const game = { rolls: 0, mishap: false };
  for (const { earns, mishap, destroys, tells } of ROLLS[commission.game](invented, commission, dice)) {
    game.rolls++;
    game.mishap ||= mishap;
    if (destroys || tells) return { ...game, destroyed: destroys };
    if (earns) experiments++;
    if (stillPossible(invented.puzzle, order.slice(0, experiments)).length === 1) return { ...game, named: true };
  }
}

const REPLAYS = 10;

/** The figures for one finder under one set of rules, in a server that makes this many finds. */
export function playMany(setting, rules, finder, finds) {
  const dice = seededDice('mysteries');
  const commission = { ...rules, finder, metPurposeIds: [], takenNameKeys: [] };
  const games = Array.from({ length: finds }).flatMap(() => {
    const invented = invent(setting, commission, dice);
    if (invented.purposesToForget.length > 0) commission.metPurposeIds = [];
    commission.metPurposeIds.push(invented.purposeId);
    const best = bestOrder(invented.puzzle);
    return Array.from({ length: REPLAYS }, () => ({
      ...play(invented, commission, best, dice),
      randomRolls: play(invented, commission, drawn([...invented.puzzle.experiments.keys()], dice), dice).rolls,
      firstIsTrue: invented.puzzle.answer === 0,
    }));
  });
  const mean = (key, among = games) => sum(among.map((game) => Number(game[key] ?? 0))) / among.length;
  const named = games.filter((game) => game.named);
  return {
    named: mean('named'),
    rolls: mean('rolls', named),
    mishap: mean('mishap'),
    destroyed: mean('destroyed'),
    costOfRandom: mean('randomRolls') / mean('rolls') - 1,
    blindGuess: mean('firstIsTrue'),
  };
}
