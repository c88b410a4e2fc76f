import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { fileText, labels, openTable, scratchFolder, text } from '../support/table.ts';

// Each fixture is a database that a release wrote during play, beside what that release showed of it.
const RELEASES = readdirSync(packageFile('test', 'fixtures')).flatMap((file) => /^(.*)\.db$/.exec(file)?.[1] ?? []);

test('there is a fixture for every version of the database', () => {
  expect(RELEASES).toHaveLength(readdirSync(packageFile('migrations')).length);
});

test.each(RELEASES)('the %s database opens whole, and its old buttons still work', async (release) => {
  const databasePath = join(scratchFolder(), 'curio.db');
  copyFileSync(packageFile('test', 'fixtures', `${release}.db`), databasePath);
  const shown = JSON.parse(readFileSync(packageFile('test', 'fixtures', `${release}.json`), 'utf8'));
  const table = (await openTable({ databasePath })).channel({ id: shown.channelId }, shown.guildId);

  for (const history of shown.histories) expect(await table.history(history.artifact.name)).toMatchObject(history);
  const { message: privacy } = await table.ana.command('privacy');
  expect(JSON.parse(fileText(await table.ana.click(privacy, 'Export my data'))).characters).toMatchObject(
    shown.characters,
  );

  const { message: anyCard } = await table.gm.command('artifact show', { artifact: 'Rod' });
  for (const { seat, id, gives } of shown.buttons)
    expect(text(await table[seat].component(anyCard, id))).toContain(gives);
  // Behind whatever the buttons did lie the actions that the release stored.
  for (let undone = 0; undone < shown.actions; undone++) {
    const answer = await table.gm.command('gm undo');
    const asked = labels(answer).includes('Take that back');
    expect(text(asked ? await table.gm.click(answer.message, 'Take that back') : answer)).toContain('Took back');
  }
  expect(text(await table.gm.command('artifact show', { artifact: 'Rod' }))).toContain('Press My turn to start');
});
