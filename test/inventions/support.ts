import { inventions } from '../../src/files/library.ts';
import { seededDice } from '../../src/game/dice-tray.ts';
import { invent } from '../../src/model/inventions.ts';

export const { casings, purposes } = inventions();

export const purposeOf = ({ purposeId }) => purposes.find(({ id }) => id === purposeId);

export const decoyOf = ({ definition }) => purposes.find(({ clues }) => clues[0] === definition['false-theories'][0]);

/** A GURPS device for a new server and a finder with no skills, but for the changes. */
export const commission = (changes = {}) => ({
  game: 'gurps',
  metPurposeIds: [],
  takenNameKeys: [],
  finderSkills: [],
  ...changes,
});

export function inventMany(count, changes = {}) {
  const dice = seededDice('inventions');
  return Array.from({ length: count }, () => invent(inventions(), commission(changes), dice));
}

export const shareOf = (items, matches) => items.filter(matches).length / items.length;
