import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { createMonkey, GIFTED, TRICKS, tricksPlayed } from '../support/monkey.ts';
import { isFixedSeed, PATIENCE, seeded, stateOfPlay } from '../support/seeds.ts';
import { labels, openTable, text } from '../support/table.ts';

const NOT_UNDOABLE =
  /undo|redo|put back|take it back|delete|artifact (edit|bring|import|create|library|discover|invent)|gm (add|remove|claim|time)|^Edit|Another mystery|Take over the channel/i;

/** These need too many options at once to be left to chance. */
const RARE_ACTS = [
  ['gm tell', { artifact: 'Rod', text: 'It is warm.', character: 'Ana', private: true }],
  ['gm set', { artifact: 'Rod', character: 'Ana', attempts: 2 }],
];
const PLAYERS_ACTS = [
  ['enigma try', { artifact: 'Orb', skill: 'Engineer', luck: true }],
  ['enigma try', { artifact: 'Rod', skill: 'Engineer', modifier: 2, doing: 'Takes an hour' }],
  ['aid roll', { artifact: 'Box', int: 10, modifier: 2, doing: 'Takes an hour' }],
];

test(
  'any action followed by undo restores the state, however many are taken back, and redo restores the action',
  async () => {
    const kinds = new Set();
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer()), async (seed) => {
        const table = await openTable({ seed });
        const { db, gm } = table;
        await table.prepare(
          { ...ROD, 'only-skills': undefined, clues: [] },
          { ...BOX, durability: 'fragile' },
          { ...BOX, name: 'Gun', weapon: 'Axe' },
        );
        for (const [name, game] of [
          ['Cog', 'gurps'],
          ['Pot', 'exp'],
        ]) {
          await table.ana.command('artifact discover', { game });
          db.prepare("UPDATE artifacts SET name = ?, name_key = lower(?) WHERE kind = 'sealed' AND game = ?").run(
            name,
            name,
            game,
          );
        }
        await table.ana.command('character set', { name: 'Ana', ...GIFTED });
        const monkey = createMonkey(table, {
          seed,
          artifacts: ['Rod', 'Box', 'Gun', 'Orb', 'Jar', 'Cog', 'Pot'],
          allows: (_, what) => !NOT_UNDOABLE.test(what),
        });
        const actionCount = db.prepare('SELECT count(*) FROM actions').pluck();
        const earlier = [];
        let asking;
        async function undoAnAction() {
          let answer = await gm.command('gm undo');
          if (labels(answer).includes('Take that back')) answer = await gm.click(answer.message, 'Take that back');
          if (/^Took back the (dice|clearing)/.test(text(answer))) await undoAnAction();
        }
        /** One act can be two actions: an unlock, say, and the roll that was waiting for it. */
        async function takeBack() {
          const [{ before, actions }, after] = [earlier.pop(), stateOfPlay(db)];
          async function forEachAction(step) {
            for (let done = 0; done < actions; done++) await step();
          }
          await forEachAction(undoAnAction);
          expect(stateOfPlay(db)).toEqual(before);
          if (!monkey.chance(0.3)) return;
          await forEachAction(() => gm.command('gm redo'));
          expect(stateOfPlay(db)).toEqual(after);
          await forEachAction(undoAnAction);
        }

        for (let turn = 0; turn < 500; turn++) {
          const [before, actionsBefore] = [stateOfPlay(db), actionCount.get()];
          if (turn % 50 === 49) await gm.command(...monkey.pick(RARE_ACTS));
          else if (turn % 100 === 2)
            asking = await table.ana.command(...PLAYERS_ACTS[Math.floor(turn / 100) % PLAYERS_ACTS.length]);
          else if (turn % 100 === 3 && asking.message && labels(asking).includes('Allow +2'))
            await gm.click(asking.message, monkey.pick(['Allow +2', 'Roll without it']));
          else await monkey.act(monkey.pick([gm, gm, table.ana, table.bo]));
          if (actionCount.get() === actionsBefore) expect(stateOfPlay(db)).toEqual(before);
          else earlier.push({ before, actions: actionCount.get() - actionsBefore });
          if (earlier.length > 0 && monkey.chance(0.05)) await takeBack();
        }
        while (earlier.length > 0) await takeBack();
        for (const kind of db.prepare('SELECT DISTINCT kind FROM actions').pluck().all()) kinds.add(kind);
        for (const trick of tricksPlayed(db)) kinds.add(trick);
        if (db.prepare("SELECT 1 FROM events WHERE type = 'puzzle-guess'").get()) kinds.add('puzzle-guess');
      }),
      { ...seeded(4), endOnFailure: true },
    );
    if (!isFixedSeed) return;
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        'attempt',
        'ruling',
        'roll',
        'run',
        'handover',
        'narration',
        'whisper',
        'reset',
        'override',
        'experiment',
        'guess',
        'puzzle-guess',
        'verdict',
        'opening',
        ...TRICKS,
      ]),
    );
  },
  PATIENCE,
);
