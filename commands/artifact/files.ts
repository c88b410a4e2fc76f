import { hash } from 'node:crypto';
import { historyAsJson, historyAsMarkdown, textFile } from '../../src/cards/files.ts';
import { importCard } from '../../src/cards/gm/panel.ts';
import { previewCard, withNewPublicText } from '../../src/cards/gm/preview.ts';
import { type Message, notice } from '../../src/cards/message.ts';
import { clip, joinLines } from '../../src/cards/text.ts';
import { action, option, required } from '../../src/discord/definitions.ts';
import { inBackground } from '../../src/files/background.ts';
import { download } from '../../src/files/upload.ts';
import type { Context } from '../../src/game/context.ts';
import { requireOrBecomeGm } from '../../src/game/gm/rights.ts';
import { artifactsToExport, importArtifacts, stillHere } from '../../src/game/gm/transfer.ts';
import { agreeingTo, hasAgreed, Question, slowly } from '../../src/game/interruptions.ts';
import { historyOf } from '../../src/game/views/history.ts';
import type { Blueprint, Listing } from '../../src/model/artifact.ts';
import { choice } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { anyArtifact, file, lastingAction } from '../options.ts';
import { afterEdits } from '../replies.ts';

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

/** The GM reads every new public text before the players can: first if it is on show, and otherwise with the answer. */
function importWithPreview(context: Context, blueprints: Blueprint[]): Message[] {
  const { imported, step } = importArtifacts(context, blueprints);
  const written = withNewPublicText(imported);
  const onShow = written.filter(({ revealed }) => revealed);
  const seen = `seen ${hash('sha256', onShow.map(({ name }) => name).join('\n'), 'base64url')}`;
  if (onShow.length > 0 && !hasAgreed(context, seen)) {
    const prompt = 'Nothing is imported yet. Players can see a revealed artifact at once, so read this first.';
    throw new Question(prompt, [{ label: 'Import', consent: agreeingTo(context, seen) }], previewCard(written));
  }
  const preview = onShow.length === 0 && written.length > 0 ? [previewCard(written)] : [];
  return [importCard(imported, step), ...afterEdits(context, imported), ...preview];
}

export const importFile = lastingAction(
  'GM: prepare the artifacts in a file of notes, a spreadsheet, YAML or JSON',
  { file: file('An artifact file') },
  (context, values) => {
    requireOrBecomeGm(context);
    const read = slowly(context, async () => {
      const job = {
        bytes: await download(values.file),
        filename: values.file.filename,
        answers: context.consent.agreed,
      };
      return inBackground('readArtifacts', job).catch((error: unknown) => {
        throw error instanceof Refusal ? new Refusal(`That file was not imported. ${error.message}`) : error;
      });
    });
    if (Array.isArray(read)) return importWithPreview(context, read);
    const choices = read.choices.map(({ label, answer }) => ({ label, consent: agreeingTo(context, answer) }));
    throw new Question(read.prompt, choices);
  },
);

/** Three such lists fit in one message. */
const LONGEST_LIST = 250;

const omission = ([cause, all]: [string, Listing[]]) =>
  all.length > 0 && `Left out, as ${cause}: ${clip(`${all.map(({ name }) => name).join(', ')}.`, LONGEST_LIST)}`;

export const exportFile = action(
  'GM: get artifacts as a file that can be imported again',
  { artifact: { ...anyArtifact, description: 'Which one. Default: all that are here.' } },
  (context, { artifact }) => {
    const { listings, leftOut } = artifactsToExport(context, artifact);
    const missing = Object.entries(leftOut).map(omission);
    if (listings.length === 0) {
      throw new Refusal(joinLines('There is nothing here to export. Start with /artifact create.', ...missing));
    }
    // Players' own artifacts can take a channel past its limit, since they count only those that they see.
    const most = LIMITS.artifactsInChannel;
    const reads = listings.length > most ? `${most} artifacts at a time, so split it first` : 'it back';
    const text = joinLines(
      `It holds every secret, so keep it to yourself. /artifact import reads ${reads}.`,
      ...missing,
    );
    return slowly(context, async () => {
      const blueprints = stillHere(context, listings);
      const title = (artifact && blueprints[0]?.name) ?? 'artifacts';
      const file = textFile(title, 'yaml', [await inBackground('writeArtifacts', blueprints)]);
      if (file.data.length <= LIMITS.uploadBytes) return { ...notice(text), file };
      throw new Refusal('Together they are over 8 MiB, too much to import again. Export them one at a time.');
    });
  },
);
