import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/game/dice-tray.ts';
import { fieldsOf, GAMES } from '../../src/model/fields.ts';
import { inventions } from '../../src/model/inventions/built.ts';
import { invent } from '../../src/model/inventions.ts';
import { stillPossible } from '../../src/rules/puzzle.ts';
import { commission, finderWith, inventMany, listOf, repeatsIn, SETTINGS } from './support.ts';

/** What belongs to the true purpose or the decoy, and has to be earned. */
const EARNED =
  'truth use activation primary statistics charges effect secondary serendipity clues false-theories only-skills class weapon';

/** The same invention but for one die, counted from the first, which shows this face. */
function withFace(setting, changes, seed, die, face) {
  const dice = seededDice(seed);
  let rolled = 0;
  function roll(sides) {
    const usual = dice.roll(sides);
    return ++rolled === die ? Math.min(face, sides) : usual;
  }
  return { ...invent(setting, commission(changes), { ...dice, roll }), rolled };
}

function beforeEvidence(game, { name, impression, suggestedSkills, definition, puzzle }) {
  const fields = fieldsOf(game).filter(([id]) => !EARNED.split(' ').includes(id));
  return [name, impression, suggestedSkills, { ...puzzle, answer: null }, fields.map(([id]) => definition[id])];
}

/** How many finds a server makes before it forgets what it has met. */
const firstRound = (setting, seed) =>
  inventMany(setting, setting.purposes.length, {}, seed).findIndex((each) => each.purposesToForget.length > 0);

describe.each(SETTINGS)('%s', (_, setting) => {
  const finds = inventMany(setting, 400);

  test('the experiments tell every pair apart, and no one result leaves just one', () => {
    for (const { puzzle } of finds) {
      const all = [...puzzle.experiments.keys()];
      for (const answer of puzzle.possibilities.keys()) {
        const supposed = { ...puzzle, answer };
        expect(stillPossible(supposed, all)).toEqual([answer]);
        expect(Math.min(...all.map((at) => stillPossible(supposed, [at]).length))).toBeGreaterThan(1);
      }
    }
  });

  test('every answer is the data’s own, so none is debatable, and no two experiments come to the same', () => {
    for (const find of finds) {
      const list = listOf(setting, find);
      const { answer, experiments } = find.puzzle;
      const questions = experiments.map((each) => setting.questions.find(({ label }) => label === each.label));
      expect(list[answer].id).toBe(find.purposeId);
      expect(experiments.map(({ answers }) => answers)).toEqual(
        questions.map(({ id }) => list.map(({ answers }) => answers[id])),
      );
      expect(repeatsIn(experiments.map(({ answers }) => answers.map((one) => one === answers[0]).join()))).toEqual([]);
    }
  });

  test('nearly every list has eight possibilities, and every purpose and experiment comes up', () => {
    const puzzles = finds.map(({ puzzle }) => puzzle);
    const full = puzzles.filter(({ possibilities, experiments }) => possibilities.length + experiments.length === 14);
    expect(full.length / puzzles.length).toBeGreaterThan(0.9);
    expect(new Set(puzzles.flatMap(({ possibilities }) => possibilities)).size).toBe(setting.purposes.length);
    const labels = puzzles.flatMap(({ experiments }) => experiments.map(({ label }) => label));
    expect(new Set(labels).size).toBe(setting.questions.length);
  });

  test.each(GAMES)('in %s, one fair die picks the answer, and changes nothing that is seen before evidence', (game) => {
    for (const seed of ['one', 'two', 'three']) {
      const finder = finderWith({ Cooking: 12, Guns: 14, Occultism: 13 });
      const variant = (die, face) => withFace(setting, { game, finder }, seed, die, face);
      let die = variant().rolled;
      while (variant(die, 1).puzzle.answer === variant(die, 2).puzzle.answer) die--;

      const places = [...variant().puzzle.possibilities.keys()];
      const variants = places.map((place) => variant(die, place + 1));
      expect(variants.map(({ puzzle }) => puzzle.answer)).toEqual(places);
      for (const each of variants) expect(beforeEvidence(game, each)).toEqual(beforeEvidence(game, variant()));
    }
  });

  test('nothing on a list has been met, and the false theories are the clues of something else on it', () => {
    for (const find of finds) {
      const list = listOf(setting, find);
      const [purpose] = list.splice(find.puzzle.answer, 1);
      expect([purpose, ...list].filter(({ id }) => find.hadMet.includes(id))).toEqual([]);
      expect(find.definition.clues).toEqual(purpose.clues);
      expect(list.map(({ clues }) => clues)).toContainEqual(find.definition['false-theories']);
    }
  });

  test('a server meets at least half of the purposes before it forgets them', () => {
    for (const seed of 'abcde') expect(firstRound(setting, seed)).toBeGreaterThanOrEqual(setting.purposes.length / 2);
  });
});

test('a server plays 40 comic mysteries before an answer can come again', () => {
  for (const seed of 'fghijklmno') expect(firstRound(inventions(), seed)).toBeGreaterThanOrEqual(40);
});

test('a server forgets only the purposes of the setting that has run low', () => {
  const ids = inventions().purposes.map(({ id }) => id);
  const invented = invent(inventions(), commission({ metPurposeIds: ['of-another-setting', ...ids] }), seededDice('x'));
  expect(invented.purposesToForget).toEqual(ids);
});
