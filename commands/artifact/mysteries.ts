import type { Message } from '../../src/cards/message.ts';
import { closingCard, workingsCard } from '../../src/cards/mysteries/closing.ts';
import { guessCard, notYetCard } from '../../src/cards/mysteries/gm-guesses.ts';
import { action, type Controls, control, option, required, type Suggest } from '../../src/discord/definitions.ts';
import { type ArtifactTarget, findArtifact } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { gmsOf } from '../../src/game/gm/rights.ts';
import { closeAsGm, findOpened, open } from '../../src/game/mysteries/closing.ts';
import { discover, unplayedMystery } from '../../src/game/mysteries/discovery.ts';
import { answerGuess, guessToGm } from '../../src/game/mysteries/gm-guesses.ts';
import { experiment, guessAtPuzzle } from '../../src/game/mysteries/puzzles.ts';
import { closingView, type MysteryView, mysteryView } from '../../src/game/views/mystery.ts';
import { FIELDS, GAMES } from '../../src/model/fields.ts';
import { choice, name, readValue, sentence } from '../../src/model/kinds.ts';
import { nameKey } from '../../src/rules/names.ts';
import { anyArtifact } from '../options.ts';
import { cardFor, inPlace, tableFor } from '../replies.ts';
import { suggestArtifacts } from '../suggestions.ts';

const suggestFromPuzzle =
  (linesOf: (mystery: MysteryView) => string[]): Suggest =>
  (context, typed, others) => {
    const artifact = name.read(others.artifact);
    const mystery = artifact && mysteryView(context, findArtifact(context, { artifact }, 'revealed'));
    const lines = mystery && mystery.stage === 'open' ? linesOf(mystery) : [];
    return lines.filter((line) => nameKey(line).includes(nameKey(typed))).map((line) => ({ name: line, value: line }));
  };

const what = option(
  sentence,
  'The question to ask of it',
  suggestFromPuzzle(({ untried }) => untried.map(({ label }) => label)),
);

const answer = option(
  sentence,
  'One of a mystery’s possibilities, or your own words for the GM',
  suggestFromPuzzle(({ possibilities }) => possibilities),
);

function guessing(context: Context, target: ArtifactTarget, typed?: string, seen?: string): Message {
  const artifact = findArtifact(context, target, 'revealed');
  return artifact.kind === 'sealed'
    ? cardFor(context, guessAtPuzzle(context, artifact, typed, seen))
    : guessCard(guessToGm(context, artifact, typed), gmsOf(context));
}

const closing = (context: Context, target: ArtifactTarget): Message =>
  closingCard(closingView(context, closeAsGm(context, target)));

export const mysteryControls = {
  experiment: control(
    (context, { seen, ...target }, values) =>
      cardFor(context, experiment(context, findArtifact(context, target), values.choice, seen)),
    { choice: required(what) },
  ),

  guess: control((context, { seen, ...target }, values) => guessing(context, target, values.answer, seen), { answer }),

  verdict: (context, verdict) => {
    const guess = answerGuess(context, verdict);
    const news = verdict.right ? cardFor(context, verdict, { pingPlayer: true }) : notYetCard(guess);
    return context.source?.isPublic ? [inPlace(guessCard(guess)), news] : news;
  },

  open: (context, target) => {
    const { artifact, again } = open(context, target);
    return { ...closingCard(closingView(context, artifact)), private: again };
  },

  close: closing,

  workings: (context, target) => workingsCard(findOpened(context, target)),

  // So that a double click, or two players at once, find one mystery between them.
  discover: (context, args) => {
    const game = readValue(choice(GAMES), args.game, 'The game') ?? GAMES[0];
    const setting = readValue(FIELDS[game].setting.kind, args.setting, 'The setting');
    const order = { game, setting, edition: readValue(FIELDS.exp.edition.kind, args.edition, 'The edition') };
    const waiting = unplayedMystery(context, order);
    if (!waiting) return tableFor(context, discover(context, order));
    return { ...tableFor(context, waiting), content: 'Nobody has started on this one yet.', private: true };
  },
} satisfies Partial<Controls>;

export const experimentAction = action(
  'Spend one of the table’s experiments on a mystery',
  {
    artifact: required({ ...anyArtifact, suggest: suggestArtifacts(({ kind }) => kind === 'sealed') }),
    what: required(what),
  },
  (context, values) => cardFor(context, experiment(context, findArtifact(context, values, 'revealed'), values.what)),
);

export const guessAction = action(
  'Say what you think an artifact is',
  { artifact: required(anyArtifact), answer: required(answer) },
  (context, values) => guessing(context, values, values.answer),
);

export const closeAction = action(
  'GM: post what an artifact was, and which theories were true',
  { artifact: required(anyArtifact) },
  closing,
);
