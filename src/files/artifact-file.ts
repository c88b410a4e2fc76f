import { stringify } from 'yaml';
import { type Blueprint, toFileEntry } from '../model/artifact.ts';
import { Refusal } from '../refusal.ts';
import { toBlueprints } from './artifact/cells.ts';
import { readNotes } from './artifact/notes.ts';
import { Reading } from './artifact/reading.ts';
import { delimiterOf, readSheet } from './artifact/sheet.ts';
import { AS_NOTES } from './artifact/yaml.ts';
import { readYaml } from './artifact/yaml-rows.ts';

const YAML_NAME = /\.(ya?ml|json)$/i;
/** Of a text without its comments: JSON, or a dashed list of artifacts, with or without `artifacts:` above it. */
const YAML_LAYOUT =
  /^(?:\{|\[\s*[{\]]|- +(?:[{&]|[\w -]+:.*\n +\w))|(?:^|\n)artifacts:\s*(?:\[|-\s*(?:[{&]|[\w -]+:.*\n[ \t]+[\w<]))/i;
const ENOUGH_TO_TELL = 100_000;

function refuseOtherFiles(text: string): void {
  const opening = text.trimStart().slice(0, 1000);
  const isJsonSheet = opening.startsWith('{') && /"(profile|attributes)"\s*:/.test(text) && !/"game"\s*:/i.test(text);
  if (isJsonSheet || /^<.*\b(gca5|character)\b/is.test(opening)) {
    throw new Refusal('It is a character sheet, not an artifact file. Upload it with /character import.');
  }
  if (/^(\{\\rtf|<[!?a-z])/i.test(opening)) {
    throw new Refusal('It was saved as a formatted document. Save it as plain text, and upload it again.');
  }
}

function hasYamlLayout(text: string): boolean {
  const lines = text.slice(0, ENOUGH_TO_TELL).replaceAll('\u00a0', ' ').split('\n');
  const content = lines.map((line) => line.replace(/(^| )#.*|^(---|%|\/\/).*/, '')).filter((line) => line.trim());
  return YAML_LAYOUT.test(content.join('\n').trimStart());
}

/** The artifacts in a file. Throws a refusal that gives its first few mistakes, or a `Doubt` that `answers` lacks. */
export function readArtifactFile(saved: string, filename = '', answers: readonly string[] = []): Blueprint[] {
  refuseOtherFiles(saved);
  const text = saved.replace(/\r\n?/g, '\n').replace(/(?<=^|\n)```\w* *(?=\n|$)/g, '');
  const reading = new Reading(answers);
  const isYaml = (YAML_NAME.test(filename) || hasYamlLayout(text)) && !answers.includes(AS_NOTES);
  if (isYaml) return toBlueprints(readYaml(text, reading), reading);
  const delimiter = delimiterOf(text);
  return toBlueprints(delimiter ? readSheet(text, delimiter, reading) : readNotes(text, reading), reading);
}

/** Every text is in quotes, so that none is taken for anything else, and a GM can type anything between them. */
export function writeArtifactEntry(blueprint: Blueprint): string {
  const style = { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true } as const;
  const yaml = stringify({ artifacts: [toFileEntry(blueprint)] }, { ...style, aliasDuplicateObjects: false });
  return yaml.slice('artifacts:\n'.length);
}
