import type { ActView } from '../game/gm/undo.ts';
import type { Act, Change } from '../model/acts.ts';
import { capitalised, signed } from './text.ts';

const ACT_NAMES: Record<Act, string> = {
  attempt: 'an attempt',
  hunch: 'a hunch',
  research: 'a search for a manual',
  analysis: 'a gadgeteer’s analysis',
  ruling: 'a ruling',
  withdrawal: 'a withdrawal',
  unforce: 'the clearing of a row',
  force: 'a forced row',
  experiment: 'an experiment',
  guess: 'a guess',
  verdict: 'an answer to a guess',
  opening: 'the opening',
  taking: 'a taking',
  gift: 'a gift',
  'putting-down': 'a putting down',
  use: 'a use',
  handover: 'a handover',
  'handover-request': 'a request to take over',
  'handover-closing': 'the closing of a request to take over',
  'team-join': 'a move to join a team',
  'team-leave': 'a move to leave a team',
  identification: 'an identification',
  run: 'a run of rolls',
  roll: 'a roll',
  pace: 'a change of pace',
  theatrical: 'a theatrical roll',
  'switch-off': 'a try at switching it off',
  narration: 'a narration',
  whisper: 'a whisper',
  override: 'an override',
  lock: 'a lock',
  unlock: 'an unlock',
  'wait-end': 'the end of a wait',
  'delayed-roll': 'a delayed roll',
  reset: 'a reset',
};

/** Made at each use, since the first one loads locale data, which would slow the start. */
const inEnglish = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const MOST_NAMED = 3;

/** As in “Ana’s attempt”, or “a ruling for Ana and Bo”. */
export function actName({ kind, actor, whom }: ActView): string {
  const name = ACT_NAMES[kind];
  if (actor) return `${actor}’s ${name.replace(/^an? /, '')}`;
  if (whom === 'everyone') return `${name} for everyone`;
  if (whom.length === 0) return name;
  return `${name} for ${whom.length > MOST_NAMED ? `${whom.length} characters` : inEnglish(whom)}`;
}

const PLAIN_CHANGES = {
  identified: 'The GM rules that it has been worked out.',
  locked: 'The GM has stopped all rolls.',
  unlocked: 'The GM allows rolls again.',
  'carried-on': 'The GM carries on.',
  reset: 'The GM has started this investigation over.',
  destroyed: 'The GM rules that it is destroyed.',
  repaired: 'The GM rules that it is repaired.',
  'wait-ended': 'It was destroyed before they could roll.',
};

export function changeText(change: Change): string {
  switch (change.kind) {
    case 'set': {
      const settings = Object.entries(change.values).map(
        ([what, value]) => `the ${what} to ${capitalised(`${value}`)}`,
      );
      return `The GM set ${settings.join(' and ')}.`;
    }
    case 'performance':
      return `Performance is now ${change.percent}%.`;
    case 'charges':
      return `The GM set its charges to ${change.charges}.`;
    case 'ruling':
      return `${change.skill} ${change.fits ? 'fits' : 'does not fit'}.`;
    case 'modifier':
      return `The GM ${change.allowed ? 'allows' : 'does not allow'} the ${signed(change.value)}.`;
    case 'forced-row':
      return `The next attempt is ${change.row === null ? 'left to the dice again' : `fixed at row ${change.row}`}.`;
    default:
      return PLAIN_CHANGES[change.kind];
  }
}
