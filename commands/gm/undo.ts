import { actName } from '../../src/cards/acts.ts';
import { button, buttons, controlId, type MaybeButton } from '../../src/cards/controls.ts';
import { reversedText, undoText } from '../../src/cards/gm/undo.ts';
import { type Message, notice } from '../../src/cards/message.ts';
import type { ArtifactTarget } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { type Reversed, redo, undo } from '../../src/game/gm/undo.ts';
import { inPlace, reportOf } from '../replies.ts';

function report(context: Context, what: Reversed, summary: string, verb: string, more?: MaybeButton) {
  if ('act' in what) {
    const news = what.news && { characterId: what.news.characterId, text: `The GM ${verb} ${actName(what.news.act)}.` };
    return reportOf(context, { artifactId: what.artifact.id, summary, news }, more);
  }
  // Game time passes in public, and dice are entered in secret.
  const news = 'minutes' in what ? [{ content: `🕰️ The GM ${verb} ${reversedText(what)}` }] : [];
  return [notice(summary, buttons(more)), ...news];
}

export function undoing(context: Context, target?: ArtifactTarget, action?: number): Message[] {
  const { what, step: undoStep } = undo(context, reversedText, target, action);
  const back = controlId('redo', { artifactId: 'act' in what ? what.artifact.id : undefined, undoStep });
  return report(context, what, undoText(what), 'took back', button('Redo', back));
}

export function redoing(context: Context, target?: ArtifactTarget, undoStep?: number): Message[] {
  const what = redo(context, target, undoStep);
  const answer = report(context, what, `Restored ${reversedText(what)}`, 'restored');
  return answer.map((message, at) => (at === 0 ? inPlace(message) : message));
}
