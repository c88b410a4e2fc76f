import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { ROD } from '../support/artifacts.ts';
import { gate } from '../support/gate.ts';
import { openSteadyTable, TRY } from '../support/program.ts';
import { expectRefusal, fileText, text } from '../support/table.ts';

const from = (table, seat, changes) => table.discord.seat({ ...seat.place, ...changes });

describe('a connection that is closed', () => {
  test.each(['drop', 'drop-after'])(
    '(%s) is tried again, and the card is posted once and counts as seen',
    async (fault) => {
      const { discord, ana } = await openSteadyTable();
      discord.failNext(fault);
      expect(text(await (await ana.command('enigma try', TRY)).settled())).toContain('Attempt 1');
      expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 2');
      expect(discord.messages).toHaveLength(2);
    },
  );
});

test('however late an acknowledgement is, nobody is told that the card is lost', async () => {
  const { discord, ana } = await openSteadyTable();
  const acknowledgement = gate();
  discord.failNext({ after: acknowledgement.wait });
  await ana.command('enigma try', TRY);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 5000 });
  const meanwhile = await ana.command('enigma try', TRY).finally(() => vi.useRealTimers());
  expectRefusal(meanwhile, /Here is the current card/);
  acknowledgement.open();
  await ana.command('help');
  expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 2');
});

test.each([400, 403])('a redraw that gets a %i is sent as a new message', async (status) => {
  const { discord, ana, dice, gm } = await openSteadyTable();
  await gm.command('gm claim');
  await dice('5 1  6 1  5 1');
  const { message: card } = await ana.command('aid roll', { artifact: 'Box', int: 10 });
  discord.failNext(status);
  const { message } = await (await ana.click(card, 'Roll')).settled();
  expect([message.id === card.id, message.ephemeral]).toEqual([false, false]);
  expect(text(message)).toContain('Circle C');
  expect(text(await ana.command('aid roll', { artifact: 'Box' }))).not.toContain('the channel');
});

describe('one ruling that rolls for eight players tells every one', () => {
  async function eightWaiting() {
    const table = await openSteadyTable();
    await table.prepare({ ...ROD, 'only-skills': undefined, indestructible: true });
    const players = Array.from({ length: 8 }, (_, n) => ({ id: snowflake(), name: `Player ${'ABCDEFGH'[n]}` }));
    let card;
    for (const user of players) {
      card = (await from(table, table.ana, { user }).command('enigma try', { ...TRY, artifact: 'Rod' })).message;
    }
    async function rule(gm) {
      const exchange = await gm.click(card, 'Fits');
      // The next in the channel waits for this one's follow-ups.
      await table.bo.command('help');
      return exchange;
    }
    async function expectAllTold(exchange) {
      const posted = () => [exchange.message, ...exchange.followUps].filter((each) => each && !each.ephemeral);
      await vi.waitFor(() => {
        for (const { name } of players) expect(posted().map(text).join('\n')).toContain(`${name} · Rod`);
      });
      const pinged = posted().flatMap((message) => message.pinged.users);
      expect(pinged).toEqual(expect.arrayContaining(players.map(({ id }) => id)));
      expect(await table.rolls('Rod')).toHaveLength(8);
    }
    return { ...table, rule, expectAllTold };
  }

  test.each([403, 'drop'])('when a follow-up fails (%s)', async (fault) => {
    const { discord, gm, rule, expectAllTold } = await eightWaiting();
    discord.failNext(fault, 2, 'followUp');
    await expectAllTold(await rule(gm));
  });

  test('within a user install’s five follow-ups', async () => {
    const table = await eightWaiting();
    await table.expectAllTold(await table.rule(from(table, table.gm, { userInstall: true })));
  });

  test('or else tells the GM that it could not', async () => {
    const { discord, gm, rule } = await eightWaiting();
    // The eight follow-ups, and then their digest.
    discord.failNext(403, 9, 'followUp');
    expect(await (await rule(gm)).followUp()).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining('tell them'),
    });
  });
});

describe('a whisper whose post fails can still be read', () => {
  async function whispered(failures) {
    const table = await openSteadyTable();
    await table.prepare(ROD);
    await table.ana.command('character set', { name: 'Ana' });
    table.discord.failNext(403, failures, 'followUp');
    const whisper = { artifact: 'Rod', text: 'It is yours.', character: 'Ana', private: true };
    return { ...table, post: await (await table.gm.command('gm tell', whisper)).followUp() };
  }

  test('from the digest, by its player alone', async () => {
    const { ana, bo, post } = await whispered(1);
    expect(text(post)).toContain('In short');
    expect([text(post).includes('It is yours'), post.pinged.users]).toEqual([false, [ana.place.user.id]]);
    expectRefusal(await ana.click(post, 'Read'), /It is yours/);
    expectRefusal(await bo.click(post, 'Read'), /player alone/);
  });

  test('or else where the GM is told that it can', async () => {
    const { ana, post } = await whispered(2);
    expectRefusal({ message: post }, /whisper in \/artifact history/);
    expect(fileText(await (await ana.command('artifact history', { artifact: 'Rod' })).settled())).toContain(
      'It is yours',
    );
  });
});

test('a roll that reached the channel in short counts as seen', async () => {
  const { discord, ana, db } = await openSteadyTable();
  discord.failNext(400);
  expect(text(await (await ana.command('enigma try', TRY)).followUp())).toContain('In short');
  await expect.poll(() => db.prepare('SELECT count(*) FROM owed').pluck().get()).toBe(0);
  expect(text(await ana.command('enigma try', TRY))).toContain('Attempt 2');
});

test('a request to take over that Discord refuses can be confirmed from the digest', async () => {
  const { discord, gm, ana, bo, dice } = await openSteadyTable();
  await gm.command('gm claim');
  await bo.command('character set', { name: 'Bo', int: 10 });
  await dice('1 1  5 1');
  await bo.command('aid roll', { artifact: 'Box' });
  const { message: card } = await ana.command('aid roll', { artifact: 'Box', int: 10 });
  discord.failNext(400);
  const request = await (await (await bo.click(card, 'Take over')).settled()).followUp();
  expect(text(request)).toContain('In short');
  expect(text(await ana.click(request, 'Confirm'))).toContain('was confirmed');
});

test.each([undefined, 'drop-after'])(
  'a card that Discord made private is explained, and posted once it can be (%s)',
  async (fault) => {
    const table = await openSteadyTable();
    if (fault) table.discord.failNext(fault);
    const hidden = await from(table, table.ana, { userInstall: true, barsExternalApps: true }).command(
      'enigma try',
      TRY,
    );
    expect(hidden.message.ephemeral).toBe(true);
    expect(text(await hidden.followUp())).toMatch(/only to you.*Use External Apps/);

    const allowed = from(table, table.ana, { userInstall: true });
    const shown = await allowed.command('enigma try', TRY);
    expect([shown.message.ephemeral, text(shown)]).toEqual([false, expect.stringContaining('Attempt 1')]);
    expect(text(await allowed.command('enigma try', TRY))).toContain('Attempt 2');
    expect(shown.followUps).toEqual([]);
  },
);

test('a large export is deferred, compressed if it must be, and sent in parts if it still does not fit', async () => {
  const table = await openSteadyTable();
  const clues = () => Array.from({ length: 20 }, () => randomBytes(500).toString('hex'));
  await table.prepare(...Array.from({ length: 10 }, (_, n) => ({ ...ROD, name: `Rod ${n}`, clues: clues() })));
  const exported = async (fileLimit) =>
    (await from(table, table.gm, { fileLimit }).command('artifact export')).settled();

  const whole = await exported(undefined);
  expect([whole.type, whole.message.ephemeral]).toEqual([5, true]);
  const { bytes } = whole.message.files[0];
  expect(gunzipSync((await exported(bytes.length - 1)).message.files[0].bytes).equals(bytes)).toBe(true);
  const inParts = await exported(50_000);
  await vi.waitUntil(() => /^Part (\d+) of \1/.test(inParts.followUps.at(-1)?.content));
  const parts = [inParts.message, ...inParts.followUps];
  expect(parts.every(({ ephemeral, files }) => ephemeral && files[0].bytes.length <= 50_000)).toBe(true);
  expect(Buffer.concat(parts.map(({ files }) => gunzipSync(files[0].bytes))).equals(bytes)).toBe(true);

  table.discord.failNext(400, 1, 'edit');
  expectRefusal(await exported(undefined), /Discord refused/);
});
