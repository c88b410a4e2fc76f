import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, test, vi } from 'vitest';
import { EVEN } from '../support/artifacts.ts';
import { openHostedTable } from '../support/program.ts';
import { seeded } from '../support/seeds.ts';
import { labels, text } from '../support/table.ts';

test('both games play to the end, by command and by button, across a kill -9 and a week', async () => {
  const { gm, ana, bo, dice, discord, start, rolls } = await openHostedTable();
  const program = await start();
  await gm.command('gm claim');
  await dice(`${EVEN} 3 4 4  ${EVEN} 5 5 4  5 3  6 3`);
  const first = await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns', level: 10 });
  const { message: orb } = await ana.click(first.message, 'Try again');
  const { message: box } = await bo.click((await bo.command('aid roll', { artifact: 'Box', int: 10 })).message, 'Roll');
  const form = await gm.command('aid roll', { artifact: 'Lamp' });

  await program.kill();
  for (const card of [orb, box]) discord.age(card, 7 * 24 * 60 * 60 * 1000);
  await start();

  await dice(`${EVEN} 6 6 5  2 2 2 6 6 6  7 3  8 3`);
  expect(text(await ana.click(orb, 'Try again'))).toMatch(/Power switch: found.*Attempt 3/s);
  expect(text(await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns' }))).toContain('Solved');
  expect(text(await bo.click(box, 'Roll'))).toContain('Circle D');
  expect(text(await bo.command('aid roll', { artifact: 'Box' }))).toMatch(/Identified.*12 min spent/s);
  expect(text(await gm.submit(form, { int: '12' }))).toContain('Gwen · Lamp');

  expect((await rolls('Orb')).map(({ row }) => row)).toEqual([11, 13, 15, 19]);
  expect((await rolls('Box')).map(({ to }) => to)).toEqual(['B', 'C', 'D', 'identified']);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});

const KILLS = seeded(12).numRuns;

test('across many kill -9s under load, no answered roll is lost and none is doubled', async () => {
  const table = await openHostedTable();
  const random = seedrandom('kills');
  const sent = [];

  for (let kills = 0; kills < KILLS; kills++) {
    const program = await table.start();
    const goal = sent.length + 12 + random() * 30;
    let alive = true;
    async function keepRolling({ ana }) {
      let [artifacts, card] = [0, undefined];
      for (let rolls = 0; alive; rolls++) {
        const values = { artifact: `Orb ${artifacts}`, skill: 'Guns', level: 10 };
        const exchange = await (card && rolls % 2 ? ana.click(card, 'Try again') : ana.command('enigma try', values));
        if (!exchange.message?.ephemeral) sent.push(exchange);
        if (!exchange.message || sent.length >= goal) return;
        // A device that is solved or destroyed gives way to a new one.
        card = labels(exchange).includes('Try again') ? exchange.message : undefined;
        if (!card) artifacts++;
      }
    }
    await Promise.race(Array.from({ length: 6 }, () => keepRolling(table.channel())));
    alive = false;
    await program.kill();
  }
  await table.start();

  const db = new Sqlite(table.databasePath, { readonly: true });
  const stored = db
    .prepare(
      `SELECT interaction_id AS id, actions.number, shown FROM actions
       JOIN events ON events.artifact_id = actions.artifact_id AND events.number BETWEEN first_event AND last_event
       WHERE type = 'enigma-attempt'`,
    )
    .all();
  const byInteraction = new Map(stored.map((row) => [row.id, { ...row, ...JSON.parse(row.shown) }]));
  const answered = sent.filter(({ type }) => type);
  expect(answered.length).toBeGreaterThan(12 * KILLS);
  expect(sent.length).toBeGreaterThan(answered.length);
  expect(byInteraction.size).toBe(stored.length);
  for (const exchange of answered) {
    const { attempt, roll, number } = byInteraction.get(exchange.id);
    expect(text(exchange)).toContain(`Guns 10: ${roll.faces.join(' + ')}`);
    expect(text(exchange)).toContain(`Attempt ${attempt} `);
    expect(attempt).toBe(number);
  }
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  db.close();
}, 300_000);

test('SIGTERM finishes what is under way, then exits cleanly', async () => {
  const { discord, ana, start } = await openHostedTable();
  const program = await start();
  discord.failNext(429);
  const held = await ana.command('aid roll', { artifact: 'Box', int: 10 });
  expect(held.type).toBeUndefined();
  expect(await program.kill('SIGTERM')).toBe(0);
  expect(text(held)).toContain('Ana · Box');
  expect(program.output.stderr).not.toContain('reconnecting');
});

test('so does a Ctrl-C that npm passes on a second time', async () => {
  const { discord, ana, start } = await openHostedTable();
  const program = await start();
  discord.failNext(429);
  const held = await ana.command('aid roll', { artifact: 'Box', int: 10 });
  program.kill('SIGINT');
  await sleep(20);
  expect(await program.kill('SIGINT')).toBe(0);
  expect(text(held)).toContain('Ana · Box');
});

test('SIGTERM ends it even while the gateway is reconnecting', async () => {
  const { discord, start } = await openHostedTable();
  const program = await start();
  discord.dropGateway();
  await vi.waitUntil(() => program.output.stderr.includes('reconnecting'), { timeout: 10_000 });
  expect(await program.kill('SIGTERM')).toBe(0);
});
