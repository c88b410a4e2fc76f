import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { createMonkey } from '../support/monkey.ts';
import { openTable } from '../support/table.ts';

const NOT_UNDOABLE =
  /undo|delete|artifact (edit|bring|import|create|library)|gm (add|remove|claim|time)|^Edit|Take over the channel/i;

/** All that play has changed. Revisions are left out, since they must keep growing. */
function stateOfPlay(db) {
  const all = (sql) => db.prepare(sql).all();
  return {
    conditions: all("SELECT id, condition FROM artifacts WHERE condition <> '{}' ORDER BY id"),
    definitions: all("SELECT * FROM definitions WHERE fields <> '{}' ORDER BY artifact_id"),
    progress: all("SELECT artifact_id, character_id, state FROM progress WHERE state <> '{}' ORDER BY 1, 2"),
    notes: all('SELECT * FROM notes ORDER BY id'),
    events: all('SELECT artifact_id, count(*), sum(number) FROM events WHERE NOT undone GROUP BY 1'),
  };
}

test('any action followed by undo restores the state, however many are taken back', async () => {
  const titles = new Set();
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.integer()), async (seed) => {
      const table = await openTable({ seed });
      const { db, gm } = table;
      await table.prepare(
        { ...ROD, 'only-skills': undefined, clues: [] },
        { ...BOX, durability: 'fragile' },
        { ...BOX, name: 'Gun', weapon: 'Axe' },
      );
      const monkey = createMonkey(table, {
        seed,
        artifacts: ['Rod', 'Box', 'Gun', 'Orb', 'Jar'],
        allows: (_, what) => !NOT_UNDOABLE.test(what),
      });
      const actionCount = db.prepare('SELECT count(*) FROM actions').pluck();
      const earlier = [];
      async function takeBack() {
        await gm.command('gm undo');
        expect(stateOfPlay(db)).toEqual(earlier.pop());
      }

      for (let turn = 0; turn < 500; turn++) {
        const [before, actionsBefore] = [stateOfPlay(db), actionCount.get()];
        await monkey.act(monkey.pick([gm, gm, table.ana, table.bo]));
        if (actionCount.get() === actionsBefore) expect(stateOfPlay(db)).toEqual(before);
        else earlier.push(before);
        if (earlier.length > 0 && monkey.chance(0.05)) await takeBack();
      }
      while (earlier.length > 0) await takeBack();
      for (const title of db.prepare('SELECT DISTINCT title FROM actions').pluck().all()) titles.add(title);
    }),
    { seed: 1, numRuns: 5, endOnFailure: true },
  );
  expect([...titles]).toEqual(
    expect.arrayContaining([
      'an attempt',
      'a ruling',
      'a roll',
      'a run of rolls',
      'a handover',
      'a narration',
      'a reset',
      'an override',
    ]),
  );
}, 600_000);
