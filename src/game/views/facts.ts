import type { Artifact } from '../../model/artifact.ts';
import type { Note, Topic } from '../../model/events.ts';
import type { Progress } from '../../model/state.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';

/** One thing that a character has earned. There is no kind for a clue or for a false theory: both are a theory. */
export interface Fact {
  kind: 'truth' | 'use' | 'primary' | 'secondary' | 'serendipity' | 'power-switch' | 'control' | 'theory' | 'narration';
  words?: string;
  atPenalty?: boolean;
}

const KIND_OF_NOTE: Record<Topic, Fact['kind']> = {
  clues: 'theory',
  'false-theories': 'theory',
  controls: 'control',
  secondary: 'secondary',
  truth: 'truth',
  use: 'use',
  serendipity: 'serendipity',
  primary: 'narration',
  activation: 'narration',
  bystander: 'narration',
  narration: 'narration',
};

const toFact = ({ topic, words }: Note): Fact => ({ kind: KIND_OF_NOTE[topic], words: words ?? undefined });

/** What one character knows, or with none, what the whole table does: the firmest first, then the newest. */
export function factsKnown(
  { store }: Context,
  artifact: Artifact,
  characterId: string | null,
  progress: Progress,
): Fact[] {
  const notes = [
    ...(artifact.condition.solved && characterId ? store.notes.knownBy(artifact.id, null) : []),
    ...store.notes.knownBy(artifact.id, characterId),
  ];
  const told = notes.map(toFact).reverse();
  const earned = playOf(artifact).facts(artifact, progress);
  // The GM's words stand in for a text that the artifact lacks, and a function that is mastered is no longer at −4.
  const isToldInstead = ({ kind, words }: Fact) =>
    told.some((fact) => fact.kind === kind && (fact.words === words || (words === undefined && kind !== 'secondary')));
  return [...earned.filter((fact) => !isToldInstead(fact)), ...told];
}
