import type { FindList, FindView } from '../../game/views/finds.ts';
import { button, buttons, controlId } from '../controls.ts';
import { embed, type Section } from '../embed.ts';
import { asUser, type Message, pinging } from '../message.ts';
import { storyOf, storyText } from '../progress.ts';
import { knownSoFar } from '../story.ts';
import { bold, joinParts, plain } from '../text.ts';
import { chargesText } from './stories.ts';

/** `functionAt` is the function that was used. */
export function findCard(view: FindView, functionAt?: number): Message {
  const { artifactId, action, event, character, charges } = view;
  const story = storyOf(event);
  const how = event.type === 'find-passed' ? event.shown.how : 'used';
  const isSpent = event.type === 'find-use' && event.shown.charges === 0;
  const use = controlId('use', {
    artifactId,
    action,
    function: functionAt === undefined ? undefined : `${functionAt + 1}`,
  });
  const takeBack = controlId('take-back', { artifactId, action });
  return {
    ...(how === 'given' && pinging([asUser(character.userId)])),
    embed: embed({
      heading: joinParts(character.name, view.artifactName),
      title: story.title,
      tone: story.tone,
      body: storyText(event, story),
      sections: how === 'used' ? [] : [{ ...knownSoFar(view.workings), name: 'How it works' }],
      footer: joinParts(
        how !== 'used' && chargesText(charges),
        how === 'put-down' && 'It can be taken again from its card, in its own channel',
        how !== 'used' && view.mayUse && '/artifact use works in any channel',
      ),
    }),
    rows: buttons(
      view.mayUse && !isSpent && button(how === 'used' ? 'Use it again' : 'Use it', use, 'main'),
      how === 'used'
        ? view.hasGm && button('Undo (GM)', takeBack)
        : how !== 'taken' && button('Take it back', takeBack),
    ),
  };
}

export function findsSection({ items, more }: FindList, name: string, withHolders = false): Section {
  const lines = items.map(({ name, holder, charges, destroyed, onHold }) =>
    joinParts(
      `🎒 ${bold(name)}`,
      withHolders && `held by ${plain(holder)}`,
      destroyed ? 'Destroyed' : chargesText(charges),
      onHold && 'On hold',
    ),
  );
  return { name, lines: [...lines, more && '…and more.'] };
}
