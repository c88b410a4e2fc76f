import { option } from '../../src/discord/definitions.ts';
import { choice, integer, type Kind, line, number } from '../../src/model/kinds.ts';
import { parseFaces } from '../../src/rules/dice.ts';
import { CIRCLES } from '../../src/rules/exp/chart.ts';
import { LAST_ROW } from '../../src/rules/gurps/rows.ts';

const dieFaces: Kind<number[]> = {
  expected: 'numbers from 1 to 1000, as in “3 4 6, 2”, in at most 1,000 characters',
  schema: { ...line.schema, maxLength: undefined },
  read(raw) {
    const typed = line.read(raw);
    return typed === undefined ? undefined : parseFaces(typed);
  },
};

export const faces = option(dieFaces, 'As in “3 4 6, 2”, in the order that the rules roll them. Leave out to clear.');

export const row = option(integer(0, LAST_ROW), 'The row, from 0 to 20');

export const state = {
  attempts: option(integer(0, 10_000), 'GURPS: table rolls made so far, each worth -1'),
  circle: option(choice(['start', ...CIRCLES] as const), 'EXP: where the persona stands'),
  activations: option(integer(0, 10_000), 'EXP: accidental activations so far, each worth +2'),
  performance: option(number(0, 1000), 'EXP: the artifact’s performance in percent. 0 destroys it.'),
};
