import { inventions, settingNames } from '../../dist/src/model/inventions/built.js';
import { printTable } from './harness.js';
import { FINDERS, playMany, RULES } from './scripted-players.js';

const FINDS = 1000;
const HEADER = [
  'Finder',
  'Names it before the dice',
  'Rolls until sure',
  'Some mishap',
  'Destroyed first',
  'More rolls if random',
  'First on the list is true',
];
const TARGETS = ['Target', '≥ 60%', 'GURPS 1.5 to 3, EXP 3 to 7', '20% to 55%', '≤ 10%', '≥ 20%', '12.5%'];

const percent = (share) => `${(share * 100).toFixed(1)}%`;

export function mystery() {
  for (const setting of settingNames()) {
    const rows = RULES.flatMap((rules) =>
      Object.entries(FINDERS).map(([who, finder]) => {
        const { named, rolls, mishap, destroyed, costOfRandom, blindGuess } = playMany(
          inventions(setting),
          rules,
          finder,
          FINDS,
        );
        const shares = [mishap, destroyed, costOfRandom, blindGuess].map(percent);
        return [`${Object.values(rules).join(' ')}, ${who}`, percent(named), rolls, ...shares];
      }),
    );
    printTable(`Mysteries: ${setting}`, HEADER, [TARGETS, ...rows]);
  }
}
