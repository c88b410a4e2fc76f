import { expect, test } from 'vitest';
import { likelyCommands, parseLine, readValues, written } from '../../src/practice/page/command-line.ts';
import { COMMANDS } from './scripted-bot.ts';

const setup = { commands: COMMANDS, people: [{ id: '2', name: 'Player 2' }] };
const read = (typed) => readValues(parseLine(typed, setup), setup);

test.each([
  ['/box open name:Chrome rod level:-2', { name: 'Chrome rod', level: -2 }],
  [' / Box  open  level: 12  name: Mark two ', { name: 'Mark two', level: 12 }],
  ['box open name:Orb, level:1,000', { name: 'Orb', level: 1000 }],
  ['/box open name:"Top level:3" loud:true', { name: 'Top level:3', loud: true }],
  ['/box open name:“Mark: two” level:−3', { name: 'Mark: two', level: -3 }],
  ['/box open name:"Top level 3"', { name: 'Top level 3' }],
  ['/box open name:"Run," it says, "now." level:3', { name: '"Run," it says, "now."', level: 3 }],
  ['/box open name:"It reads "Danger: hot"" level:3', { name: 'It reads "Danger: hot"', level: 3 }],
  [
    '/box open name:"Run," it says. loud:true who:"Player 2"',
    { name: '"Run," it says.', loud: true, who: { user: '2' } },
  ],
  ['/box open name:"Mark: two " grip:"hands"', { name: 'Mark: two ', grip: 'hands' }],
  ['/box open name:"Run," it says: "now."', { name: '"Run," it says: "now."' }],
  ['/box open name:It is loud no more', { name: 'It is loud no more' }],
  ['/box open name:A level crossing at 12:30', { name: 'A level crossing at 12:30' }],
  ['/box open name:https://a.test/orb.png', { name: 'https://a.test/orb.png' }],
  ['/box open name:a grip:by hand', { name: 'a', grip: 'hands' }],
  ['/box open name:a who:@Player 2', { name: 'a', who: { user: '2' } }],
])('%s is read', (typed, values) => {
  expect(read(typed)).toEqual({ values, complaints: [] });
});

test.each([
  ['name:Box lveel:14', '“lveel:” is not an option of /box open. Did you mean “level:”?'],
  ['name:Box LEVEL:14', '“LEVEL:” is not an option of /box open. Did you mean “level:”?'],
  ['name:Box level=14', '“level=” is not an option of /box open. Did you mean “level:”?'],
  ['name:Box level :14', 'Did you mean “level:”?'],
  ['name:Box level：14', 'Did you mean “level:”?'],
  ['name:Box levels: 14', 'Did you mean “level:”?'],
  ['name:Box --level:14', '“--level:” is not an option'],
  ['name:Box colour:red', '“colour:” is not an option of /box open. If it is part of a value'],
  ['name:"Run," it says. Who: "Player 2"', '“Who:” is not an option of /box open. Did you mean “who:”?'],
  ['name:"Run," it says. hwo:"Player 2"', '“hwo:” is not an option'],
  ['name:Box level 14', 'Did you mean “level:14”?'],
  ['name:Box loud yes', 'Did you mean “loud:yes”?'],
  ['name:Box level-2', 'Did you mean “level:-2”?'],
  ['name:A loud word loud true', 'Did you mean “loud:true”?'],
  ['name:Box level14', 'Did you mean “level:14”?'],
  ['name:Box grip hands level:3', 'Did you mean “grip:hands”?'],
  ['name:Box level:3 level:4', 'level is given twice'],
  ['name:Box level:', 'level has no value'],
  ['grip:"" name:"Orb"', 'grip has no value'],
  ['Orb', '“Orb” belongs to no option'],
  ['name:a level:high', 'level must be a whole number'],
  ['name:a level:0,250', 'level must be a whole number'],
  ['name:a grip:" "', 'grip has no value'],
  ['name:a level:1,5', 'level must be a whole number'],
  ['name:a level:0x10', 'level must be a whole number'],
  ['name:a grip:feet', 'grip must be one of hands'],
  ['name:a file:orb.yaml', 'file must be chosen with the File button'],
])('the slip in %s is named', (options, complaint) => {
  expect(read(`/box open ${options}`).complaints).toEqual([expect.stringContaining(complaint)]);
});

test.each(['Orb', 'Mark: two', 'E=mc2', 'Top level 3', '"Lucky"', 'The "Orb": mark 2', 'Orb,'])(
  'the suggested value %s is read back as it is',
  (name) => {
    const value = written(name, parseLine('/box open', setup).command, setup);
    expect(read(`/box open name:${value} level:3`)).toEqual({ values: { name, level: 3 }, complaints: [] });
  },
);

test.each([
  ['/bxo open name:Orb', [['box open', ' name:Orb']]],
  ['/box  opne', [['box open', '']]],
  ['/ope', [['box open', '']]],
  ['hello there', []],
])('%s is taken for the likely commands', (typed, likely) => {
  expect(parseLine(typed, setup)).toBeUndefined();
  expect(likelyCommands(typed, setup).map(({ command, rest }) => [command.path, rest])).toEqual(likely);
});
