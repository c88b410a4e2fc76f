import type { Dice } from '../rules/dice.ts';
import { DEFAULT_EDITION, type Edition } from '../rules/exp/editions.ts';
import { nameKey } from '../rules/names.ts';
import type { Sheet } from './character.ts';
import { type Definition, type Game, tidyDefinition } from './fields.ts';
import { drawn, pickOne } from './inventions/draw.ts';
import { expNumbers } from './inventions/exp.ts';
import { gurpsNumbers, waysIn } from './inventions/gurps.ts';
import { lineUp } from './inventions/line-up.ts';
import type { Casing, Inventions, Purpose } from './inventions/setting.ts';

export interface Commission {
  game: Game;
  metPurposeIds: readonly string[];
  /** Those used anywhere in the server. */
  takenNameKeys: readonly string[];
  /** Its ease is set against this sheet. Without one, as for a GM's invention, it suits a competent adventurer. */
  finder?: Sheet;
  /** The edition of EXP that it will be played by. */
  edition?: Edition;
}

/** Everything that is settled before the answer is drawn, and so cannot favour it. */
interface Parts extends Commission {
  inventions: Inventions;
  casing: Casing;
  possibilities: Purpose[];
}

interface Shell<G extends Game> {
  suggestedSkills: string[];
  /** The false theories point to the decoy. */
  fill(purpose: Purpose, decoy: Purpose): Definition<G>;
}

const SHELLS: { [G in Game]: (parts: Parts, dice: Dice) => Shell<G> } = {
  gurps({ inventions, casing, possibilities, finder }, dice) {
    const { skills, level } = waysIn(inventions.skills, possibilities, dice, finder);
    const numbers = gurpsNumbers(level, inventions.techLevels.gurps, dice, finder);
    return {
      suggestedSkills: skills,
      fill: (purpose, decoy) => ({
        ...numbers,
        description: casing.description,
        controls: drawn(casing.controls, dice),
        truth: purpose.truth,
        primary: purpose.primary,
        charges: purpose.charges,
        effect: purpose.effect,
        secondary: drawn(purpose.secondary, dice),
        serendipity: purpose.serendipity,
        clues: [...purpose.clues],
        'false-theories': [...decoy.clues],
        'only-skills': [...new Set([...purpose.skills, ...skills])],
      }),
    };
  },
  exp({ inventions, casing, finder, edition = DEFAULT_EDITION }, dice) {
    const numbers = expNumbers(inventions.techLevels.exp, edition, dice, finder);
    return {
      suggestedSkills: [],
      fill: (purpose) => ({
        ...numbers,
        description: casing.description,
        circles: { ...casing.circles },
        use: purpose.use,
        truth: purpose.truth,
        activation: purpose.activation,
        statistics: purpose.statistics,
        charges: purpose.charges,
        class: purpose.class,
        weapon: purpose.weapon,
      }),
    };
  },
};

/** Once every casing is in use, they come round again with a number. */
function pickCasing(casings: readonly Casing[], takenNameKeys: readonly string[], dice: Dice): Casing {
  const taken = new Set(takenNameKeys);
  for (let number = 1; ; number++) {
    const named = casings.map((casing) => (number > 1 ? { ...casing, name: `${casing.name} No. ${number}` } : casing));
    const free = named.filter(({ name }) => !taken.has(nameKey(name)));
    if (free.length > 0 || number > taken.size) return pickOne(free, dice);
  }
}

/** Lines up purposes that have not been met, makes all that players can see, and only then draws the true one. */
export function invent(inventions: Inventions, commission: Commission, dice: Dice) {
  const { game, metPurposeIds, takenNameKeys } = commission;
  const { purposes, questions } = inventions;
  const unmet = purposes.filter(({ id }) => !metPurposeIds.includes(id));
  // With only a third left, one list would be much like the last.
  const fresh = unmet.length > purposes.length / 3 ? lineUp(unmet, questions, dice) : undefined;
  const list = fresh ?? lineUp(purposes, questions, dice);
  if (!list) throw new Error('The inventions offer nothing to choose from.');

  const casing = pickCasing(inventions.casings, takenNameKeys, dice);
  const impression = pickOne(inventions.impressions, dice);
  const { suggestedSkills, fill } = SHELLS[game](
    { ...commission, inventions, casing, possibilities: list.purposes },
    dice,
  );
  const [purpose, decoy] = drawn(list.purposes, dice, 2) as [Purpose, Purpose];
  return {
    purposeId: purpose.id,
    /** Empty until two thirds of the setting have been met. Then the server forgets these, before it meets this one. */
    purposesToForget: fresh ? [] : purposes.filter((each) => !unmet.includes(each)).map(({ id }) => id),
    name: casing.name,
    definition: tidyDefinition(game, fill(purpose, decoy)),
    /** Public, as are the suggested skills, which all fit. */
    impression,
    suggestedSkills,
    puzzle: {
      possibilities: list.purposes.map(({ line }) => line),
      answer: list.purposes.indexOf(purpose),
      experiments: list.experiments,
    },
  };
}
