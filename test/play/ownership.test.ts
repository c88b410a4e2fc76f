import { describe, expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/index.ts';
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
  return { ...table, dm: table.channel({ type: 1 }, null), elsewhere: table.channel() };
}

describe('what several wrote stays with the channel’s GMs', () => {
  test.each([
    ['created it', ({ cy }) => cy.command('artifact create', { name: 'Rod', game: 'gurps' })],
    [
      'pressed Edit on a quick one',
      async ({ ana, cy }) => {
        await ana.command('enigma try', TRY);
        await cy.command('artifact edit', { artifact: 'Rod' });
      },
    ],
  ])('a removed co-GM who %s cannot read, take or delete it', async (_, start) => {
    const table = await withTwoGms();
    await start(table);
    await write(table.gm, { truth: 'A secret whisk.', name: 'Hush' });
    await table.gm.command('gm remove', who('cy'));

    expect(JSON.stringify(await exportedData(table.cy))).not.toMatch(/whisk|Hush/);
    for (const artifact of ['Rod', 'Hush']) {
      expectRefusal(await table.elsewhere.cy.command('artifact bring', { artifact }), /prepared no artifact/);
    }
    await eraseData(table.cy);
    expect((await table.history('Hush')).artifact.truth).toBe('A secret whisk.');
  });

  test('when its last writer is forgotten, their export names it, and a later takeover does not lose it', async () => {
    const table = await withTwoGms();
    await table.prepare(ROD);
    await write(table.cy, { truth: 'A whisk.' });
    expect(await exportedData(table.cy)).toMatchObject({ preparedArtifacts: [], withheld: [{ artifact: 'Rod' }] });
    await eraseData(table.cy);
    expect(JSON.stringify(table.stored())).not.toContain(`"${USERS.cy.id}"`);

    await takeOver(table.admin);
    expectRefusal(await table.elsewhere.gm.command('artifact bring', { artifact: 'Rod' }), /A whisk/);
  });

  test('when its last writer is forgotten, a takeover sends it with a GM who wrote in it', async () => {
    const table = await withTwoGms();
    await table.gm.command('gm add', who('bo'));
    await table.bo.command('artifact create', { name: 'Rod', game: 'gurps' });
    await write(table.cy, { truth: 'A whisk.' });
    await eraseData(table.cy);
    await takeOver(table.admin);
    expectRefusal(await table.elsewhere.bo.command('artifact bring', { artifact: 'Rod' }), /A whisk/);
  });

  test('after a takeover it is with its last writer, even if an earlier one took over', async () => {
    const table = await withTwoGms();
    await table.gm.command('gm add', who('admin'));
    await table.admin.command('artifact create', { name: 'Rod', game: 'gurps' });
    await write(table.cy, { truth: 'A whisk.' });
    await table.gm.command('gm remove', who('admin'));
    await takeOver(table.admin);
    expectRefusal(await table.admin.command('artifact bring', { artifact: 'Rod' }), /prepared no artifact/);
    expect((await exportedData(table.dm.cy)).preparedArtifacts).toMatchObject([{ truth: 'A whisk.' }]);
  });
});

describe('what one person alone wrote is theirs', () => {
  test('a GM by role exports it in a DM, and deletion destroys only that', async () => {
    const table = await withTwoGms();
    const [role] = table.guild.roleIds;
    await table.gm.command('gm add', { who: { role } });
    const byRole = table.discord.seat({ ...table.ana.place, roles: [role] });
    await table.upload(byRole, 'artifact import', JSON.stringify([ROD, BOX]));
    await table.gm.submit(await openForm(table.gm, 'Box', 'Story'), { truth: 'A kettle.' });
    await write(byRole, { truth: 'A whisk.' });

    expect(await exportedData(table.dm.ana)).toMatchObject({
      preparedArtifacts: [{ ...ROD, truth: 'A whisk.' }],
      earlierVersions: [{ versions: [{ truth: ROD.truth }] }],
      withheld: [{ artifact: 'Box' }],
    });
    await eraseData(table.dm.ana);
    expect(text(await table.gm.command('artifact list'))).toMatch(/^1 artifact here\nBox/);
  });

  test('a GM by role is not told that other GMs have played it', async () => {
    const table = await openTable();
    const [role] = table.guild.roleIds;
    const byRole = table.discord.seat({ ...table.gm.place, roles: [role] });
    await table.prepare(ROD);
    await table.ana.command('enigma try', TRY);
    await byRole.command('gm add', { who: { role } });
    await byRole.command('gm remove', who('gm'));
    expect((await exportedData(byRole)).withheld).toMatchObject([
      { why: expect.stringMatching(/^Other GMs can run it/) },
    ]);
  });

  test('a removed GM brings it away, but not with the rulings that others have made since', async () => {
    const table = await withTwoGms();
    await table.prepare({ ...ROD, 'only-skills': undefined });
    await table.cy.command('gm remove', who('gm'));
    await table.cy.command('gm rule', { artifact: 'Rod', skill: 'Cooking', fits: true });
    const question = await table.elsewhere.gm.command('artifact bring', { artifact: 'Rod' });
    expectRefusal(question, /other GMs’ secret rulings/);
    await table.elsewhere.gm.click(question.message, 'Bring it');
    expect(JSON.stringify(await table.elsewhere.history('Rod'))).not.toContain('Cooking');
  });
});

test('play at one’s own artifact is exported whole to its sitting GM, and to a removed one with its secrets named', async () => {
  const table = await withTwoGms();
  await table.prepare(ROD);
  await table.gm.command('gm rule', { artifact: 'Rod', skill: 'Cooking', fits: true });
  expect(JSON.stringify(await exportedData(table.dm.gm))).toContain('Cooking fits');
  await table.cy.command('gm remove', who('gm'));
  await table.cy.command('gm rule', { artifact: 'Rod', skill: 'Dancing', fits: true });
  const data = await exportedData(table.dm.gm);
  expect(JSON.stringify(data)).not.toContain('Dancing');
  expect(data.withheld).toMatchObject([{ artifact: 'Rod', why: expect.stringContaining('secret rulings') }]);
});

describe('deletion destroys no play that the export left out', () => {
  async function ruledOn() {
    const table = await withTwoGms();
    await table.prepare({ ...ROD, truth: 'A whisk.' });
    await table.prepare(ROD);
    await table.dice(`${EVEN} 3 4 4`);
    await table.ana.command('enigma try', TRY);
    await table.gm.command('gm rule', { artifact: 'Rod', skill: 'Cooking', fits: true });
    return table;
  }

  test('an owner whose artifact no other GM has gets its secrets, and all of it goes', async () => {
    const { gm, admin, stored } = await ruledOn();
    await takeOver(admin);
    const data = await exportedData(gm);
    expect(data).toMatchObject({ withheld: [], playAtPreparedArtifacts: [{ row: 11 }, { change: 'Cooking fits.' }] });
    await eraseData(gm);
    expect(stored().artifacts).toEqual([]);
  });

  test('an owner who has been removed takes their text, and leaves the play to the other GM', async () => {
    const { gm, cy, history, stored } = await ruledOn();
    await cy.command('gm remove', who('gm'));
    await cy.command('gm rule', { artifact: 'Rod', skill: 'Dancing', fits: true });
    const { events } = await history('Rod', cy);
    await eraseData(gm);
    expect((await history('Rod', cy)).events).toEqual(events);
    expect(JSON.stringify(stored())).not.toMatch(new RegExp(`scalpel|whisk|"${USERS.gm.id}"`));
    expect(stored().artifacts).toMatchObject([{ keeper_id: USERS.cy.id, ruled_unseen: 0 }]);
  });

  test('a takeover does not open the rulings that were made out of the owner’s sight', async () => {
    const { gm, cy, ana, admin } = await ruledOn();
    await cy.command('gm remove', who('gm'));
    await cy.command('gm rule', { artifact: 'Rod', skill: 'Dancing', fits: true });
    await takeOver(admin);
    expect(JSON.stringify(await exportedData(gm))).not.toContain('Dancing');
    await eraseData(gm);
    expect((await exportedData(ana)).rolls).toHaveLength(1);
  });

  test('another GM’s whisper outlives a sitting owner', async () => {
    const { gm, cy, ana } = await ruledOn();
    const told = await cy.command('gm tell', { artifact: 'Rod', text: 'Psst.', character: 'Ana', private: true });
    expect((await exportedData(gm)).withheld).toMatchObject([{ artifact: 'Rod' }]);
    await eraseData(gm);
    expectRefusal(await ana.click(await told.followUp(), 'Read'), /Psst/);
  });
});

test('whoever started an artifact learns nothing of it once a GM has taken it out of the server', async () => {
  const { ana, gm, dm } = await withTwoGms();
  await ana.command('enigma try', TRY);
  await gm.command('artifact edit', { artifact: 'Rod' });
  await dm.gm.click((await dm.gm.command('artifact bring', { artifact: 'Rod' })).message, 'Bring it');
  await write(dm.gm, { name: 'Hush' });
  expect(JSON.stringify(await exportedData(ana))).not.toContain('Hush');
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
    expectRefusal(
      await gm.command('gm remove', who('gm')),
      /last GM.*each prepared artifact that is not theirs leaves with/,
    );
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

  test('lets nobody but its keeper get at an artifact by taking the empty seat', async () => {
    const { gm, ana, prepare } = await openTable();
    await prepare(ROD);
    await gm.click((await gm.command('gm remove', who('gm'))).message, 'Remove the last GM');
    for (const verb of ['delete', 'edit', 'export', 'reveal']) {
      expectRefusal(await ana.command(`artifact ${verb}`, { artifact: 'Rod' }), /Rod was prepared under an earlier GM/);
    }
    const offer = await gm.command('artifact delete', { artifact: 'Rod' });
    expectRefusal(await gm.click(offer.message, "I'm the GM"), /Delete Rod/);
  });
});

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
    expect(data.rolls).toMatchObject([{ artifact: 'Rod', words: ROD.clues[0] }]);
    expect(data.progress).toEqual([{ artifact: 'Rod', character: 'Bo', withheld: expect.any(String) }]);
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
    expect(data).toMatchObject({ rolls: [{ skill: 'Guns' }], progress: [{ withheld: expect.any(String) }] });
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
    await gm.command('artifact edit', { artifact: 'Rod' });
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

test('stored text has a limit, and what is already over it can still be exported and cut down', async () => {
  const table = await openTable();
  await table.prepare(ROD, BOX);
  const id = snowflake();
  const huge = JSON.stringify({ truth: 'x'.repeat(33 * 1024 * 1024) });
  table.db
    .prepare(
      "INSERT INTO artifacts (id, space_id, keeper_id, game, name, name_key, revealed) VALUES (?, '1', ?, 'exp', 'Old', 'old', 0)",
    )
    .run(id, USERS.gm.id);
  table.db.prepare('INSERT INTO definitions VALUES (?, ?)').run(id, huge);
  expectRefusal(
    await write(table.gm, { truth: `${ROD.truth} And more.` }),
    /can hold 32 MiB of text, so nothing was saved/,
  );
  expectRefusal(await table.gm.command('artifact create', { name: 'Jar', game: 'exp' }), /32 MiB/);
  expectRefusal(await write(table.gm, { truth: 'Less.' }), /Changed: Truth/);
  expectRefusal(await (await table.gm.command('artifact export')).settled(), /holds every secret/);
});

test('a player who offers to be GM is not told what a departed GM was asked to narrate', async () => {
  const { gm, ana, prepare, dice } = await openTable();
  await prepare({ ...ROD, clues: undefined });
  await dice(`${EVEN} 4 5 5`);
  const { message: card } = await ana.command('enigma try', TRY);
  await gm.click((await gm.command('gm remove', who('gm'))).message, 'Remove the last GM');
  expectRefusal(await ana.click(card, 'Narrate'), /^Rod was prepared under an earlier GM/);
});

test('Put back does not call an artifact gone that would only leave with a claim', async () => {
  const { gm, cy, prepare } = await withTwoGms();
  await prepare(ROD);
  const panel = await write(cy, { truth: 'A whisk.' });
  await write(gm, { truth: 'A ladle.' });
  await gm.command('gm remove', who('cy'));
  await gm.click((await gm.command('gm remove', who('gm'))).message, 'Remove the last GM');
  expectRefusal(await cy.click(panel.message, 'Put back'), /Rod was prepared under an earlier GM/);
});

test('an old question about bringing does not erase a namesake’s progress', async () => {
  const table = await openTable();
  const [second, abroad] = [table.channel(), table.channel({}, snowflake())];
  await table.prepare(BOX);
  await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  const question = await abroad.gm.command('artifact bring', { artifact: 'Box' });
  await table.gm.submit(await openForm(table.gm, 'Box', 'Story'), { name: 'Crate' });
  await second.prepare(BOX);
  await second.ana.command('aid roll', { artifact: 'Box', int: 10 });
  await abroad.gm.click(question.message, 'Bring it');
  expect(text(await second.gm.command('artifact list'))).toContain('Box');
  expect(await second.rolls('Box')).toHaveLength(1);
});

test('bring asks before it shows another channel what has been learnt', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm identify', { artifact: 'Rod' });
  const other = channel();
  const question = await other.gm.command('artifact bring', { artifact: 'Rod' });
  expectRefusal(question, /shows everyone here .* learnt at Rod\./);
  expectRefusal(await other.ana.command('artifact show', { artifact: 'Rod' }), /no artifact called Rod/);
  const brought = await other.gm.click(question.message, 'Bring it with its progress');
  expect(text(await brought.followUp())).toContain(ROD.truth);
});

test('bring asks about a hidden artifact too, since Reveal would post what has been learnt', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm identify', { artifact: 'Rod' });
  await openForm(gm, 'Rod', 'Hide');
  expectRefusal(
    await channel().gm.command('artifact bring', { artifact: 'Rod' }),
    /learnt at Rod, once it is revealed/,
  );
});

test('bring asks though only the history has a secret text', async () => {
  const { gm, ana, dice, prepare, history, channel } = await openTable();
  await prepare({ ...ROD, effect: 'It cuts to the bone.' });
  await dice('3 3 5 1 1 1');
  await gm.command('enigma try', { ...TRY, modifier: -1 });
  expect((await history('Rod', ana)).events).toMatchObject([{ words: 'It cuts to the bone.' }]);
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /all that has happened/);
});

test.each([
  ['reset', (gm) => gm.command('gm reset', { artifact: 'Rod' })],
  ['undone', (gm) => gm.command('gm undo')],
  ['made by a deleted character', async (gm) => gm.click((await gm.command('character delete')).message, 'Delete')],
])('bring asks about a try-out that was %s, since its history tells which skill is wrong', async (_, tidyUp) => {
  const { gm, ana, dice, prepare, history, channel } = await openTable();
  await prepare(ROD);
  await dice('1 1 1');
  await gm.command('enigma try', { ...TRY, skill: 'Traps' });
  await tidyUp(gm);
  expect((await history('Rod', ana)).events[0]).toMatchObject({ skill: 'Traps', outcome: 'wrong-skill' });
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /all that has happened/);
});

test('bring asks nothing about rulings alone, which players never see', async () => {
  const { gm, prepare, channel } = await openTable();
  await prepare(ROD);
  await gm.command('gm rule', { artifact: 'Rod', skill: 'Traps', fits: true });
  expectRefusal(await channel().gm.command('artifact bring', { artifact: 'Rod' }), /in this channel now/);
});
