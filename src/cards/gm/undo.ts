import type { Reversed } from '../../game/gm/undo.ts';
import { duration } from '../../model/units.ts';
import { actName, changeText } from '../acts.ts';
import { storyOf } from '../progress.ts';
import { joinLines } from '../text.ts';

/** What an undo or a redo reaches, with its values. It ends a sentence, and is for the GM alone. */
export function reversedText(what: Reversed): string {
  if ('minutes' in what) return `${duration(what.minutes)} of game time.`;
  if ('faces' in what) {
    const dice = what.faces.length > 0 ? `the dice ${what.faces.join(' ')}` : 'the clearing of the entered dice';
    return `${dice}${what.characterName ? ` for ${what.characterName}` : ''}.`;
  }
  const values = what.events.map((event) => {
    if (event.type === 'enigma-victim') return `${event.other ?? 'Someone else'} is hit instead.`;
    const change = event.type === 'override' ? event.shown.change : event.type === 'gm-note' && event.secret?.change;
    return change && `“${changeText(change)}”`;
  });
  return joinLines(`${actName(what.act)} at ${what.artifact.name}.`, ...new Set(values));
}

export const undoText = (what: Reversed): string =>
  joinLines(
    `Took back ${reversedText(what)}`,
    ...('events' in what ? what.events.map((event) => storyOf(event).ifUndone) : []),
  );
