import { Refusal } from '../../refusal.ts';

const UPLOAD_A_SHEET = 'Upload the .gcs file that GCS saves, or the .gca5 file that GCA 5 saves.';
const SAVE_AGAIN = 'Save the character again in GCS or GCA 5, and upload the new file.';

export const emptyFile = () => new Refusal(`That file is empty. ${SAVE_AGAIN}`);

export const damagedFile = () => new Refusal(`That file is cut off or damaged. ${SAVE_AGAIN}`);

export const tooIntricate = () =>
  new Refusal(`That file is nested too deeply, or has too many parts, to be a character sheet. ${UPLOAD_A_SHEET}`);

export const hasDoctype = () =>
  new Refusal(`That file has a DOCTYPE declaration, which no character sheet has. ${UPLOAD_A_SHEET}`);

export const notASheet = () => new Refusal(`That file is not a GCS or GCA 5 character sheet. ${UPLOAD_A_SHEET}`);

/** `kind` comes with its article: "a picture". */
export const wrongKind = (kind: string) =>
  new Refusal(`That file is ${kind}, not a character sheet. ${UPLOAD_A_SHEET}`);

export const artifactFile = () =>
  new Refusal('That is an artifact file, not a character sheet. Upload it with /artifact import.');

export const olderGca = () =>
  new Refusal(
    'That file is from GCA 4 or earlier. Open it in GCA 5 and save it as a .gca5 file, ' +
      'or type the character in with /character set.',
  );

export const noComputedLevels = (program: 'GCS' | 'GCA 5') =>
  new Refusal(
    `That sheet holds no computed skill levels. Open it in a current version of ${program}, save it, ` +
      'and upload the new file.',
  );

export const badValue = (problem: string) => new Refusal(`${problem} Correct the sheet, save it and upload it again.`);

const GCS_FILE_KINDS: readonly [type: RegExp, kind: string][] = [
  [/^template$/, 'a GCS template'],
  [/^equipment_list$/, 'a GCS equipment list'],
  [/^skill_list$/, 'a GCS skill list'],
  [/^(advantage|trait)_list$/, 'a GCS trait list'],
  [/^spell_list$/, 'a GCS spell list'],
  [/^loot$/, 'a GCS loot sheet'],
  [/_list$/, 'a GCS library list'],
];

/** For the `type` of a GCS file that is not a character. Its old XML files use the same words as their root. */
export function notACharacter(type: string): Refusal {
  const kind = GCS_FILE_KINDS.find(([pattern]) => pattern.test(type))?.[1];
  return kind ? wrongKind(kind) : notASheet();
}
