import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { createMonkey } from '../support/monkey.ts';
import { PATIENCE, seeded } from '../support/seeds.ts';
import { labels, openTable } from '../support/table.ts';

const GAMES = 4;
const INTERACTIONS_IN_A_GAME = 1000;

// The table itself fails the test on any body that Discord would refuse, and on any error in the bot's log.
test(
  'thousands of random interactions are all answered, with no crash and nothing that Discord would refuse',
  async () => {
    const callbackTypes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer()), async (seed) => {
        const table = await openTable({ seed });
        await table.prepare({ ...ROD, 'only-skills': undefined }, BOX, {
          ...BOX,
          name: 'Gun',
          weapon: '2d6',
          revealed: false,
        });
        const thread = table.channel({ type: 11, parentId: table.channelId });
        const dm = table.channel({ type: 1 }, null);
        const seats = [
          table.gm,
          table.gm,
          table.gm,
          table.ana,
          table.ana,
          table.bo,
          table.admin,
          thread.gm,
          thread.ana,
          dm.gm,
        ];
        const monkey = createMonkey(table, {
          seed,
          artifacts: ['Rod', 'Box', 'Gun', 'Orb', 'Orbs', 'Jar'],
          oddness: 0.12,
        });

        for (let sent = 0; sent < INTERACTIONS_IN_A_GAME; ) {
          for (const exchange of await monkey.act(monkey.pick(seats))) {
            expect(exchange.type).toBeDefined();
            callbackTypes.add(exchange.type);
            sent++;
          }
        }
        for (const message of table.discord.messages.filter(({ ephemeral }) => !ephemeral)) {
          expect(labels(message).length).toBeLessThanOrEqual(5);
        }
        expect(table.discord.violations).toEqual([]);
        expect(table.log.filter(({ level }) => level >= 40)).toEqual([]);
        expect(table.db.pragma('foreign_key_check')).toEqual([]);
      }),
      { ...seeded(GAMES), endOnFailure: true },
    );
    // Messages, redraws, suggestions and forms were all reached.
    expect([...callbackTypes]).toEqual(expect.arrayContaining([4, 7, 8, 9]));
  },
  PATIENCE,
);
