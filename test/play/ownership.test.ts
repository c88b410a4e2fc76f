import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { eraseData, expectRefusal, exportedData, openForm, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const who = (key) => ({ who: { user: USERS[key].id } });
const write = async (seat, answers) => seat.submit(await openForm(seat, 'Rod', 'Story'), answers);
const takeOver = async (seat) => seat.click((await seat.command('gm claim')).message, 'Take over');

async function withTwoGms() {
  const table = await openTable();
  await table.gm.command('gm claim');
  await table.gm.command('gm add', who('cy'));
  return { ...table, elsewhere: table.channel() };
}

const stepDown = async (seat, key) =>
  seat.click((await seat.command('gm remove', who(key))).message, 'Remove the last GM');
const copiesOf = async (seat) => (await exportedData(seat)).preparedArtifacts;

describe('a writer’s copy', () => {
  test('is the text as they last saved it, and is all that a removed co-GM can export or bring', async () => {
    const { gm, cy, ana, dice, prepare, elsewhere, history } = await withTwoGms();
    await prepare(ROD);
    await write(cy, { truth: 'A laser scalpel!' });
    await gm.command('gm remove', who('cy'));
    await write(gm, { name: 'Hush', primary: 'A later secret.' });
    await dice(`${EVEN} 3 4 4`);
    await ana.command('enigma try', { ...TRY, artifact: 'Hush' });
    await stepDown(gm, 'gm');

    expect(await copiesOf(cy)).toEqual([{ ...ROD, truth: 'A laser scalpel!' }]);
    expect(JSON.stringify(await exportedData(cy))).not.toMatch(/Hush|later secret|tableDice/);
    await elsewhere.cy.command('artifact bring', { artifact: 'Rod' });
    expect(await elsewhere.history('Rod', elsewhere.cy)).toMatchObject({
      artifact: { primary: ROD.primary },
      events: [],
    });

    await eraseData(cy);
    expect(await copiesOf(gm)).toMatchObject([{ name: 'Hush', primary: 'A later secret.' }]);
    await gm.command('gm claim');
    expect(await history('Hush')).toMatchObject({ artifact: { primary: 'A later secret.' }, events: [{ row: 11 }] });
  });

  test('outlasts another GM’s rewriting and deleting it, and goes when its writer deletes what it became', async () => {
    const { gm, cy, prepare, history } = await withTwoGms();
    await prepare(ROD);
    await write(cy, { truth: 'A whisk.' });
    await cy.click((await cy.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
    expect([await copiesOf(gm), await copiesOf(cy)]).toEqual([[ROD], []]);
    await gm.command('artifact bring', { artifact: 'Rod' });
    expect((await history('Rod')).artifact).toMatchObject(ROD);
    await gm.click((await gm.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
    expect(await copiesOf(gm)).toEqual([]);
  });

  test('is not made by looking, which changes nothing and makes nobody GM', async () => {
    const { gm, ana, stored } = await openTable();
    await ana.command('enigma try', TRY);
    const before = stored();
    await gm.command('artifact edit', { artifact: 'Rod' });
    expect(stored()).toEqual(before);
    await write(gm, {});
    expect(stored()).toMatchObject({ gms: [], copies: [], artifacts: [{ kind: 'quick' }] });
  });
});

describe('deleting one’s data', () => {
  test('erases text that only they wrote, and leaves other people’s play', async () => {
    const { gm, cy, ana, dice, prepare, history, stored } = await withTwoGms();
    await prepare({ ...ROD, truth: 'A whisk.' }, BOX);
    await prepare(ROD);
    await dice(`${EVEN} 3 4 4`);
    await ana.command('enigma try', TRY);
    const { events } = await history('Rod', cy);
    expect((await exportedData(gm)).earlierVersions).toMatchObject([{ versions: [{ truth: 'A whisk.' }] }]);
    await eraseData(gm);
    expect((await history('Rod', cy)).events).toEqual(events);
    expect(JSON.stringify(stored())).not.toMatch(new RegExp(`scalpel|whisk|Box|"${USERS.gm.id}"`));
  });

  test.each(['before', 'after'])('%s a newcomer takes over, leaves nothing on hold for ever', async (when) => {
    const { gm, ana, admin, prepare } = await openTable();
    await prepare(ROD);
    await ana.command('enigma try', TRY);
    if (when === 'after') await takeOver(admin);
    await eraseData(gm);
    await admin.command('gm claim');
    expect(text(await ana.command('artifact list'))).toMatch(/Rod(?!.*On hold)/s);
    expectRefusal(await admin.command('artifact edit', { artifact: 'Rod' }), /Behind the screen/);
  });

  test('leaves text that another wrote in too, even once that one is forgotten', async () => {
    const { gm, cy, bo, prepare, history } = await withTwoGms();
    await gm.command('gm add', who('bo'));
    await prepare(ROD);
    await write(cy, { truth: 'A whisk.' });
    for (const seat of [cy, gm]) await eraseData(seat);
    expect((await history('Rod', bo)).artifact).toMatchObject({ ...ROD, truth: 'A whisk.' });
  });
});

describe('under a GM who came uninvited', () => {
  async function takenOver() {
    const table = await openTable();
    await table.prepare({ ...ROD, clues: undefined }, { ...BOX, revealed: false });
    await table.gm.command('gm identify', { artifact: 'Box' });
    await table.dice(`${EVEN} 4 5 5`);
    const { message: card } = await table.ana.command('enigma try', TRY);
    await takeOver(table.admin);
    return { ...table, card };
  }

  test('players keep their history, and are told that it is on hold', async () => {
    const { ana, card, history } = await takenOver();
    expect((await history('Rod', ana)).events).toHaveLength(1);
    expect(text(await ana.command('artifact list'))).toContain('On hold');
    for (const act of [ana.click(card, 'Try again'), ana.command('enigma try', TRY)])
      expectRefusal(await act, /on hold/);
  });

  test('the newcomer sees no secret, nor that there is a hidden artifact', async () => {
    const { admin, card, upload, history } = await takenOver();
    for (const label of ['GM view', 'Narrate']) expectRefusal(await admin.click(card, label), /earlier GM/);
    for (const command of ['artifact edit', 'artifact export', 'gm identify', 'gm undo', 'gm reset'])
      expectRefusal(await admin.command(command, { artifact: 'Rod' }), /earlier GM/);
    expectRefusal(await admin.command('enigma odds', { artifact: 'Rod' }), /for the GM alone/);
    expectRefusal(await admin.command('gm undo'), /nothing left/);
    expectRefusal(await upload(admin, 'artifact import', JSON.stringify(ROD)), /already an artifact called Rod/);
    const seen = [await history('Rod', admin)];
    for (const command of ['gm inbox', 'artifact recap', 'artifact list', 'artifact export'])
      seen.push(text(await admin.command(command)));
    expect(JSON.stringify(seen)).not.toMatch(/scalpel|clue|"row"|Box/);
    expectRefusal(await admin.command('artifact create', { name: 'Box', game: 'exp' }), /Behind the screen/);
  });

  test('the newcomer does not see one that was hidden with nothing written in it', async () => {
    const { gm, ana, admin } = await openTable();
    await ana.command('enigma try', TRY);
    await gm.command('gm claim');
    await openForm(gm, 'Rod', 'Hide');
    await takeOver(admin);
    expectRefusal(await admin.command('artifact list'), /no artifacts/);
  });

  test('adding a GM who had it opens nothing until that GM takes it up', async () => {
    const { gm, ana, admin, card } = await takenOver();
    await admin.command('gm add', who('gm'));
    expectRefusal(await admin.click(card, 'GM view'), /earlier GM/);
    await gm.click((await gm.command('artifact edit', { artifact: 'Rod' })).message, 'Take it up');
    expect(text(await ana.click(card, 'Try again'))).toContain('Attempt 2');
  });

  test('stepping down and claiming again does not make the newcomer one who had it', async () => {
    const { gm, admin, history } = await takenOver();
    await stepDown(admin, 'admin');
    const offer = await admin.command('artifact edit', { artifact: 'Rod' });
    expectRefusal(await admin.click(offer.message, "I'm the GM"), /earlier GM.*still has no GM/);
    await gm.command('gm claim');
    expect((await history('Box')).artifact.truth).toBe(BOX.truth);
  });

  test('the newcomer can clear away what the players see, and its writer keeps her copy', async () => {
    const { gm, admin, stored } = await takenOver();
    await admin.click((await admin.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
    expect(stored().artifacts).toMatchObject([{ name: 'Box' }]);
    expect(await copiesOf(gm)).toContainEqual(expect.objectContaining({ truth: ROD.truth }));
  });
});

describe('a change of GMs', () => {
  test('is announced when an export takes the job', async () => {
    const { gm, ana } = await openTable();
    await ana.command('enigma try', TRY);
    const exported = await gm.click((await gm.command('artifact export')).message, "I'm the GM");
    expect(text(await exported.followUp())).toContain('The GM here is now');
  });

  test('asks before the last one goes, and says what becomes of the artifacts', async () => {
    const { gm, prepare, stored } = await openTable();
    await prepare(ROD);
    expectRefusal(await gm.command('gm remove', who('gm')), /last GM.*on hold/);
    expect(stored().gms).toHaveLength(1);
  });

  test('does not promise that players can carry on at a paused artifact without one', async () => {
    const { gm, ana, dice, prepare } = await openTable();
    await prepare(ROD);
    await gm.command('gm settings', { 'pause-on-harm': true });
    await dice(`${EVEN} 1 1 1  3 3 3 3`);
    await ana.command('enigma try', TRY);
    const question = await gm.command('gm remove', who('gm'));
    expectRefusal(question, /Players can carry on under the same limits, except at a locked or paused artifact/);
    await gm.click(question.message, 'Remove the last GM');
    expectRefusal(await ana.command('enigma try', TRY), /Rod is paused/);
  });
});

test('stored text has a limit, and what is already over it can still be exported and cut down', async () => {
  const table = await openTable();
  await table.prepare(ROD, BOX);
  const huge = JSON.stringify({ truth: 'x'.repeat(33 * 1024 * 1024) });
  table.db.prepare("INSERT INTO copies VALUES (?, 'Old', '1', 'exp', 'Old', ?)").run(USERS.gm.id, huge);
  expectRefusal(
    await write(table.gm, { truth: `${ROD.truth} And more.` }),
    /can hold 32 MiB of text, so nothing was saved/,
  );
  expectRefusal(await table.gm.command('artifact create', { name: 'Jar', game: 'exp' }), /32 MiB/);
  expectRefusal(await write(table.gm, { truth: 'Less.' }), /Changed: Truth/);
  expectRefusal(await (await table.gm.command('artifact export')).settled(), /holds every secret/);
});
