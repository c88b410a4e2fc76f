import { seededDice } from '../../src/game/dice-tray.ts';
import { BLANK_SHEET } from '../../src/model/character.ts';
import { inventions, settingNames } from '../../src/model/inventions/built.ts';
import { invent } from '../../src/model/inventions.ts';

export const SETTINGS = settingNames().map((name) => [name, inventions(name)]);

/** A GURPS device for a new server, but for the changes. */
export const commission = (changes = {}) => ({ game: 'gurps', metPurposeIds: [], takenNameKeys: [], ...changes });

export const finderWith = (skills, rest = {}) => ({
  ...BLANK_SHEET,
  skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
  ...rest,
});

/** One server's finds, each with the purposes that it had met by then. */
export function inventMany(setting, count, changes = {}, seed = 'inventions') {
  const dice = seededDice(seed);
  let met = [];
  return Array.from({ length: count }, () => {
    const invented = invent(setting, commission({ ...changes, metPurposeIds: met }), dice);
    const hadMet = met.filter((id) => !invented.purposesToForget.includes(id));
    met = [...hadMet, invented.purposeId];
    return { ...invented, hadMet };
  });
}

export const listOf = ({ purposes }, { puzzle }) =>
  puzzle.possibilities.map((possibility) => purposes.find(({ line }) => line === possibility));

export const repeatsIn = (values) => values.filter((value, index) => values.indexOf(value) < index);
