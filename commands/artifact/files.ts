import { historyAsJson, historyAsMarkdown, textFile } from '../../src/cards/files.ts';
import { importCard } from '../../src/cards/gm/panel.ts';
import { clip, joinLines } from '../../src/cards/text.ts';
import { action, option, required } from '../../src/discord/definitions.ts';
import { inBackground } from '../../src/files/background.ts';
import { download } from '../../src/files/upload.ts';
import { checkMayPrepare } from '../../src/game/gm/rights.ts';
import { artifactsToExport, importArtifacts, type LeftOut } from '../../src/game/gm/transfer.ts';
import { historyOf } from '../../src/game/views/history.ts';
import { choice } from '../../src/model/kinds.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { Refusal } from '../../src/refusal.ts';
import { anyArtifact, file } from '../options.ts';
import { resumedAt, withFile } from '../replies.ts';

export const history = action(
  'Get a file of all that has happened at an artifact',
  { artifact: required(anyArtifact), format: option(choice(['markdown', 'json']), 'Default markdown') },
  (context, { artifact, format }) => {
    const record = historyOf(context, artifact);
    const { name } = record.table.artifact;
    const text = record.whole
      ? `Everything about ${name}, secrets included. Keep it to yourself.`
      : `The story of ${name} so far.`;
    return withFile(text, () => (format === 'json' ? historyAsJson : historyAsMarkdown)(record));
  },
);

export const importFile = action(
  'GM: prepare the artifacts in a YAML or JSON file',
  { file: file('An artifact file') },
  (context, values) => {
    checkMayPrepare(context);
    return {
      async later() {
        const bytes = await download(values.file);
        const blueprints = await inBackground('readArtifacts', bytes).catch((error: unknown) => {
          throw error instanceof Refusal ? new Refusal(`That file was not imported. ${error.message}`) : error;
        });
        return (next) => {
          const { imported, step } = importArtifacts(next, blueprints);
          return [importCard(imported, step), ...resumedAt(next, ...imported.map(({ artifact }) => artifact))];
        };
      },
    };
  },
);

/** Three such lists fit in one message. */
const LONGEST_LIST = 250;

function omissions({ sealed, shadowed, inherited }: LeftOut): string {
  const line = (cause: string, names: string[] = []) =>
    names.length > 0 && `Left out, as ${cause}: ${clip(`${names.join(', ')}.`, LONGEST_LIST)}`;
  return joinLines(
    line('sealed', sealed),
    line('the players’ namesake of a prepared one', shadowed),
    line('prepared under an earlier GM', inherited),
  );
}

export const exportFile = action(
  'GM: get artifacts as a file that can be imported again',
  { artifact: { ...anyArtifact, description: 'Which one. Default: all that are here.' } },
  (context, { artifact }) => {
    const { total, leftOut, load } = artifactsToExport(context, artifact);
    const missing = omissions(leftOut);
    if (total === 0) {
      throw new Refusal(joinLines('There is nothing here to export. Start with /artifact create.', missing));
    }
    // Players' own artifacts can take a channel past its limit, since they count only those that they see.
    const most = LIMITS.artifactsInChannel;
    const reads = total > most ? `${most} artifacts at a time, so split it first` : 'it back';
    const text = joinLines(`It holds every secret, so keep it to yourself. /artifact import reads ${reads}.`, missing);
    return withFile(text, async () => {
      const blueprints = load();
      const title = (artifact && blueprints[0]?.name) ?? 'artifacts';
      const file = textFile(title, 'yaml', [await inBackground('writeArtifacts', blueprints)]);
      if (file.data.length <= LIMITS.uploadBytes) return file;
      throw new Refusal('Together they are over 8 MiB, too much to import again. Export them one at a time.');
    });
  },
);
