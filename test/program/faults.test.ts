import { spawnSync } from 'node:child_process';
import fs, { readdirSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLogger } from '../../src/log.ts';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { makeGuild } from '../support/discord/guild.ts';
import { hasPrlimit, openHostedTable, openSteadyTable, runOnce, spoilTable, TRY } from '../support/program.ts';
import { eraseData, expectRefusal, fileText, openDiscord, openForm, text } from '../support/table.ts';

describe('a saved result whose reply is refused or dropped', () => {
  async function lost(fault, act) {
    const table = await openSteadyTable();
    const { message: card } = await table.ana.command('enigma try', TRY);
    table.discord.failNext(fault, 20);
    expect((await act(table, card)).type).toBeUndefined();
    await vi.waitUntil(() => table.log.some(({ level }) => level === 40), { timeout: 10_000 });
    table.discord.clearFaults();
    return { ...table, card };
  }

  test.each([500, 'expired', 'drop'])('(%s) is shown by the next click, in place of a new roll', async (fault) => {
    const table = await lost(fault, ({ ana }, card) => ana.click(card, 'Try again'));
    const shown = await table.ana.click(table.card, 'Try again');
    expect(shown.message.ephemeral).toBe(false);
    expect(text(shown)).toMatch(/may not have reached the channel.*Attempt 2/s);
    expect(await table.rolls('Orb')).toHaveLength(2);
  });

  test('is shown by the next command, and the one after that rolls', async () => {
    const table = await lost('expired', ({ ana }) => ana.command('enigma try', TRY));
    expect(text(await table.ana.command('enigma try', TRY))).toMatch(/may not have reached the channel.*Attempt 2/s);
    expect(text(await table.ana.command('enigma try', TRY))).toContain('Attempt 3');
  });

  test('(429) is sent again as soon as Discord allows', async () => {
    const table = await openSteadyTable();
    table.discord.failNext(429);
    expect(text(await (await table.ana.command('enigma try', TRY)).settled())).toContain('Attempt 1');
    expect(text(await table.ana.command('enigma try', TRY))).toContain('Attempt 2');
  });

  test('(429 until the interaction expires) is shown by the next command', async () => {
    const table = await openSteadyTable();
    table.discord.failNext(429);
    table.discord.failNext('expired');
    await table.ana.command('enigma try', TRY);
    await vi.waitUntil(() => table.log.some(({ level }) => level === 40), { timeout: 10_000 });
    expect(text(await table.ana.command('enigma try', TRY))).toMatch(/may not have reached the channel.*Attempt 1/s);
  });
});

test('a dropped gateway resumes, and a click made meanwhile is answered', async () => {
  const { discord, ana } = await openSteadyTable();
  const { message } = await ana.command('enigma try', TRY);
  discord.dropGateway();
  expect(text(await ana.click(message, 'Try again'))).toContain('Attempt 2');
  expect([discord.identifies, discord.resumes]).toEqual([1, 1]);
});

test('a locked database gives everyone a private error in time, and the bot recovers', async () => {
  const table = await openSteadyTable({ expectsErrors: true });
  table.db.exec('BEGIN IMMEDIATE');
  const refused = await Promise.all(
    [table.ana, table.bo, table.cy, table.gm, table.admin].map((seat) => seat.command('enigma try', TRY)),
  );
  for (const exchange of refused) expectRefusal(exchange, /database is busy/);
  expect(text(await table.ana.command('artifact list'))).toContain('no artifacts');

  const patient = table.ana.command('enigma try', TRY);
  setTimeout(() => table.db.exec('ROLLBACK'), 100);
  expect(text(await patient)).toContain('Attempt 1');
});

test.skipIf(!hasPrlimit)('a disk that takes no more gives a private error, and the bot recovers', async () => {
  const { ana, gm, dice, start } = await openHostedTable();
  const { pid } = await start();
  await gm.command('gm claim');
  await dice(`${EVEN} 3 4 4`);
  const limitFiles = (bytes) => spawnSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  const { message } = await ana.command('enigma try', TRY);
  await ana.command('help');
  limitFiles(0);
  expectRefusal(await ana.click(message, 'Try again'), /cannot write to its disk/);
  limitFiles('unlimited');
  expect(text(await ana.click(message, 'Try again'))).toContain('Attempt 2');
});

test('an exception in a handler is answered privately and logged without its content, and the bot carries on', async () => {
  const { ana, discord, start, prepare, databasePath } = await openHostedTable();
  const program = await start({ LOG_LEVEL: 'trace' });
  await prepare(ROD, BOX);
  const db = new Sqlite(databasePath);
  db.exec(`UPDATE definitions SET fields = 'laser scalpel' WHERE fields LIKE '%scalpel%'`);
  db.close();

  expectRefusal(await ana.command('artifact show', { artifact: 'Rod' }), /went wrong/);
  discord.failNext('expired');
  const dropped = await ana.command('artifact show', { artifact: 'Box' });
  expect(text(await ana.command('aid roll', { artifact: 'Box', int: 10 }))).toContain('Ana · Box');

  await program.kill('SIGTERM');
  const log = program.output.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(log).toEqual(
    expect.arrayContaining(
      [{ type: 'SyntaxError' }, { code: 10062 }].map((error) =>
        expect.objectContaining({ error: expect.objectContaining(error) }),
      ),
    ),
  );
  for (const secret of [discord.token, 'scalpel', BOX.description, `${dropped.id}.`]) {
    expect(program.output.stderr + program.output.stdout).not.toContain(secret);
  }
});

test('past 2,500 servers it runs two shards, and both play', async () => {
  const guilds = Array.from({ length: 2600 }, () => makeGuild({ channels: 1, roles: 1 }));
  const table = await openHostedTable({ guilds, shards: 2 });
  await table.start();
  for (const shard of [0n, 1n]) {
    const guild = guilds.find(({ id }) => (BigInt(id) >> 22n) % 2n === shard);
    expect(text(await table.channel({}, guild.id).ana.command('enigma try', TRY))).toContain('Attempt 1');
  }
  expect(table.discord.identifies).toBe(2);
});

test('a reply that Discord finds malformed is logged with its route, and the user is told', async () => {
  const checkBody = (kind, body) => (kind === 'callback' && body.data.embeds?.length > 0 ? ['no embeds today'] : []);
  const { ana, discord, log } = await openSteadyTable({ checkBody });
  await expect(ana.command('help')).rejects.toThrow('no embeds today');
  await vi.waitUntil(() => discord.messages.length > 0);
  expect(text(discord.messages[0])).toContain('Discord refused');
  expect(log).toContainEqual(
    expect.objectContaining({ route: 'help', error: expect.objectContaining({ code: 50035 }) }),
  );
  expect(discord.violations.splice(0)).toHaveLength(1);
});

test('a deletion waits out a brief lock', async () => {
  const { ana, db, stored } = await openSteadyTable();
  await ana.command('enigma try', TRY);
  const question = await ana.click((await ana.command('privacy')).message, 'Delete my data');
  db.exec('BEGIN IMMEDIATE');
  setTimeout(() => db.exec('ROLLBACK'), 200);
  expectRefusal(await (await ana.click(question.message, 'Delete my data')).settled(), /is deleted/);
  expect(stored().characters).toEqual([]);
});

test('a deletion that breaks off is not said to have saved nothing', async () => {
  const { ana, bo, db, stored } = await openSteadyTable({ expectsErrors: true });
  for (const seat of [bo, ana]) await seat.command('enigma try', TRY);
  db.exec("CREATE TRIGGER fault BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'fault'); END");
  const answer = await eraseData(ana);
  expect(stored().characters).toMatchObject([{ name: 'Bo' }]);
  expectRefusal(answer, /went wrong inside Curio, so that was not finished/);
});

test('a corrupt page is called what it is', async () => {
  const { ana, start, databasePath, folder } = await openHostedTable();
  const program = await start();
  await ana.command('enigma try', TRY);
  await program.kill('SIGTERM');
  spoilTable(databasePath, 'events');
  await start();
  expectRefusal(await ana.command('artifact history', { artifact: 'Orb' }), /database is damaged/);
  for (const args of [
    ['backup', 'copy.db'],
    ['forget', 'user', ana.place.user.id],
  ]) {
    expect(runOnce(args, {}, folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^[^\n]+is damaged[^\n]+\n$/),
    });
  }
  expect(readdirSync(folder)).toEqual(['data']);
});

describe('registering the commands', () => {
  async function started(discord) {
    const log = [];
    const logger = createLogger('warn', { write: (line) => log.push(line) });
    const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, databasePath: ':memory:', logger });
    onTestFinished(bot.stop);
    return { ...bot, log };
  }

  test('is tried again after a 503, and the bot serves meanwhile', async () => {
    const { discord, ana } = await openDiscord();
    await (await started(discord)).stop();
    discord.failNext(503, 4, 'commands');
    const { log } = await started(discord);
    expect(log).toEqual([expect.stringContaining('did not take the commands')]);
    expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 1');
    await vi.waitUntil(() => discord.requests.findLast(({ path }) => path.endsWith('commands')).status === 200, {
      timeout: 10_000,
    });
  });

  test('keeps an entry point command, and takes it for no change', async () => {
    const { discord } = await openDiscord({ activities: true });
    await (await started(discord)).stop();
    expect((await started(discord)).log).toEqual([]);
    expect(discord.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(['launch', 'enigma']));
    expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  });
});

describe('a form that is not saved hands back what was typed', () => {
  const TRUTH = 'A *long* secret,\nin two lines.';

  async function openStory(hosted?) {
    const table = hosted ?? (await openSteadyTable({ expectsErrors: true }));
    await table.prepare(ROD);
    const form = await openForm(table.gm, 'Rod', 'Story');
    async function expectHandedBack(cause) {
      const answer = await table.gm.submit(form, { truth: TRUTH });
      expectRefusal(answer, cause);
      expect(text(answer)).toContain('What you typed is attached.');
      expect(fileText(answer)).toContain(`truth:\n${TRUTH}\n`);
    }
    return { ...table, expectHandedBack };
  }

  test('when the database is locked', async () => {
    const { db, expectHandedBack } = await openStory();
    db.exec('BEGIN IMMEDIATE');
    await expectHandedBack(/database is busy/);
    db.exec('ROLLBACK');
  });

  test.skipIf(!hasPrlimit)('when the disk is full', async () => {
    const table = await openHostedTable();
    const { pid } = await table.start();
    const { expectHandedBack } = await openStory(table);
    spawnSync('prlimit', ['--pid', String(pid), '--fsize=0:']);
    await expectHandedBack(/cannot write to its disk/);
  });

  test('when the disk fails to sync', async () => {
    const { expectHandedBack } = await openStory();
    onTestFinished(() => void vi.restoreAllMocks());
    for (const sync of ['fdatasync', 'fdatasyncSync']) {
      vi.spyOn(fs, sync).mockImplementation(() => {
        throw new Error('EIO');
      });
    }
    await expectHandedBack(/may or may not be saved/);
  });

  test('when it is too late', async () => {
    const { discord, expectHandedBack } = await openStory();
    const { now } = Date;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    discord.dropGateway();
    await expectHandedBack(/in time/);
  });

  test('when its artifact has moved meanwhile, and does not claim that it was answered', async () => {
    const { channel, expectHandedBack } = await openStory();
    await channel().gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    await expectHandedBack(/no longer here/);
  });
});

describe('when Discord refuses the file of what was typed', () => {
  test('the way back to the form is still given', async () => {
    const { discord, ana } = await openSteadyTable();
    const form = await ana.command('aid roll', { artifact: 'Box' });
    discord.failNext(400);
    const refused = await (await ana.submit(form, { int: 'x1' })).settled();
    expectRefusal(refused, /but it is “x1”.$/);
    expect(JSON.stringify((await ana.click(refused.message, 'Back to the form')).modal)).toContain('x1');
  });

  test.each([
    ['it is attached', 1, /^Your form was not saved\.$/],
    ['the form is saved', 2, /^Discord would not take(?!.*saved)/],
  ])('a follow-up does not say that %s', async (_, refusals, words) => {
    const { discord, ana, log } = await openSteadyTable();
    const { message: card } = await ana.command('enigma try', TRY);
    const form = await ana.click(card, 'Change approach');
    discord.failNext('expired');
    await ana.click(card, 'Try again');
    await vi.waitUntil(() => log.some(({ level }) => level === 40), { timeout: 10_000 });
    discord.failNext(400, refusals, 'followUp');
    const answer = await ana.submit(form, { skill: 'Cooking 12' });
    expect(text(await answer.followUp())).toMatch(words);
  });
});

test('a refused form that would have made its user GM can be corrected', async () => {
  const { ana, gm, prepare } = await openSteadyTable();
  await prepare(ROD);
  const { message: card } = await ana.command('enigma try', { ...TRY, artifact: 'Rod' });
  const { message: view } = await gm.click(card, 'GM view');
  await gm.click((await gm.command('gm remove', { who: { user: gm.place.user.id } })).message, 'Remove the last GM');
  const form = await gm.click((await gm.choose(view, 'Enter dice…')).message, "I'm the GM");
  const refused = await gm.submit(form, { faces: '3 4 x' });
  expectRefusal(refused, /still has no GM/);
  const again = await gm.click(refused.message, 'Back to the form');
  expect(JSON.stringify(again.modal)).toContain('3 4 x');
  expect(text(await (await gm.submit(again, { faces: '3 4 5' })).followUp())).toContain('The GM here is');
});
