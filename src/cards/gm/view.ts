import type { GmView } from '../../game/views/gm.ts';
import { actName } from '../acts.ts';
import { statesOf } from '../artifact.ts';
import { asMenu, button, buttons, controlId, menu } from '../controls.ts';
import { embed } from '../embed.ts';
import { chargesText } from '../finds/stories.ts';
import { cardsOf, type GmLayout } from '../games.ts';
import type { Message, Row } from '../message.ts';
import { narrateButton, storyOf } from '../progress.ts';
import { proposalButtons, proposalText } from '../proposals.ts';
import { bold, clip, joinLines, joinParts, plain, small } from '../text.ts';
import { excerpt, fieldLine, filledFields } from './panel.ts';

function controls({ artifact, characters, focus, askId, undoable, nextClue }: GmView, own: GmLayout): Row[] {
  const on = { artifactId: artifact.id, characterId: focus?.card.characterId };
  const { locked, solved } = artifact.condition;
  const whom = focus ? focus.name : 'everyone';
  const people = [{ id: '*', name: 'The whole table' }, ...characters];
  const options = people.map(({ id, name }) => ({ value: id, label: name, default: id === (on.characterId ?? '*') }));
  return [
    ...buttons(
      ...(focus?.proposal ? proposalButtons(focus.proposal) : own.buttons),
      nextClue && button('Give the next clue', controlId('clue', { ...on, told: nextClue.told })),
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

const ROOM_FOR_SECRETS = 70;
/** So that a long list of rulings cannot push the news off the end. */
const LONGEST_LINE = 700;

/** It reads from the background to the news, and leaves the rest of the artifact to the panel, to fit on a phone. */
export function gmViewCard(view: GmView, done?: string): Message {
  const { artifact, focus, near, enteredDice, nextClue } = view;
  const { gmLayout, summary } = cardsOf(artifact);
  const own = gmLayout(view);
  const story = focus?.latest && storyOf(focus.latest);
  const tried = focus?.progress.tried.join(', ');
  const secret = filledFields(artifact).find(([id]) => id === 'truth' || id === 'primary');
  const lines = [
    secret && fieldLine(artifact, secret, ROOM_FOR_SECRETS),
    nextClue && `**Next clue:** ${excerpt(nextClue.words, ROOM_FOR_SECRETS)}`,
    ...own.state,
    joinParts(view.holder && `Held by ${bold(view.holder)}`, chargesText(view.charges)),
    near.length > 1 && `Near it: ${plain(near.join(', '))}`,
    ...enteredDice.map(
      ({ name, faces }) => `Dice waiting for ${name ? bold(name) : 'whoever rolls next'}: ${faces.join(' ')}`,
    ),
    story && small(joinParts(`**Latest: ${story.title}**`, ...(story.workings ?? [story.text]))),
    ...own.odds.map(({ name, lines }) => small(`**${name}:** ${joinParts(...lines)}`)),
    focus && `${bold(focus.name)}: ${summary(focus.status)}`,
    focus?.proposal && proposalText(focus.proposal, bold(focus.name)),
    tried && `Has spent their one try at: ${tried}`,
    ...own.character,
    done && `✅ ${plain(done)}`,
  ];
  return {
    embed: embed({
      title: plain(artifact.name),
      tone: 'gm',
      body: joinLines(...lines.map((line) => (line ? clip(line, LONGEST_LINE) : false))),
      footer: joinParts('GM view', statesOf(artifact.game, { ...artifact.condition, hidden: !artifact.revealed })),
    }),
    rows: controls(view, own),
    private: true,
  };
}
