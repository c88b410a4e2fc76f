/**
 * Odds from Start, to six places, from a separate implementation of the rules.
 * Class, INT, tech level, skill bonus, pace, labels; then identified, activated, damaged, rolls, minutes.
 */
export const KNOWN_ODDS = [
  ['nomad', 10, 10, 0, 'normal', 'none', 0.149626, 0.695761, 0.154613, 11.551122, 63.531172],
  ['nomad', 8, 10, 0, 'normal', 'none', 0, 0.8, 0.2, 6.658133, 36.619733],
  ['mechanic', 16, 10, 0, 'normal', 'none', 1, 0, 0, 4.334366, 23.839015],
  ['nomad', 10, 10, 0, 'very-careful', 'none', 1, 0, 0, 78.380952, 1293.285714],
  ['spie', 12, 10, 3, 'careful', 'none', 0.617284, 0.382716, 0, 14.042328, 154.465608],
  ['mechanic', 12, 18, 2, 'rushed', 'good', 0.171429, 0.690476, 0.138095, 8.711905, 11.978869],
  ['biologist', 14, 3, 0, 'very-rushed', 'manual', 0.940696, 0.050832, 0.008472, 5.652417, 15.544147],
  ['mechanic', 20, 25, 4, 'normal', 'some', 0.202605, 0.671491, 0.125904, 10.354559, 56.950072],
];
