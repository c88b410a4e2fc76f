import type { Message } from '../../src/cards/message.ts';
import { load } from '../../src/game/artifacts.ts';
import type { Overridden } from '../../src/game/gm/overrides.ts';
import type { Turn } from '../../src/game/turn.ts';
import { cardFor, tableFor } from '../replies.ts';

/**
 * The fresh card for an override that players can see. It follows the GM's private answer, because a public answer
 * would show everyone the command's options.
 */
export function newsOf(turn: Turn, { artifactId, news }: Overridden): Message[] {
  const artifact = load(turn, { id: artifactId });
  if (!news || !artifact.revealed) return [];
  const { text, characterId } = news;
  return [characterId ? cardFor(turn, { artifactId, characterId }, { text }) : tableFor(turn, artifact, text)];
}
