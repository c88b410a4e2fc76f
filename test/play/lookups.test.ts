import { expect, test } from 'vitest';
import { ROD } from '../support/artifacts.ts';
import { eraseData, labels, openTable, text } from '../support/table.ts';

test('a card lists the latest hints, and says that the history has the earlier ones', async () => {
  const { gm, ana, prepare, history } = await openTable();
  await prepare(ROD);
  const tell = (number) => gm.command('gm tell', { artifact: 'Rod', text: `Hint ${number}.` });
  const card = async () => text(await ana.command('artifact show', { artifact: 'Rod' }));
  for (let number = 1; number <= 20; number++) await tell(number);
  expect(await card()).not.toContain('Earlier hints');
  await tell(21);
  expect(await card()).toMatch(/Earlier hints: in the history.*Hint 21\./s);
  expect(await card()).not.toContain('Hint 1.');
  expect(JSON.stringify(await history('Rod', ana))).toContain('Hint 1.');
});

/** Each lookup, and the search that it stands for. */
const LOOKUPS = [
  [
    'SELECT artifact_id, number, channel_id, revealed, step, at, mark FROM highlights',
    'SELECT id, number, channel_id, revealed, step, at, mark FROM events JOIN artifacts ON id = artifact_id WHERE mark IS NOT NULL AND NOT undone',
  ],
  [
    'SELECT id FROM artifacts WHERE waits',
    "SELECT DISTINCT artifact_id FROM progress WHERE state -> 'request' IS NOT NULL",
  ],
  [
    'SELECT id FROM artifacts WHERE asks',
    'SELECT DISTINCT artifact_id FROM notes WHERE words IS NULL AND closed_by IS NULL AND NOT undone AND NOT optional',
  ],
  ['SELECT total(bytes) FROM spaces', 'SELECT total(octet_length(fields)) FROM definitions'],
];

test('the lookups stay true through play, undo, a move and deletions', async () => {
  const { gm, ana, bo, channel, dice, prepare, db } = await openTable();
  const elsewhere = channel().gm;
  const agreeing = async (seat, path, values) => {
    const question = await seat.command(path, values);
    await seat.click(question.message, labels(question)[0]);
  };
  const rowsOf = (query) => db.prepare(query).raw().all().sort();
  const wasUsed = LOOKUPS.map(() => false);
  for (const act of [
    () => prepare({ name: 'Rod', game: 'gurps', truth: 'A lamp.' }),
    () => ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 }),
    () => dice('3 3 4  1 2 2  3'),
    () => gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true }),
    () => gm.command('gm undo'),
    () => gm.command('gm redo'),
    () => bo.command('enigma try', { artifact: 'Rod', skill: 'Cooking', level: 10 }),
    () => dice('3 3 3  4 4 4  1 1 1'),
    () => ana.command('enigma try', { artifact: 'Rod', skill: 'Guns' }),
    () => eraseData(bo),
    () => elsewhere.command('gm claim'),
    () => elsewhere.command('artifact bring', { artifact: 'Rod', 'keep-progress': true }),
    () => eraseData(ana),
    () => agreeing(elsewhere, 'artifact delete', { artifact: 'Rod' }),
  ]) {
    await act();
    for (const [index, [lookup, search]] of LOOKUPS.entries()) {
      expect(rowsOf(lookup), String(act)).toEqual(rowsOf(search));
      wasUsed[index] ||= rowsOf(lookup).length > 0;
    }
  }
  expect(wasUsed).toEqual([true, true, true, true]);
  expect(rowsOf('SELECT id FROM artifacts')).toEqual([]);
});
