import type { GmView } from '../../game/views/gm.ts';
import { MODELS } from '../../model/state.ts';
import { button, buttons, controlId, menu } from '../controls.ts';
import { embed } from '../embed.ts';
import { cardsOf, type GmLayout } from '../games.ts';
import type { Message, Row } from '../message.ts';
import { storyOf } from '../progress.ts';
import { bold, joinLines, joinParts, plain } from '../text.ts';
import { fieldLine, filledFields } from './panel.ts';

function controls({ artifact, characters, focus, undoable }: GmView, own: GmLayout): Row[] {
  const on = { artifactId: artifact.id, characterId: focus?.card.characterId };
  const { locked } = artifact.condition;
  const whom = focus ? '' : ' for all';
  const people = [{ id: '*', name: 'The whole table' }, ...characters];
  const options = people.map(({ id, name }) => ({ value: id, label: name, default: id === (on.characterId ?? '*') }));
  return [
    ...buttons(...own.urgent),
    ...buttons(
      undoable && button(`Undo ${undoable.what}`, controlId('undo', { ...on, action: undoable.number }), 'main'),
      button('Enter dice', controlId('dice', on)),
      ...own.buttons,
    ),
    ...buttons(
      button(`Identify${whom}`, controlId('identify', on)),
      button(locked ? 'Unlock' : 'Lock', controlId('lock', { ...on, locked: !locked })),
      button('Edit', controlId('edit', on)),
      button(`Reset${whom}`, controlId('reset', on), 'danger'),
    ),
    ...(characters.length > 0 ? [menu('Whose numbers', controlId('gm-focus', on), options)] : []),
  ];
}

export function gmViewCard(view: GmView, done?: string): Message {
  const { artifact, focus, enteredDice } = view;
  const { destroyed, locked, solved } = artifact.condition;
  const { gmLayout, summary } = cardsOf(artifact);
  const own = gmLayout(view);
  const story = focus?.latest && storyOf(focus.latest);
  const tried = focus?.progress.tried.join(', ');
  // What a GM needs in order to rule and to narrate. The rest is left to the panel.
  const secrets = filledFields(artifact).filter(([id, { doledOut }]) => id !== 'description' && !doledOut);
  return {
    content: done && plain(done),
    embed: embed({
      heading: 'GM view',
      title: plain(artifact.name),
      tone: 'gm',
      body: joinLines(
        focus && `${bold(focus.name)}: ${summary(focus.status)}`,
        !!tried && `Has spent their one try at: ${tried}`,
        ...own.character,
      ),
      sections: [
        ...(story ? [{ name: `Latest: ${story.title}`, lines: story.workings ?? [story.text] }] : []),
        ...own.odds,
        {
          name: 'Its state',
          lines: [
            ...own.state,
            ...enteredDice.map(
              ({ name, faces }) => `Dice waiting for ${name ? bold(name) : 'whoever rolls next'}: ${faces.join(' ')}`,
            ),
          ],
        },
        { name: 'Its secrets', lines: secrets.map((field) => fieldLine(artifact, field)) },
      ],
      restIsIn: '**Edit**',
      footer: joinParts(
        MODELS[artifact.game].title,
        !artifact.revealed && 'Hidden',
        destroyed && 'Destroyed',
        locked && 'Locked',
        solved && 'Identified',
      ),
    }),
    rows: controls(view, own),
    private: true,
  };
}
