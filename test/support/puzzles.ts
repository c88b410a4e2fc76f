import { stillPossible } from '../../src/rules/puzzle.ts';
import { openTable } from './table.ts';

export const menuOf = (reply) =>
  (reply.message ?? reply).components.flatMap((row) => row.components).find((part) => part.options);

/** A mystery that Ana has found, with its secrets read from the database. */
export async function openMystery(game = 'gurps', options = {}) {
  const table = await openTable(options);
  const { db, gm, ana, bo } = table;
  for (const seat of [ana, bo]) await seat.command('character set', { skills: 'Guns 12', int: 12 });
  const { message: card } = await ana.command('artifact discover', { game });
  const artifact = card.embeds[0].title;
  const [row] = table.stored().definitions;
  const [secrets, puzzle] = [JSON.parse(row.fields), JSON.parse(row.puzzle)];
  const right = puzzle.possibilities[puzzle.answer];
  const condition = () => JSON.parse(db.prepare('SELECT condition FROM artifacts ORDER BY rowid').pluck().get());
  const redefine = (fields) =>
    db.prepare('UPDATE definitions SET fields = json_patch(fields, ?)').run(JSON.stringify(fields));

  async function attempt(seat, row) {
    await gm.command('gm claim');
    await gm.command('gm force', { artifact, character: seat.place.user.name, row });
    return seat.command('enigma try', { artifact, skill: 'Guns' });
  }

  return {
    ...table,
    ...{ card, artifact, secrets, puzzle, right, condition, redefine, attempt },
    wrong: puzzle.possibilities.find((line) => line !== right),
    guess: async (seat, answer, on = card) => seat.submit(await seat.click(on, 'Guess'), { answer }),
    left: () => stillPossible(puzzle, condition().experiments ?? []),
  };
}
