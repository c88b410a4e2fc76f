import type { Imported } from '../../game/gm/transfer.ts';
import type { Artifact } from '../../model/artifact.ts';
import { type Field, fieldsOf } from '../../model/fields.ts';
import { embed } from '../embed.ts';
import { textFile } from '../files.ts';
import type { Message } from '../message.ts';
import { bold, joinLines, prose } from '../text.ts';

/** What an embed has room for, even when every text starts a field of its own. */
const LONGEST_PREVIEW = 5000;

const publicFields = ({ game, definition }: Artifact): [string, Field][] =>
  fieldsOf(game).filter(([id, { isPublic }]) => isPublic && id in definition);

/** The artifacts to which an import has given a text that players see. */
export const withNewPublicText = (imported: Imported[]): Artifact[] =>
  imported
    .filter(({ artifact, isNew, changed }) =>
      publicFields(artifact).some(([, { label }]) => isNew || changed.includes(label)),
    )
    .map(({ artifact }) => artifact);

function publicText(artifact: Artifact): string {
  const values: Record<string, unknown> = artifact.definition;
  const lines = publicFields(artifact).map(
    ([id, { label }]) => `*${label}:* ${prose([values[id]].flat().join(' · '))}`,
  );
  return joinLines(bold(artifact.name), ...lines);
}

/** Every word that players can read before they have earned anything. None may be cut, since any could be a secret. */
export function previewCard(artifacts: Artifact[]): Message {
  const text = artifacts.map(publicText).join('\n\n');
  const fits = text.length <= LONGEST_PREVIEW;
  return {
    embed: embed({
      title: 'What the players will see',
      tone: 'gm',
      sections: [{ name: '', lines: [fits ? text : 'It is long, so it is in the attached file.'] }],
      footer: 'Check that no secret or note to yourself is here.',
    }),
    file: fits ? undefined : textFile('what the players will see', 'md', [text]),
    private: true,
  };
}
