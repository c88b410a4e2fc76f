import { decodeText } from '../text.ts';
import { isFoundryExport, readFoundry } from './foundry.ts';
import { readGca } from './gca.ts';
import { readGcs } from './gcs.ts';
import { parseJson } from './json.ts';
import { emptyFile, notASheet, refuseOtherFiles } from './refusals.ts';
import { type ImportedSheet, summarise } from './sheet.ts';

/** Reads a GCS, GCA 5 or Foundry character, going by the content alone. Anything else gets a `Refusal`. */
export function readCharacterSheet(bytes: Uint8Array): ImportedSheet {
  refuseOtherFiles(bytes);
  const text = decodeText(bytes).trim();
  if (text === '') throw emptyFile();
  if (text.startsWith('<')) return summarise(readGca(text));
  if (!text.startsWith('{')) throw notASheet();
  const file = parseJson(text);
  return summarise(isFoundryExport(file) ? readFoundry(file) : readGcs(file));
}
