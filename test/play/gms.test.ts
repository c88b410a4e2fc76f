import { describe, expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { EVEN, ROD } from '../support/artifacts.ts';
import { eraseData, expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const UNRULED = { ...ROD, 'only-skills': undefined };
const resign = async (seat) =>
  seat.click((await seat.command('gm remove', { who: { user: seat.place.user.id } })).message, 'Remove the last GM');
const isGm = async (seat) => text(await seat.command('gm settings')).includes('This channel\nGMs');

describe('becoming a GM', () => {
  test('a GM command offers the empty seat, carries on, and is announced without its cause', async () => {
    const table = await openTable();
    const offer = await table.gm.command('gm dice', { faces: '1 2 3' });
    const done = await table.gm.click(offer.message, "I'm the GM");
    expectRefusal(done, /will show 1 2 3/);
    const byPreparing = await table.channel().gm.command('artifact create', { name: 'Rod', game: 'gurps' });
    const byClaiming = await table.channel().gm.command('gm claim');
    for (const announcement of [await done.followUp(), await byPreparing.followUp()]) {
      expect(announcement).toMatchObject({ ephemeral: false, content: byClaiming.message.content, embeds: [] });
    }
  });

  test('an offer lapses once someone else has the seat', async () => {
    const table = await openTable();
    const offer = await table.ana.command('gm inbox');
    await table.gm.command('gm claim');
    expectRefusal(await table.ana.click(offer.message, "I'm the GM"), /Only a GM/);
    expectRefusal(await table.ana.command('gm claim'), /already has a GM/);
  });

  test('a GM adds and removes users and roles', async () => {
    const table = await openTable();
    const [role] = table.guild.roleIds.filter((id) => id !== table.guild.id);
    const withRole = table.discord.seat({ ...table.bo.place, roles: [role] });
    await table.gm.command('gm claim');
    const added = await table.gm.command('gm add', { who: { role } });
    expectRefusal(added, /will not ping that role/);
    expect(await added.followUp()).toMatchObject({
      ephemeral: false,
      content: expect.stringContaining(role),
      pinged: { roles: [] },
    });
    await table.gm.command('gm add', { who: { user: USERS.ana.id } });
    expect([await isGm(withRole), await isGm(table.bo), await isGm(table.ana)]).toEqual([true, false, true]);
    expectRefusal(await table.gm.command('gm remove', { who: { user: USERS.bo.id } }), /not on the list.*role/);
    await table.ana.command('gm remove', { who: { role } });
    expect(await isGm(withRole)).toBe(false);
    expectRefusal(await table.gm.command('gm add', { who: { role: table.guild.id } }), /nothing is secret/);
  });

  test('a player can use no GM command, and changes nothing by trying', async () => {
    const table = await openTable();
    await table.prepare(ROD);
    const values = {
      artifact: 'Rod',
      character: 'Ana',
      row: 3,
      hours: 1,
      who: { user: USERS.ana.id },
      skill: 'Guns',
      fits: true,
      name: 'Jar',
      game: 'exp',
      text: 'Psst.',
    };
    const guarded = table.discord.commands
      .flatMap((command) => (command.options ?? []).map((sub) => ({ ...sub, path: `${command.name} ${sub.name}` })))
      .filter(
        ({ path, description }) => (path.startsWith('gm ') && path !== 'gm claim') || description.startsWith('GM:'),
      );
    const before = table.stored();
    for (const seat of [table.ana, table.admin]) {
      for (const { path, options = [] } of guarded) {
        const given = options
          .filter(({ required }) => required)
          .map(({ name }) => [name, values[name] ?? table.discord.attach('a', 'b')]);
        expectRefusal(await seat.command(path, Object.fromEntries(given)), /Only a GM/);
      }
    }
    expect(guarded.length).toBeGreaterThan(20);
    expect(table.stored()).toEqual(before);
  });

  test('a GM who is removed can no longer use a view or a form that was open', async () => {
    const table = await openTable();
    await table.prepare(ROD);
    await table.gm.command('gm add', { who: { user: USERS.ana.id } });
    const panel = await table.ana.command('artifact edit', { artifact: 'Rod' });
    const form = await table.ana.click(panel.message, 'Story');
    const view = await table.ana.click(
      (await table.ana.command('artifact show', { artifact: 'Rod' })).message,
      'GM view',
    );
    await table.gm.command('gm remove', { who: { user: USERS.ana.id } });
    expectRefusal(await table.ana.submit(form, { truth: 'Changed' }), /Only a GM/);
    for (const { message } of [panel, view]) {
      for (const label of labels(message)) expectRefusal(await table.ana.click(message, label), /Only a GM/);
    }
  });
});

describe('places', () => {
  test.each([
    ['a thread', 11, true],
    ['a private thread', 12, true],
    ['a plain channel under a category', 0, false],
    ['a voice channel’s chat', 2, false],
  ])('%s (type %i) plays, and has its parent’s GM: %s', async (_, type, inherits) => {
    const table = await openTable();
    await table.gm.command('gm claim');
    const place = table.channel({ type, parentId: table.channelId });
    expect(text(await place.ana.command('enigma try', TRY))).toContain('Attempt 1');
    expect(await isGm(place.gm)).toBe(inherits);
  });

  test('a forum post, a DM and a user install all play, each on its own', async () => {
    const table = await openTable();
    const seats = [
      table.channel({ type: 11, parentId: snowflake() }).ana,
      table.channel({ type: 1 }, null).ana,
      table.discord.seat({ user: USERS.ana, channel: { id: snowflake(), type: 3 }, userInstall: true }),
      table.discord.seat({ user: USERS.ana, channel: { id: snowflake() }, guildId: snowflake(), userInstall: true }),
    ];
    for (const seat of seats) {
      const first = await seat.command('aid roll', { artifact: 'Box', int: 10 });
      expect(text(await seat.click(first.message, 'Roll'))).toContain('2 rolls: A');
    }
    for (const command of table.discord.commands)
      expect(command).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
  });

  test('a thread has its parent’s settings and GMs until it has its own', async () => {
    const table = await openTable();
    await table.gm.command('gm claim');
    await table.gm.command('gm settings', { 'quick-play': false });
    const thread = table.channel({ type: 11, parentId: table.channelId });
    expectRefusal(await thread.ana.command('enigma try', TRY), /quick play is off/);
    expectRefusal(await thread.gm.command('gm remove', { who: { user: USERS.gm.id } }), /parent channel’s GM/);
    await thread.gm.command('gm settings', { 'quick-play': true });
    await thread.gm.command('gm add', { who: { user: USERS.bo.id } });
    expect(text(await thread.ana.command('enigma try', TRY))).toContain('Attempt 1');
    expect([await isGm(thread.bo), await isGm(thread.gm), await isGm(table.bo)]).toEqual([true, true, false]);
  });

  test('two channels that wait for a ruling each mention only their own GM', async () => {
    const table = await openTable();
    const other = table.channel();
    await table.prepare(UNRULED);
    await other.upload(other.cy, 'artifact import', JSON.stringify({ ...UNRULED, revealed: true }));
    expect((await table.ana.command('enigma try', TRY)).message.pinged.users).toEqual([USERS.gm.id]);
    expect((await other.ana.command('enigma try', TRY)).message.pinged.users).toEqual([USERS.cy.id]);
  });
});

describe('a change of GM that no GM made opens no secret', () => {
  async function played() {
    const table = await openTable();
    const thread = table.channel({ type: 11, parentId: table.channelId });
    await table.prepare(ROD);
    await thread.prepare({ ...ROD, name: 'Wand' });
    await table.dice(`${EVEN} 3 4 4`);
    const { message: card } = await table.ana.command('enigma try', TRY);
    return { ...table, thread, card };
  }

  test('a GM who steps down and comes back still has their artifacts', async () => {
    const table = await played();
    await resign(table.gm);
    await table.gm.command('gm claim');
    expect(text(await table.gm.click(table.card, 'GM view'))).toContain(ROD.truth);
  });

  test('nobody sends them away unannounced by taking the empty seat in order to leave it', async () => {
    const { gm, ana, prepare } = await openTable();
    await prepare(ROD);
    await resign(gm);
    expectRefusal(await ana.command('gm remove', { who: { user: USERS.ana.id } }), /no GM to remove/);
  });

  test('a thread whose last GM leaves does not hand its secrets to the parent’s', async () => {
    const table = await openTable();
    const thread = table.channel({ type: 11, parentId: table.channelId });
    await thread.prepare(ROD);
    await table.ana.command('gm claim');
    expect(await isGm(thread.ana)).toBe(false);
    expectRefusal(
      await thread.gm.command('gm remove', { who: { user: USERS.gm.id } }),
      /parent channel’s GMs take over/,
    );
    await resign(thread.gm);
    expectRefusal(await thread.ana.command('artifact edit', { artifact: 'Rod' }), /earlier GM/);
  });
});

test('removing a GM names the threads whose own lists still have them', async () => {
  const table = await openTable();
  const thread = table.channel({ type: 11, parentId: table.channelId });
  await table.gm.command('gm claim');
  await table.gm.command('gm add', { who: { user: USERS.ana.id } });
  await thread.gm.command('gm add', { who: { user: USERS.cy.id } });
  expectRefusal(
    await table.gm.command('gm remove', { who: { user: USERS.ana.id } }),
    new RegExp(`<#${thread.channelId}>`),
  );
});

test('taking the empty seat in order to add oneself works, and a claim that is rolled back says so', async () => {
  const table = await openTable();
  const claimFor = async (path, values?) =>
    table.gm.click((await table.gm.command(path, values)).message, "I'm the GM");
  expectRefusal(await claimFor('gm undo'), /nothing left to undo.*still has no GM/);
  await claimFor('gm add', { who: { user: USERS.gm.id } });
  expect(await isGm(table.gm)).toBe(true);
});

test.each([
  ['resigns', resign],
  ['deletes their data', eraseData],
])('entered dice go when the last GM %s, except in a thread with its own GM', async (_, leave) => {
  const table = await openTable();
  const [heir, apart] = [1, 2].map(() => table.channel({ type: 11, parentId: table.channelId }));
  await table.gm.command('gm claim');
  await apart.gm.command('gm add', { who: { user: USERS.cy.id } });
  for (const { dice } of [table, heir, apart]) await dice(`${EVEN} 3 4 4`);
  await leave(table.gm);
  const entered = [];
  for (const { ana } of [apart, heir, table])
    entered.push(text(await ana.command('enigma try', TRY)).includes('entered'));
  expect(entered).toEqual([true, false, false]);
});
