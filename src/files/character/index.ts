import { decodeText } from '../text.ts';
import { readGca } from './gca.ts';
import { readGcs } from './gcs.ts';
import { refuseOtherFiles } from './other-files.ts';
import { emptyFile, notASheet } from './refusals.ts';
import { type ImportedSheet, summarise } from './sheet.ts';

export type { ImportedSheet };

/** Reads a GCS or GCA 5 character, going by the content alone. Anything else gets a `Refusal`. */
export function readCharacterSheet(bytes: Uint8Array): ImportedSheet {
  refuseOtherFiles(bytes);
  const text = decodeText(bytes).trim();
  if (text === '') throw emptyFile();
  if (text.startsWith('{')) return summarise(readGcs(text));
  if (text.startsWith('<')) return summarise(readGca(text));
  throw notASheet();
}
