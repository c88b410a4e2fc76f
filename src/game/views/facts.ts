import type { Artifact, ArtifactOf } from '../../model/artifact.ts';
import type { Note, Topic } from '../../model/events.ts';
import type { Progress } from '../../model/progress.ts';
import { type Knowledge, learn, MASTERY } from '../../rules/gurps/knowledge.ts';
import { insightOf } from '../exp/persona.ts';
import type { Turn } from '../turn.ts';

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

export const knowledgeOf = ({ condition }: ArtifactOf<'gurps'>, { knowledge }: Progress): Knowledge =>
  condition.solved ? learn(knowledge, MASTERY) : knowledge;

function gurpsFacts(artifact: ArtifactOf<'gurps'>, progress: Progress): Fact[] {
  const { truth, primary, secondary, serendipity } = artifact.definition;
  const known = knowledgeOf(artifact, progress);
  const lesser = known.secondary === 'none' ? [] : (secondary ?? [undefined]);
  const facts: (Fact | false)[] = [
    known.truth && { kind: 'truth', words: truth },
    known.primary !== 'none' && { kind: 'primary', words: primary, atPenalty: known.primary === 'penalty' },
    ...lesser.map((words): Fact => ({ kind: 'secondary', words, atPenalty: known.secondary === 'penalty' })),
    known.serendipity && { kind: 'serendipity', words: serendipity },
    known.powerSwitch && { kind: 'power-switch' },
  ];
  return facts.filter((fact) => fact !== false);
}

function expFacts(artifact: ArtifactOf<'exp'>, progress: Progress): Fact[] {
  const { use, truth } = artifact.definition;
  const insight = insightOf(artifact, progress);
  if (!insight) return [];
  const general: Fact = { kind: 'use', words: use };
  return insight === 'use' ? [general] : [...(use ? [general] : []), { kind: 'truth', words: truth }];
}

const toFact = ({ topic, words }: Note): Fact => ({ kind: KIND_OF_NOTE[topic], words: words ?? undefined });

/** What one character knows, or with none, what the whole table does: the firmest first, then the newest. */
export function factsKnown(
  { store }: Turn,
  artifact: Artifact,
  characterId: string | null,
  progress: Progress,
): Fact[] {
  const notes = [
    ...(artifact.condition.solved && characterId ? store.notes.knownBy(artifact.id, null) : []),
    ...store.notes.knownBy(artifact.id, characterId),
  ];
  const told = notes.map(toFact).reverse();
  const earned = artifact.game === 'gurps' ? gurpsFacts(artifact, progress) : expFacts(artifact, progress);
  // The GM's words stand in for a text that the artifact lacks, and a function that is mastered is no longer at −4.
  const isToldInstead = ({ kind, words }: Fact) =>
    told.some((fact) => fact.kind === kind && (fact.words === words || (words === undefined && kind !== 'secondary')));
  return [...earned.filter((fact) => !isToldInstead(fact)), ...told];
}
