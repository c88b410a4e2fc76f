import { BOX } from './artifacts.ts';
import { openTable } from './table.ts';

/** A prepared EXP artifact, with Ana and Bo at INT 10, who have yet to roll. */
export async function atBox(changes = {}) {
  const table = await openTable();
  await table.prepare({ ...BOX, ...changes });
  await table.ana.command('character set', { name: 'Ana', int: 10 });
  await table.bo.command('character set', { name: 'Bo', int: 10 });
  const place = (circle, seat = table.ana) =>
    table.gm.command('gm set', { artifact: 'Box', character: seat.place.user.name, circle });
  async function roll(faces, seat = table.ana, values = {}) {
    await table.dice(faces);
    return seat.command('aid roll', { artifact: 'Box', ...values });
  }
  async function rollAt(circle, faces, seat = table.ana) {
    await place(circle, seat);
    return roll(faces, seat);
  }
  const show = async () => (await table.cy.command('artifact show', { artifact: 'Box' })).message;
  const performance = async () => (await table.history('Box')).artifact.performance;
  const stored = table.db.prepare('SELECT state FROM progress JOIN characters ON id = character_id WHERE name = ?');
  const stateOf = (name) => JSON.parse(stored.pluck().get(name) ?? '{}');
  return { ...table, stateOf, place, roll, rollAt, show, performance };
}

export const controlIdOf = ({ components }, wanted) =>
  components.flatMap((row) => row.components).find(({ label }) => label?.startsWith(wanted)).custom_id;
