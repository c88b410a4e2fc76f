/** The chance of rows 0 to 20, to six places, from a separate implementation of the rules. */
export const KNOWN_ODDS = [
  {
    level: 12,
    appropriate: true,
    otherModifiers: 0,
    earlierRolls: 0,
    usedRows: [],
    seesSkillIsWrong: 0,
    rows: [
      0.0018, 0.002701, 0.005401, 0.009774, 0.016204, 0.024884, 0.035708, 0.048161, 0.061214, 0.073538, 0.083719,
      0.090471, 0.09285, 0.090471, 0.083719, 0.073538, 0.061214, 0.048161, 0.035708, 0.024884, 0.03588,
    ],
  },
  {
    level: 12,
    appropriate: false,
    otherModifiers: 0,
    earlierRolls: 0,
    usedRows: [],
    seesSkillIsWrong: 0.018519,
    rows: [
      0.490741, 0.122685, 0.113597, 0.095422, 0.068158, 0.045439, 0.027263, 0.013632, 0.004544, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0,
    ],
  },
  {
    level: 18,
    appropriate: true,
    otherModifiers: 6,
    earlierRolls: 0,
    usedRows: [],
    seesSkillIsWrong: 0,
    rows: [
      0, 0, 0, 0, 0, 0, 0, 0, 8.6e-5, 0.000257, 0.000514, 0.000986, 0.001886, 0.003537, 0.00613, 0.010202, 0.016332,
      0.024713, 0.035237, 0.047389, 0.852731,
    ],
  },
  {
    level: 16,
    appropriate: false,
    otherModifiers: 4,
    earlierRolls: 2,
    usedRows: [5, 9],
    seesSkillIsWrong: 0.092593,
    rows: [
      0.26466, 0.118152, 0.127604, 0.127604, 0.118152, 0, 0.070891, 0.047261, 0.028356, 0, 0.004726, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0,
    ],
  },
  {
    level: 10,
    appropriate: true,
    otherModifiers: -3,
    earlierRolls: 3,
    usedRows: [3, 7, 11],
    seesSkillIsWrong: 0,
    rows: [
      0.237007, 0.088516, 0.102215, 0, 0.11622, 0.114436, 0.106868, 0, 0.079199, 0.06257, 0.04651, 0, 0.02109, 0.012675,
      0.006968, 0.003459, 0.001522, 0.000562, 0.000158, 2.6e-5, 0,
    ],
  },
  {
    level: 20,
    appropriate: true,
    otherModifiers: 13,
    earlierRolls: 1,
    usedRows: [20],
    seesSkillIsWrong: 0,
    rows: [
      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.000331, 0.000992, 0.001984, 0.003307, 0.00496, 0.034722, 0.953704,
    ],
  },
];
