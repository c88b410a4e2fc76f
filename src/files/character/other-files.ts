import { artifactFile, notASheet, olderGca, wrongKind } from './refusals.ts';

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
  if (/^(\xef\xbb\xbf)?artifacts:/im.test(opening)) throw artifactFile();
  if (MENTIONS_GCA.test(opening)) throw olderGca();
  if (opening.includes('\0')) throw notASheet();
}
