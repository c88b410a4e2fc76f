import { hash } from 'node:crypto';
import { artifactFile, historyAsJson, historyAsMarkdown } from '../../src/cards/files.ts';
import { importCard } from '../../src/cards/gm/panel.ts';
import { previewCard, withNewPublicText } from '../../src/cards/gm/preview.ts';
import { notice } from '../../src/cards/message.ts';
import { clip, joinLines } from '../../src/cards/text.ts';
import { action, option, required } from '../../src/discord/definitions.ts';
import { inBackground } from '../../src/files/background.ts';
import { download, type Upload } from '../../src/files/upload.ts';
import type { Context } from '../../src/game/context.ts';
import { requireOrBecomeGm } from '../../src/game/gm/rights.ts';
import { artifactsToExport, checkRoomFor, importArtifact, stillHere } from '../../src/game/gm/transfer.ts';
import { agreeingTo, hasAgreed, Question, slowly } from '../../src/game/interruptions.ts';
import { historyOf } from '../../src/game/views/history.ts';
import type { Artifact, Blueprint, Listing } from '../../src/model/artifact.ts';
import { choice } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { anyArtifact, file, lastingAction } from '../options.ts';
import { editInTurns } from './long-edit.ts';

export const history = action(
  'Get a file of all that has happened at an artifact',
  { artifact: required(anyArtifact), format: option(choice(['markdown', 'json']), 'Default markdown') },
  (context, { artifact, format }) => {
    const record = historyOf(context, artifact);
    const { name } = record.table.artifact;
    const text = record.whole
      ? `Everything about ${name}, secrets included. Keep it to yourself.`
      : `The story of ${name} so far.`;
    const write = format === 'json' ? historyAsJson : historyAsMarkdown;
    return slowly(context, async () => ({ ...notice(text), file: await write(record) }));
  },
);

const sightOf = ({ name }: Listing): string => `seen ${hash('sha256', name, 'base64url')}`;

/** The GM reads every new public text before the players can: first if it is on show, and otherwise with the answer. */
function askIfOnShow(context: Context, written: Artifact[]): void {
  const unseen = written.filter((each) => each.revealed && !hasAgreed(context, sightOf(each)));
  if (unseen.length === 0) return;
  const prompt = 'Nothing is imported yet. Players can see a revealed artifact at once, so read this first.';
  const consent = agreeingTo(context, ...unseen.map(sightOf));
  throw new Question(prompt, [{ label: 'Import', consent }], previewCard(written));
}

async function readBlueprints(context: Context, upload: Upload): Promise<Blueprint[]> {
  const job = { bytes: await download(upload), filename: upload.filename, answers: context.consent.agreed };
  const read = await inBackground('readArtifacts', job).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(`That file was not imported. ${error.message}`) : error;
  });
  if (Array.isArray(read)) return read;
  const choices = read.choices.map(({ label, answer }) => ({ label, consent: agreeingTo(context, answer) }));
  throw new Question(read.prompt, choices);
}

export const importFile = lastingAction(
  'GM: prepare the artifacts in a file of notes, a spreadsheet, YAML or JSON',
  { file: file('An artifact file') },
  (context, values) => {
    const { edits, news, step, warning } = editInTurns(context, {
      allow: requireOrBecomeGm,
      items: () => readBlueprints(context, values.file),
      write: (blueprint, step) => importArtifact(context, blueprint, step),
      check(imported) {
        checkRoomFor(context, imported);
        askIfOnShow(context, withNewPublicText(imported));
      },
    });
    const written = withNewPublicText(edits);
    const isUnread = written.length > 0 && !written.some(({ revealed }) => revealed);
    return [{ ...importCard(edits, step), content: warning }, ...news, ...(isUnread ? [previewCard(written)] : [])];
  },
);

/** Three such lists fit in one message. */
const LONGEST_LIST = 250;

const omission = ([cause, all]: [string, Listing[]]) =>
  all.length > 0 && `Left out, as ${cause}: ${clip(`${all.map(({ name }) => name).join(', ')}.`, LONGEST_LIST)}`;

async function* fileEntries(artifacts: Iterable<Artifact>): AsyncGenerator<string> {
  for (const artifact of artifacts) yield inBackground('writeArtifact', artifact);
}

export const exportFile = action(
  'GM: get artifacts as a file that can be imported again',
  { artifact: { ...anyArtifact, description: 'Which one. Default: all that are here.' } },
  (context, { artifact }) => {
    const { listings, leftOut } = artifactsToExport(context, artifact);
    const missing = Object.entries(leftOut).map(omission);
    if (listings.length === 0) {
      throw new Refusal(joinLines('There is nothing here to export. Start with /artifact create.', ...missing));
    }
    const title = (artifact && listings[0]?.name) ?? 'artifacts';
    const file = slowly(context, () => artifactFile(title, fileEntries(stillHere(context, listings))));
    // Players' own artifacts can take a channel past its limit, since they count only those that they see.
    const most = LIMITS.artifactsInChannel;
    const limits = file.rest || listings.length > most ? `, up to ${most} artifacts and 8 MiB at a time` : '';
    const text = `It holds every secret, so keep it to yourself. /artifact import reads it back${limits}.`;
    return { ...notice(joinLines(text, ...missing)), file };
  },
);
