import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLogger } from '../../src/log.ts';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { makeGuild } from './discord/guild.ts';
import { StrictDiscord } from './discord/strict.ts';
import { checkBody } from './openapi.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'curio-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fixedChance(seed) {
  const stream = (name) => {
    const random = seedrandom(`${seed} ${name}`);
    return () => Buffer.from(Array.from({ length: 9 }, () => random() * 256)).toString('base64url');
  };
  return { id: stream('ids'), seed: stream('seeds') };
}

export const USERS = {
  gm: { id: '1001', name: 'Gwen' },
  ana: { id: '1002', name: 'Ana' },
  bo: { id: '1003', name: 'Bo' },
  cy: { id: '1004', name: 'Cy' },
  admin: { id: '1005', name: 'Owner' },
};

/** The loopback Discord with one server, its seats, and the shortcuts that most tests want. */
export async function openDiscord(options = {}) {
  const guild = makeGuild({ channels: 2, roles: 2 });
  const discord = await new StrictDiscord({ guilds: [guild], checkBody, ...options }).open();
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  /** The same five people in another channel, thread or server. */
  function channel(place = {}, guildId = guild.id) {
    const where = { id: snowflake(), ...place };
    const seats = Object.fromEntries(
      Object.entries(USERS).map(([key, user]) => [
        key,
        discord.seat({ user, channel: where, guildId: guildId ?? undefined, managesServer: key === 'admin' }),
      ]),
    );
    /** Goes on through an import's preview. */
    async function upload(seat, path, content, fileOptions?) {
      const answer = await (
        await seat.command(path, { file: discord.attach('upload.txt', content, fileOptions) })
      ).settled();
      const isPreview = answer.message?.content?.startsWith('Nothing is imported yet');
      return isPreview ? (await seat.click(answer.message, 'Import')).settled() : answer;
    }
    async function prepare(...artifacts) {
      const content = JSON.stringify({ artifacts: artifacts.map((each) => ({ revealed: true, ...each })) });
      expect(text(await upload(seats.gm, 'artifact import', content))).toContain('Imported');
    }
    async function history(artifact, seat = seats.gm) {
      const exchange = await seat.command('artifact history', { artifact, format: 'json' });
      return JSON.parse(fileText(await exchange.settled()));
    }
    const rolls = async (artifact) =>
      (await history(artifact)).events.filter(({ type }) => type === 'enigma-attempt' || type === 'aid-roll');
    const dice = (faces, character?) => seats.gm.command('gm dice', { faces, character });
    return { ...seats, channelId: where.id, dice, upload, prepare, history, rolls };
  }
  return { discord, guild, channel, ...channel({ id: guild.channelIds[0] }) };
}

/** The real bot on the real client, in this process, with fixed dice. No test may end with an error in its log. */
export async function openTable({
  seed = 'fixed',
  databasePath = join(scratchFolder(), 'curio.db'),
  expectsErrors = false,
  ...options
} = {}) {
  const table = await openDiscord(options);
  const { token, apiUrl } = table.discord;
  const log = [];
  const logger = createLogger('trace', { write: (line) => log.push(JSON.parse(line)) });
  const chance = fixedChance(seed);
  const bot = await startBot({ token, apiUrl, databasePath, logger, chance });
  const db = new Sqlite(databasePath);
  let stopping;
  function stop() {
    stopping ??= bot.stop().then(() => void db.close());
    return stopping;
  }
  onTestFinished(async () => {
    await stop();
    if (!expectsErrors) expect(log.filter(({ level }) => level >= 50)).toEqual([]);
  });

  /** Every stored row. What Discord is owed is left out, as that is settled a moment after the reply. */
  function stored() {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'owed'").pluck().all();
    const rowsOf = (name) => db.prepare(`SELECT * FROM ${name}`).all();
    return Object.fromEntries(tables.map((name) => [name, rowsOf(name)]));
  }
  return { ...table, db, log, chance, stored, databasePath, drain: bot.drain, close: stop };
}

const messageOf = (reply) => reply.message ?? reply;

/** All the words of a message, without Markdown's marks, and with each link to a command as `/name sub`. */
export function text(reply) {
  const { content, embeds = [] } = messageOf(reply);
  const parts = embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts]
    .filter(Boolean)
    .join('\n')
    .replace(/(?<!\\)<(\/[\w -]+):\d+>/g, '$1')
    .replace(/\\(.)|\*\*|`/g, '$1');
}

export const labels = (reply) =>
  messageOf(reply).components.flatMap((row) => row.components.flatMap(({ label }) => label ?? []));

export const fileText = (reply) => messageOf(reply).files[0].bytes.toString();

export const inputsOf = ({ modal }) => modal.components.flatMap(({ component }) => component?.custom_id ?? []);

export function expectRefusal(exchange, cause) {
  expect(exchange.message.ephemeral).toBe(true);
  expect(text(exchange)).toMatch(cause);
}

/** Presses a button of `/privacy`, and waits for its answer. */
export const privacy = async (seat, label) =>
  (await seat.click((await seat.command('privacy')).message, label)).settled();

export const exportedData = async (seat) => JSON.parse(fileText(await privacy(seat, 'Export my data')));

export const eraseData = async (seat) =>
  (await seat.click((await privacy(seat, 'Delete my data')).message, 'Delete my data')).settled();

/** Opens one of an artifact's forms from its panel. */
export const openForm = async (seat, artifact, form) =>
  seat.click((await seat.command('artifact edit', { artifact })).message, form);
