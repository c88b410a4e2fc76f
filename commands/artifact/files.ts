import { historyAsJson, historyAsMarkdown, textFile } from '../../src/cards/files.ts';
import { importCard } from '../../src/cards/gm/panel.ts';
import { action, option, required } from '../../src/discord/definitions.ts';
import { inBackground } from '../../src/files/background.ts';
import { download } from '../../src/files/upload.ts';
import { checkMayPrepare } from '../../src/game/gm/rights.ts';
import { artifactsToExport, importArtifacts } from '../../src/game/gm/transfer.ts';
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

export const exportFile = action(
  'GM: get artifacts as a file that can be imported again',
  { artifact: { ...anyArtifact, description: 'Which one. Default: all that are here.' } },
  (context, { artifact }) => {
    const load = artifactsToExport(context, artifact);
    return withFile('It holds every secret, so keep it to yourself. /artifact import reads it back.', async () => {
      const blueprints = load();
      const title = (artifact && blueprints[0]?.name) ?? 'artifacts';
      const file = textFile(title, 'yaml', [await inBackground('writeArtifacts', blueprints)]);
      if (file.data.length <= LIMITS.uploadBytes) return file;
      throw new Refusal('Together they are over 8 MiB, too much to import again. Export them one at a time.');
    });
  },
);
