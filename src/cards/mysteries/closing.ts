import type { ClosingView, Reasoning } from '../../game/views/mystery.ts';
import type { Artifact } from '../../model/artifact.ts';
import { type Definition, fieldsOf } from '../../model/fields.ts';
import { count } from '../../model/units.ts';
import { button, buttons, controlId } from '../controls.ts';
import { embed, type Section } from '../embed.ts';
import { cardsOf } from '../games.ts';
import { fieldLine } from '../gm/panel.ts';
import type { Message } from '../message.ts';
import { takeButton } from '../progress.ts';
import { who } from '../story.ts';
import { bold, joinLines, joinParts, type MaybeText, plain, prose, small } from '../text.ts';
import { inQuotes } from './stories.ts';

function workings(artifact: Artifact): Section {
  const wanted: string[] = cardsOf(artifact).closingFields;
  const fields = fieldsOf(artifact.game).filter(([id]) => wanted.includes(id) && id in artifact.definition);
  fields.sort(([a], [b]) => wanted.indexOf(a) - wanted.indexOf(b));
  return { name: 'What it could do', lines: fields.map((field) => fieldLine(artifact, field)) };
}

export const workingsCard = (artifact: Artifact): Message => ({
  embed: embed({ title: plain(artifact.name), tone: 'good', sections: [workings(artifact)] }),
  private: true,
});

function stepLines({ steps, stillOpen }: Reasoning): MaybeText[] {
  const list = (lines: string[]) => joinParts(...lines.map(plain));
  return [
    ...steps.map(({ fact, ruledOut }) =>
      small(`${bold(fact)}${ruledOut.length > 0 ? `, so not: ${list(ruledOut)}` : ' was nothing new.'}`),
    ),
    steps.length > 0 && stillOpen.length > 0 && small(`**Never ruled out:** ${list(stillOpen)}`),
  ];
}

function verdictLine({ guesses, steps, stillOpen, fewest }: Reasoning): string {
  const winner = guesses.find(({ right }) => right);
  const found = count(steps.length, 'fact');
  if (!winner) return `Nobody named it. ${count(fewest, 'experiment')} could have settled it.`;
  const namer = who(winner.name ?? null);
  if (stillOpen.length > 0)
    return `🍀 ${namer} named it from ${found}, with ${stillOpen.length + 1} still possible. ${fewest} could have proved it.`;
  return steps.length === fewest
    ? `🏆 ${namer} proved it with ${found}. It cannot be done with fewer.`
    : `🧠 ${namer} proved it with ${found}. The luckiest experiments do it with ${fewest}.`;
}

const guessLines = (reasoning: Reasoning): MaybeText[] => [
  ...reasoning.guesses.map(
    ({ name, answer, right }) => !right && `❌ ${who(name ?? null)} guessed ${inQuotes(answer)}.`,
  ),
  verdictLine(reasoning),
];

/** The end of a mystery: what it was, how it could be told, and what the table missed. */
export function closingCard({ artifact, theories, reasoning, mayTake }: ClosingView): Message {
  const { id: artifactId, name, game, kind, definition, condition } = artifact;
  const leader = reasoning?.leader;
  const { setting, edition } = definition as Definition<'exp'>;
  const marked = theories.map(({ words, isTrue }) => `${isTrue ? '✅ True' : '❌ False'}: ${prose(words)}`);
  return {
    embed: embed({
      heading: reasoning ? undefined : name,
      title: '🎁 So that is what it was',
      tone: 'good',
      body: joinLines(
        reasoning && `${bold(reasoning.answer)}.`,
        prose(definition.truth ?? ''),
        ...(reasoning ? guessLines(reasoning) : []),
      ),
      sections: [
        { name: 'The reasoning', lines: reasoning ? stepLines(reasoning) : [] },
        { name: 'Your theories', lines: [...new Set(marked)].map((line) => (reasoning ? small(line) : line)) },
        ...(reasoning ? [] : [workings(artifact)]),
      ],
      footer: joinParts(
        reasoning && name,
        leader && `${leader.name}: ${cardsOf(artifact).summary(leader.status)}`,
        condition.destroyed && 'Destroyed',
      ),
    }),
    rows: buttons(
      mayTake && takeButton(artifactId),
      kind === 'sealed' && button('Another mystery', controlId('discover', { game, setting, edition }), 'main'),
      reasoning && button('What it could do', controlId('workings', { artifactId })),
    ),
  };
}
