import { snowflake } from '../../dist/src/practice/loopback/snowflake.js';
import { BOTS, launch, openDiscord, printTable, watched } from './harness.js';
import { many, words } from './inputs.js';

// One channel with as many artifacts as it can hold, and nearly all the text that one GM may store.
const [FILES, IN_A_FILE] = [4, 50];

/** One letter in three takes three bytes, and such text is the slowest to read back. */
const text = () => words(1000).replace(/[a-t]/g, (letter) => String.fromCodePoint(0x4e00 + letter.charCodeAt(0)));
const texts = (...fields) => Object.fromEntries(fields.map((field) => [field, text()]));
const lists = (...fields) => Object.fromEntries(fields.map((field) => [field, many(20, text)]));

const device = (name) => ({
  name,
  game: 'gurps',
  ...texts('description', 'impression', 'truth', 'primary', 'effect', 'serendipity'),
  ...lists('secondary', 'controls', 'clues', 'false-theories', 'mishaps'),
});
const gadget = (name) => ({
  name,
  game: 'exp',
  ...texts('description', 'impression', 'use', 'truth', 'activation', 'statistics'),
  ...lists('mishaps'),
  circles: texts(...'ABCDEF'),
});
const shelf = (file) => many(IN_A_FILE, (index) => (index % 3 ? device : gadget)(`Thing ${file}-${index}`));

/** One thing waits at each, so that the inbox has to look at them all. */
async function startPlay(gm, player, artifacts) {
  for (const [index, { name: artifact, game }] of artifacts.entries()) {
    await gm.command('artifact reveal', { artifact });
    if (game === 'exp') {
      await gm.command('gm set', { artifact, character: 'Hero', circle: 'D' });
      await player.command('aid roll', { artifact, modifier: 1, doing: 'Looks closely' });
    } else if (index % 2) await player.command('enigma try', { artifact, skill: 'Guns' });
    else await player.command('artifact guess', { artifact, answer: 'A lamp' });
  }
}

export async function fullest() {
  const { discord, newSeat } = await openDiscord();
  const bot = await launch(BOTS.curio, discord);
  const gm = newSeat();
  const beside = (changes) => discord.seat({ ...gm.place, user: { id: snowflake(), name: 'Player' }, ...changes });
  const [player, owner] = [beside(), beside({ managesServer: true })];

  const rows = new Map();
  async function time(name, title, act) {
    const { result, ms, stallMs, peakMib } = await watched(bot, async () => (await act()).settled());
    const { content, embeds } = result.message;
    const said = `${content} ${embeds[0]?.title} ${embeds[0]?.description}`;
    if (!title.test(said)) throw new Error(`${name} was answered with: ${said}`);
    rows.set(
      name,
      [ms, stallMs, peakMib].map((figure, at) => Math.max(figure, rows.get(name)?.[at] ?? 0)),
    );
    return result.message;
  }
  function upload(name, title, artifacts) {
    const file = discord.attach('upload', JSON.stringify({ artifacts }));
    return time(name, title, () => gm.command('artifact import', { file }));
  }

  const files = many(FILES, shelf);
  const all = files.flat();
  for (const file of files) await upload('Importing 50 new artifacts, of nearly 8 MiB', /Imported 50/, file);
  await upload('The same file again', /Imported 50/, files[0]);
  await upload('A file that rewrites all 50', /Imported 50/, shelf(0));
  const bare = all.map(({ name, game }) => ({ name, game, description: text() }));
  const emptied = await upload('A small file that writes over all 200', /Imported 200/, bare);
  await time('Put back, after that', /Put back 200/, () => gm.click(emptied, 'Put back'));

  await player.command('character set', { name: 'Hero', int: 10, skills: 'Guns 12' });
  await startPlay(gm, player, all);
  const question = await upload('The same two, once all are revealed and in play', /read this first/, bare);
  const again = await time('The same two, once all are revealed and in play', /Imported 200/, () =>
    gm.click(question, 'Import'),
  );
  await time('The same two, once all are revealed and in play', /Put back 200/, () => gm.click(again, 'Put back'));
  await time('/artifact export', /every secret/, () => gm.command('artifact export'));
  await time('/artifact list', /200 artifacts/, () => gm.command('artifact list'));
  await time('/gm inbox', /200 things/, () => gm.command('gm inbox'));
  await time('/gm time', /goes by/, () => gm.command('gm time', { hours: 48 }));
  const ruled = all.map(({ name, game }) => ({ name, game, ...(game === 'gurps' && { 'only-skills': ['Guns'] }) }));
  await upload('An import that lets every waiting attempt roll', /Imported 200/, ruled);

  async function confirm(name, title, seat, asked, label) {
    const { message } = await asked;
    await time(name, title, () => seat.click(message, label));
  }
  const privacy = async (seat, label) => seat.click((await seat.command('privacy')).message, label);
  await confirm('The GM’s export of her data', /writing/, gm, gm.command('privacy'), 'Export my data');
  await confirm('Taking over the channel', /GM/, owner, owner.command('gm claim'), 'Take over');
  await confirm('Deleting the server’s data', /is deleted/, owner, privacy(owner, 'Delete this server'), 'Delete');
  for (const file of files) await upload('Importing 50 new artifacts, of nearly 8 MiB', /Imported 50/, file);
  await confirm('Deleting the GM’s data', /is deleted/, gm, privacy(gm, 'Delete my data'), 'Delete');

  await bot.stop();
  await discord.close();
  const header = ['Act in the fullest channel', 'Time (ms)', 'Longest stall (ms)', 'Peak memory (MiB)'];
  printTable(
    'In the fullest channel',
    header,
    [...rows].map((row) => row.flat()),
  );
}
