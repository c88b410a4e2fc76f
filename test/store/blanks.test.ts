import { expect, test } from 'vitest';
import { BLANK_SHEET } from '../../src/model/character.ts';
import { noProgress, pristine } from '../../src/model/state.ts';

// A stored record holds only what differs from its blank, so changing a value here would change what users stored.

const ANY_CONDITION = {
  ...{ destroyed: false, locked: false, solved: false, paused: false, opened: false },
  ...{ experiments: [], earned: 0, milestones: [], guesses: [] },
  ...{ holderId: null, charges: null, chargesSpent: 0 },
};
const ANY_PROGRESS = {
  joined: false,
  trail: [],
  minutes: 0,
  tried: [],
  doing: null,
  guess: null,
  canUse: false,
  knowsStakes: false,
  took: false,
};

test('a blank sheet keeps its values', () => {
  expect(BLANK_SHEET).toEqual({
    ...{ iq: 10, tl: null, dangerSense: false, intuition: false, gadgeteer: 'no', languages: [], skills: [] },
    ...{ dx: 10, ht: 10, per: null, will: null, luck: 'no', lastImport: null },
    ...{ int: null, personaClass: 'other', classAsked: false, level: 0, skillBonus: 0 },
  });
});

test('GURPS’s blanks keep their values', () => {
  expect(pristine('gurps')).toEqual({ ...ANY_CONDITION, rulings: [], manualFound: false });
  expect(noProgress('gurps')).toEqual({
    ...ANY_PROGRESS,
    skill: null,
    settled: [],
    distance: 'hands',
    attempts: 0,
    usedRows: [],
    forcedRow: null,
    luckAt: null,
    knowledge: { powerSwitch: false, primary: 'none', secondary: 'none', truth: false, serendipity: false },
    workedWith: null,
    shownHow: [],
    request: null,
    proposal: null,
  });
});

test('EXP’s blanks keep their values', () => {
  expect(pristine('exp')).toEqual({
    ...ANY_CONDITION,
    running: false,
    timesStarted: 0,
    discharged: false,
    performance: 100,
    harms: {},
    awaitsReferee: false,
  });
  expect(noProgress('exp')).toEqual({
    ...ANY_PROGRESS,
    position: 'start',
    pace: 'normal',
    trip: null,
    passed: [],
    rolledAt: 0,
    activations: 0,
    landings: 0,
    switchTriedAt: 0,
    insight: null,
    leaderId: null,
    members: [],
    handover: null,
    proposal: null,
  });
});
