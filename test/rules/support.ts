import fc from 'fast-check';

/** Dice that show these faces in order. `rolled` lists the size of each die asked for; picks take the last option. */
export function scripted(...script) {
  const faces = script.flat();
  const rolled = [];
  return {
    rolled,
    roll(sides) {
      const face = faces[rolled.length];
      if (!(face >= 1 && face <= sides)) throw new Error(`Die ${rolled.length + 1} is a d${sides}, not a ${face}`);
      rolled.push(sides);
      return face;
    },
    pick: (options) => options.at(-1),
  };
}

/** Three d6 faces that add up to the total. */
export const threeDice = (total) => [0, 1, 2].map((index) => Math.floor((total + index) / 3));

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Checks a property on the same inputs every time. */
export const forAll = (arbitrary, check, numRuns = 200) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 478, numRuns },
  );

/** Text built from these pieces, which reaches far more of a parser than random characters do. */
export const textOf = (pieces, maxLength = 12) => fc.string({ unit: fc.constantFrom(...pieces), maxLength });

export const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));

/** A persona and an artifact with no adjustments at all, but for the changes. */
export const situation = (changes = {}) => ({
  edition: 'classic',
  int: 10,
  personaClass: 'nomad',
  skillBonus: 0,
  teammates: [],
  activations: 0,
  landings: 0,
  pace: 'normal',
  labels: 'none',
  tl: 10,
  modifier: 0,
  ...changes,
});
