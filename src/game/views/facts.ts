import type { Artifact } from '../../model/artifact.ts';
import { type Fact, type Note, TOPICS } from '../../model/events.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Progress } from '../../model/state.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { mayRead } from './events.ts';

function toFacts({ topic, words }: Note): Fact[] {
  const kind = TOPICS[topic].teaches;
  return kind ? [{ kind, words: words ?? undefined }] : [];
}

/** The table's, the character's, and the whispered. */
const hintsIn = (notes: Note[]): Note[][] => [
  notes.filter(({ topic, characterId }) => topic === 'narration' && characterId === null),
  notes.filter(({ topic, characterId }) => topic === 'narration' && characterId !== null),
  notes.filter(({ topic }) => topic === 'whisper'),
];

/** What one character knows, or with none, what the whole table does: the firmest first, then the newest. */
export function factsKnown(
  context: Context,
  artifact: Artifact,
  characterId: string | null,
  progress: Progress,
  inPrivate = false,
): Fact[] {
  const readable = [...new Set([null, characterId])]
    .flatMap((whose) => context.store.notes.knownBy(artifact.id, whose))
    .filter((note) => (inPrivate ? mayRead(context, note) : note.topic !== 'whisper'));
  const tooOld = hintsIn(readable).flatMap((hints) => hints.slice(0, -LIMITS.hintsListed));
  const earned = playOf(artifact).facts(artifact, progress);
  const atPenalty = earned.find(({ kind }) => kind === 'primary')?.atPenalty;
  const told = readable
    .filter((note) => !tooOld.includes(note))
    .flatMap(toFacts)
    .reverse()
    .map((fact) => (fact.kind === 'primary' ? { ...fact, atPenalty } : fact));
  // The GM's words stand in for a text that the artifact lacks, and a function that is mastered is no longer at −4.
  const isToldInstead = ({ kind, words }: Fact) =>
    told.some((fact) => fact.kind === kind && (fact.words === words || (words === undefined && kind !== 'secondary')));
  const earlier: Fact[] = tooOld.length > 0 ? [{ kind: 'earlier-hints' }] : [];
  return [...earned.filter((fact) => !isToldInstead(fact)), ...earlier, ...told];
}

/** Whoever has got furthest, and of how many. */
export function leaderAt({ store }: Context, artifact: Artifact) {
  const statuses = store.progress
    .at(artifact)
    .filter(({ progress }) => progress.joined)
    .map(({ characterId, progress }) => ({ characterId, status: playOf(artifact).status(artifact, progress) }));
  const [best] = statuses.sort((a, b) => b.status.headway - a.status.headway);
  return best && { name: store.characters.nameOf(best.characterId) ?? '', status: best.status, of: statuses.length };
}
