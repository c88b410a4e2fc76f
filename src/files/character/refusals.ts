import { Refusal } from '../../refusal.ts';

const UPLOAD_A_SHEET = 'Upload a .gcs file from GCS, a .gca5 file from GCA 5, or an actor exported from Foundry.';
const SAVE_AGAIN = 'Save or export the character again, and upload the new file.';

export const emptyFile = () => new Refusal(`That file is empty. ${SAVE_AGAIN}`);

export const damagedFile = () => new Refusal(`That file is cut off or damaged. ${SAVE_AGAIN}`);

export const tooIntricate = () =>
  new Refusal(`That file is nested too deeply, or has too many parts, to be a character sheet. ${UPLOAD_A_SHEET}`);

export const hasDoctype = () =>
  new Refusal(`That file has a DOCTYPE declaration, which no character sheet has. ${UPLOAD_A_SHEET}`);

export const notASheet = () =>
  new Refusal(`That file is not a GCS, GCA 5 or Foundry character sheet. ${UPLOAD_A_SHEET}`);

/** `kind` comes with its article: "a picture". */
export const wrongKind = (kind: string) =>
  new Refusal(`That file is ${kind}, not a character sheet. ${UPLOAD_A_SHEET}`);

export const artifactFile = () =>
  new Refusal('That is an artifact file, not a character sheet. Upload it with /artifact import.');

export const noComputedLevels = () =>
  new Refusal(
    'That sheet holds no computed skill levels. Open it in a current version of GCS, save it, and upload the new file.',
  );

export const badValue = (problem: string) => new Refusal(`${problem} Correct the sheet, save it and upload it again.`);

/** For the `type` of a GCS file that is not a character. Its old XML files use the same words as their root. */
export function notACharacter(type: string): Refusal {
  if (type.endsWith('_list')) return wrongKind('a GCS library list');
  if (type === 'loot') return wrongKind('a GCS loot sheet');
  return type === 'template' ? wrongKind('a GCS template') : notASheet();
}

const OPENING_BYTES = 4096;

const SIGNATURES: readonly [signature: RegExp, kind: string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|BM.{4}\0|II\*\0|MM\0\*|.{4}ftyp(hei|avif|mif1))/s, 'a picture'],
  [/^%PDF/, 'a PDF'],
  [/^(PK.{4}\0|Rar!|7z\xbc\xaf)/s, 'a zip or other archive'],
  [/^\{\\rtf/, 'a word processor document'],
  [/^\W*<(!doctype html|html)/i, 'a web page'],
];

const UTF16_MARK = /^(\xff\xfe|\xfe\xff)/;
const JSON_OR_XML = /^(\xef\xbb\xbf)?\s*[{<]/;
const MENTIONS_GCA = /character assistant|\bgca ?4|\.gd[fs]\b/i;

/** Names the files that people upload by mistake, most of which are not UTF-8 and would only be told so. */
export function refuseOtherFiles(bytes: Uint8Array): void {
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  if (UTF16_MARK.test(opening)) return;

  const kind = SIGNATURES.find(([signature]) => signature.test(opening))?.[1];
  if (kind) throw wrongKind(kind);
  if (JSON_OR_XML.test(opening)) return;
  if (/^(\xef\xbb\xbf)?(artifacts:|[ -]*game: *(gurps|exp)\b)/im.test(opening)) throw artifactFile();
  if (MENTIONS_GCA.test(opening))
    throw new Refusal(
      'That file is from GCA 4 or earlier. Open it in GCA 5 and save it as a .gca5 file, or type the character in with /character set.',
    );
  if (opening.includes('\0')) throw notASheet();
}
