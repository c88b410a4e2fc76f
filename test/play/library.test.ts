import { expect, test } from 'vitest';
import { library } from '../../src/files/library.ts';
import { fieldsOf } from '../../src/model/fields.ts';
import { expectRefusal, labels, openTable, text } from '../support/table.ts';

const MAY_BE_LEFT_OUT = [
  'charges',
  'edition',
  'image',
  'mishaps',
  'impression',
  'suggested-skills',
  'language',
  'class',
  'system',
  'weapon',
  'discharge-identifies',
  'indestructible',
  'research',
];

test('there are eight artifacts for each game, with every text filled', () => {
  expect(
    library()
      .map(({ game }) => game)
      .sort(),
  ).toEqual([...Array(8).fill('exp'), ...Array(8).fill('gurps')]);
  for (const { game, definition } of library()) {
    const needed = fieldsOf(game)
      .map(([id]) => id)
      .filter((id) => !MAY_BE_LEFT_OUT.includes(id));
    expect(Object.keys(definition)).toEqual(expect.arrayContaining(needed));
    if (game === 'exp') expect(Object.keys(definition.circles)).toHaveLength(6);
    else expect(definition['false-theories']).toHaveLength(definition.clues.length);
  }
});

test.each(library())('$name plays to an end with no GM action', async ({ name, game, definition }) => {
  const { gm, ana, bo } = await openTable({ seed: name });
  await gm.click((await gm.command('artifact library', { name })).message, 'Reveal');
  const start = (seat) =>
    game === 'gurps'
      ? seat.command('enigma try', { artifact: name, skill: definition['only-skills'][0], level: 14 })
      : seat.command('aid roll', { artifact: name, int: 15, class: 'mechanic' });
  // A second character is there to be the bystander, whom the GM would otherwise choose.
  await start(bo);

  let card = await start(ana);
  for (let clicks = 0; !/understands all|Identified\n|General use|[Dd]estroyed|vaporised/.test(text(card)); clicks++) {
    expect(clicks).toBeLessThan(500);
    card = await ana.click(card.message, game === 'gurps' ? 'Try again' : 'Keep rolling');
    expect(labels(card)).not.toContain('Narrate');
    expect(card.message.pinged.users).not.toContain(gm.place.user.id);
  }
  expect(text(card)).toContain(name);
});

test('a random pick is hidden, of the right game, never a repeat, and comes with a warning', async () => {
  const { gm, ana } = await openTable();
  for (let picks = 0; picks < 8; picks++) {
    expectRefusal(await gm.command('artifact library', { game: 'exp' }), /Anyone can read.*EXP · Hidden/s);
  }
  expectRefusal(await gm.command('artifact library', { game: 'exp' }), /already here/);
  expect(text(await ana.command('artifact list'))).toContain('no artifacts');
  expect((await gm.autocomplete('artifact library', 'name', { name: '', game: 'gurps' })).choices).toHaveLength(8);
});
