import type { Extras, Topic } from '../../model/events.ts';
import { type Knowledge, learn } from '../../rules/gurps/knowledge.ts';
import type { Findings, Row } from '../../rules/gurps/rows.ts';
import type { GurpsScene } from '../scene.ts';

function firstUnused(scene: GurpsScene, characterId: string, list: Findings): string | undefined {
  const ownOnly = list === 'secondary';
  if (ownOnly && scene.progressOf(characterId).knowledge.secondary === 'full') return undefined;
  const told = scene.turn.store.notes.told(scene.artifact.id, list);
  const used = told.filter((note) => !ownOnly || note.characterId === characterId).map(({ words }) => words);
  return scene.artifact.definition[list]?.find((entry) => !used.includes(entry));
}

function nextFinding(scene: GurpsScene, characterId: string, row: Row, list: Findings): string | undefined {
  // If one list ran out before the other, players could tell a clue from a false theory by who tells it.
  const bothHaveMore = () =>
    firstUnused(scene, characterId, 'clues') !== undefined &&
    firstUnused(scene, characterId, 'false-theories') !== undefined;
  return row.outcome !== 'theory' || bothHaveMore() ? firstUnused(scene, characterId, list) : undefined;
}

/** The most telling thing that a lesson teaches and that the artifact has no text for. */
function unwrittenTopic({ artifact }: GurpsScene, lesson: Partial<Knowledge>): Topic | undefined {
  const taught = lesson.truth ? (['truth', 'serendipity'] as const) : (['primary', 'secondary'] as const);
  return taught.find((topic) => lesson[topic] && artifact.definition[topic] === undefined);
}

/** Gives the character what a row teaches or finds, and marks the row as used. */
export function discover(scene: GurpsScene, characterId: string, rowNumber: number, row: Row): Extras {
  const { knowledge, usedRows } = scene.progressOf(characterId);
  const topic = row.finds ?? unwrittenTopic(scene, row.teaches ?? {});
  const told = topic && scene.tell(characterId, topic, row.finds && nextFinding(scene, characterId, row, row.finds));
  scene.update(characterId, {
    knowledge: learn(knowledge, row.teaches),
    usedRows: [...new Set([...usedRows, rowNumber])],
  });
  return told ?? {};
}
