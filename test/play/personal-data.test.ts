import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { eraseData, expectRefusal, exportedData, openForm, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const write = async (seat, answers) => seat.submit(await openForm(seat, 'Rod', 'Story'), answers);

describe('a player’s data', () => {
  async function played() {
    const table = await openTable();
    await table.prepare(ROD, { ...ROD, name: 'Egg', 'only-skills': undefined }, BOX);
    await table.dice(`${EVEN} 4 5 5  ${EVEN} 2 3 3  5 1`);
    await table.bo.command('enigma try', TRY);
    await table.ana.command('enigma try', { ...TRY, artifact: 'Egg' });
    await table.ana.command('enigma try', TRY);
    await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
    return table;
  }

  test('is exported with their id, times, what they learnt and a waiting attempt', async () => {
    const data = await exportedData((await played()).bo);
    expect(data).toMatchObject({
      userId: USERS.bo.id,
      progress: [{ artifact: 'Rod', learnt: [{ words: ROD.clues[0] }] }],
    });
    expect(Date.now() - Date.parse(data.rolls[0].at)).toBeLessThan(3_600_000);
    expect((await exportedData((await played()).ana)).progress).toContainEqual(
      expect.objectContaining({ artifact: 'Egg', waiting: expect.objectContaining({ skills: ['Guns'] }) }),
    );
  });

  test('has their rolls at an artifact that is now hidden, and nothing that has happened to it since', async () => {
    const { gm, bo } = await played();
    await openForm(gm, 'Rod', 'Hide');
    await write(gm, { name: 'Hush' });
    await gm.command('gm identify', { artifact: 'Hush', character: 'Bo' });
    await gm.command('artifact create', { name: 'Hush too', game: 'gurps' });
    await gm.command('gm set', { artifact: 'Hush too', character: 'Bo', attempts: 2 });
    const data = await exportedData(bo);
    expect(data).toMatchObject({
      rolls: [{ skill: 'Guns', words: expect.stringContaining('withheld') }],
      progress: [],
    });
    expect(JSON.stringify(data)).not.toMatch(/Hush|scalpel/);
  });

  test('has no trace of a hidden artifact that only others had seen', async () => {
    const { gm, ana, channel } = await openTable();
    const backstage = channel();
    await backstage.prepare(ROD);
    await backstage.gm.command('enigma try', TRY);
    await openForm(backstage.gm, 'Rod', 'Hide');
    await gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await ana.command('character set', { name: 'Ana' });
    const before = await exportedData(ana);
    expect(text(await gm.command('gm identify', { artifact: 'Rod', character: 'Ana' }))).toContain('Ana will know');
    expect(await exportedData(ana)).toEqual(before);
  });

  test('has nothing of what is told in a channel that the artifact has moved to, until they play there', async () => {
    const { bo, channel } = await played();
    const elsewhere = channel();
    await elsewhere.gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await elsewhere.gm.command('gm tell', { artifact: 'Rod', text: 'It ticks.' });
    await elsewhere.gm.command('gm identify', { artifact: 'Rod' });
    const data = await exportedData(bo);
    expect(data).toMatchObject({ rolls: [{ skill: 'Guns' }], progress: [] });
    expect(JSON.stringify(data)).not.toMatch(/ticks|scalpel/);
    await elsewhere.bo.command('character set', { name: 'Bo', iq: 11 });
    expect(JSON.stringify(await exportedData(bo))).toMatch(/scalpel.*ticks/);
  });

  test('lacks the words that their character is given in a channel that the artifact has moved to', async () => {
    const { bo, channel } = await played();
    const elsewhere = channel();
    const forBo = { artifact: 'Rod', character: 'Bo' };
    await elsewhere.gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await elsewhere.gm.command('gm tell', { ...forBo, text: 'It ticks.' });
    await elsewhere.gm.command('gm tell', { ...forBo, text: 'It likes you.', private: true });
    await elsewhere.dice(`${EVEN} 4 4 5`);
    expect(text(await elsewhere.gm.command('enigma try', { ...TRY, ...forBo }))).toContain(ROD.controls[0]);
    const rolls = JSON.stringify((await exportedData(bo)).rolls);
    expect(rolls).not.toMatch(/ticks|turning ring/);
    expect(rolls).toMatch(/withheld.*It likes you/);
    await elsewhere.bo.command('character set', { name: 'Bo', iq: 11 });
    expect(JSON.stringify((await exportedData(bo)).rolls)).toMatch(/ticks.*turning ring/);
  });

  test('lacks the name that an artifact is given in a channel that it has moved to, hidden or not', async () => {
    const { ana, gm, channel } = await openTable();
    const elsewhere = channel();
    await ana.command('enigma try', TRY);
    await write(gm, { truth: 'A whisk.' });
    await elsewhere.gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await write(elsewhere.gm, { name: 'Hush' });
    expect(JSON.stringify(await exportedData(ana))).not.toContain('Hush');
    expect((await exportedData(elsewhere.ana)).rolls).toMatchObject([{ artifact: 'Hush' }]);
    await openForm(elsewhere.gm, 'Hush', 'Hide');
    expect(JSON.stringify(await exportedData(ana))).not.toContain('Hush');
  });

  test('lacks the name and words of another channel while an artifact that is back from there is hidden', async () => {
    const { gm, bo, channel } = await played();
    const elsewhere = channel();
    await elsewhere.gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await elsewhere.gm.command('gm tell', { artifact: 'Rod', character: 'Bo', text: 'It ticks.' });
    await write(elsewhere.gm, { name: 'Hush' });
    await openForm(elsewhere.gm, 'Hush', 'Hide');
    await gm.command('artifact bring', { artifact: 'Hush', 'keep-progress': true });
    const data = await exportedData(bo);
    expect(data.rolls[0]).toMatchObject({ skill: 'Guns' });
    expect(JSON.stringify(data)).not.toMatch(/Hush|ticks/);
    await gm.command('artifact reveal', { artifact: 'Hush' });
    expect(JSON.stringify((await exportedData(bo)).rolls)).toMatch(/Hush.*ticks/);
  });

  test.each([
    ['at once', () => {}],
    [
      'after their character was deleted',
      async (ana) => ana.click((await ana.command('character delete')).message, 'Delete'),
    ],
  ])('that is deleted %s leaves nothing in any table, and nothing to undo', async (_, first) => {
    const table = await played();
    const { id } = table.stored().characters.find(({ name }) => name === 'Ana');
    const theirs = table.stored().actions.filter((action) => action.character_id === id);
    await table.ana.command('enigma try', { artifact: 'Lamp', skill: 'Cooking' });
    await first(table.ana);
    expect((await exportedData(table.ana)).rolls).toHaveLength(2);
    await eraseData(table.ana);

    const left = JSON.stringify(table.stored());
    const traces = theirs.flatMap((action) => [action.interaction_id, JSON.parse(action.dice).seed ?? []]).flat();
    for (const trace of [id, `"${USERS.ana.id}"`, 'Cooking', ...traces]) expect(left).not.toContain(trace);
    expectRefusal(await table.gm.command('gm undo'), /Took back Bo’s attempt/);
    expectRefusal(await table.gm.command('gm undo'), /nothing left to undo/);
  });
});

test('a quick artifact that only they played goes with their data, and one that others played stays', async () => {
  const { ana, bo, stored } = await openTable();
  for (const artifact of ['Rod', 'Egg']) await ana.command('enigma try', { ...TRY, artifact, modifier: 3 });
  await bo.command('enigma research', { artifact: 'Egg', level: 12 });
  await eraseData(ana);
  expect(stored().artifacts).toMatchObject([{ name: 'Egg' }]);
});
