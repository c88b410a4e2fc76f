import type { GmView } from '../../game/views/gm.ts';
import { actName } from '../acts.ts';
import { statesOf } from '../artifact.ts';
import { asMenu, button, buttons, controlId, menu } from '../controls.ts';
import { embed } from '../embed.ts';
import { cardsOf, type GmLayout } from '../games.ts';
import type { Message, Row } from '../message.ts';
import { narrateButton, storyOf } from '../progress.ts';
import { bold, joinLines, plain } from '../text.ts';
import { fieldLines, filledFields } from './panel.ts';

function controls({ artifact, characters, focus, askId, undoable }: GmView, own: GmLayout): Row[] {
  const on = { artifactId: artifact.id, characterId: focus?.card.characterId };
  const { locked, solved } = artifact.condition;
  const whom = focus ? focus.name : 'everyone';
  const people = [{ id: '*', name: 'The whole table' }, ...characters];
  const options = people.map(({ id, name }) => ({ value: id, label: name, default: id === (on.characterId ?? '*') }));
  return [
    ...buttons(
      ...own.buttons,
      artifact.revealed && (narrateButton(artifact.id, askId) || button('Narrate', controlId('describe', on))),
      undoable && button(`Undo ${actName(undoable.act)}`, controlId('undo', { ...on, action: undoable.number })),
      button('Edit', controlId('edit', on)),
    ),
    asMenu('Override…', [
      button('Enter dice…', controlId('dice', on)),
      ...own.overrides,
      !solved && !focus?.knowsTruth && button(`Identify it for ${whom}`, controlId('identify', on)),
      artifact.revealed && button('Post the closing card', controlId('close', on)),
      button(locked ? 'Unlock' : 'Lock', controlId('lock', { ...on, locked: !locked })),
      button(`Reset it for ${whom}`, controlId('reset', on)),
    ]),
    ...(characters.length > 0 ? [menu('Whose numbers', controlId('gm-focus', on), options)] : []),
  ];
}

/** It reads from the background to the news, since a phone shows what is beside the buttons. */
export function gmViewCard(view: GmView, done?: string): Message {
  const { artifact, focus, near, enteredDice } = view;

  const { gmLayout, summary } = cardsOf(artifact);
  const own = gmLayout(view);
  const story = focus?.latest && storyOf(focus.latest);
  const tried = focus?.progress.tried.join(', ');
  // What a GM needs in order to rule and to narrate. The rest is left to the panel.
  const secrets = filledFields(artifact).filter(
    ([, { form, isPublic, doledOut }]) => !isPublic && !doledOut && form !== 'build' && form !== 'discoveries',
  );
  const state = [
    ...own.state,
    near.length > 1 && `Near it: ${plain(near.join(', '))}`,
    ...enteredDice.map(
      ({ name, faces }) => `Dice waiting for ${name ? bold(name) : 'whoever rolls next'}: ${faces.join(' ')}`,
    ),
  ];
  return {
    embed: embed({
      heading: 'GM view',
      title: plain(artifact.name),
      tone: 'gm',
      body: joinLines(...fieldLines(artifact, secrets)),
      sections: [
        { name: 'Its state', lines: state },
        ...own.odds,
        ...(story ? [{ name: `Latest: ${story.title}`, lines: story.workings ?? [story.text] }] : []),
        {
          name: '',
          lines: [
            focus && `${bold(focus.name)}: ${summary(focus.status)}`,
            tried && `Has spent their one try at: ${tried}`,
            ...own.character,
            done && `✅ ${plain(done)}`,
          ],
        },
      ],
      restIsIn: '**Edit**',
      footer: statesOf(artifact.game, { ...artifact.condition, hidden: !artifact.revealed, sealed: false }),
    }),
    rows: controls(view, own),
    private: true,
  };
}
