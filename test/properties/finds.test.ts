import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFixedSeed, PATIENCE, seeded, stateOfPlay } from '../support/seeds.ts';
import { labels, openTable } from '../support/table.ts';

const secret = (field) => `SECRET0${field}0`;
const secrets = (...fields) => Object.fromEntries(fields.map((field) => [field, secret(field)]));

const ROD = {
  ...{ name: 'Rod', game: 'gurps', charges: 3, 'only-skills': ['Guns'] },
  ...secrets('description', 'truth', 'primary', 'effect', 'serendipity'),
  ...{ secondary: [secret('first'), secret('second')], clues: [secret('clue')], 'false-theories': [secret('theory')] },
};
const GUN = {
  ...{ name: 'Gun', game: 'exp', charges: 3, weapon: '2d6', labels: 'manual' },
  ...secrets('description', 'use', 'truth', 'statistics', 'activation'),
};

/** What each row lets a character work. Row 16 gives the first that they have not had. */
const TAUGHT = { 14: [], 15: ['primary'], 16: ['first'], 17: ['first', 'second'], 19: ['primary', 'first', 'second'] };
const PLAYERS = ['Ana', 'Bo', 'Cy'];

const player = fc.constantFrom(...PLAYERS);
const move = fc.record({
  kind: fc.constantFrom('learn', 'learn', 'take', 'take', 'use', 'use', 'give', 'give', 'drop', 'assign', 'reset'),
  artifact: fc.constantFrom('Rod', 'Gun'),
  who: player,
  other: player,
  row: fc.constantFrom(...Object.keys(TAUGHT)),
  byHolder: fc.constantFrom(true, true, true, false),
});

test(
  'a find shows another channel only what its holder can work, and every act with it can be undone',
  async () => {
    const reached = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 70, maxLength: 70 }), async (moves) => {
        const table = await openTable();
        const { db, gm } = table;
        const road = table.channel();
        await table.prepare(ROD, GUN);
        for (const name of PLAYERS)
          await table[name.toLowerCase()].command('character set', { skills: 'Guns 14', int: 25 });
        const nothing = () => Object.fromEntries(PLAYERS.map((name) => [name, []]));
        const model = { Rod: { knows: nothing(), rows: nothing() }, Gun: { knows: nothing(), rows: nothing() } };
        const actionCount = db.prepare('SELECT count(*) FROM actions').pluck();
        const states = new Map([[0, stateOfPlay(db)]]);

        for (const { kind, artifact, other, row, byHolder, ...chosen } of moves) {
          const at = model[artifact];
          const who = (byHolder && at.holder) || chosen.who;
          const [home, away] = [table, road].map((channel) => channel[who.toLowerCase()]);
          const [holds, mayShow] = [at.holder === who, at.holder === who ? at.knows[who].map(secret) : []];
          const elsewhere = [];
          if (kind === 'learn' && (holds || !at.holder) && !at.rows[who].some((had) => had === row || had === '19')) {
            if (artifact === 'Rod') await gm.command('gm force', { artifact, character: who, row: Number(row) });
            await (artifact === 'Rod'
              ? home.command('enigma try', { artifact, skill: 'Guns' })
              : home.command('aid roll', { artifact }));
            at.rows[who].push(row);
            at.knows[who].push(...(artifact === 'Rod' ? TAUGHT[row] : ['use']));
          } else if (kind === 'take') {
            const card = await home.command('artifact show', { artifact });
            if (labels(card).includes('Take it')) await home.click(card.message, 'Take it');
            if (at.knows[who].length > 0) at.holder ??= who;
          } else if (kind === 'use') {
            elsewhere.push((await away.autocomplete('artifact use', 'function', { artifact, function: '' })).choices);
            elsewhere.push((await away.command('artifact use', { artifact, function: `${1 + (row % 3)}` })).message);
          } else if (kind === 'give' || kind === 'drop') {
            const to = kind === 'give' ? other : undefined;
            elsewhere.push((await away.command('artifact give', { artifact, to })).message);
            if (holds && to) at.knows[to].push(...at.knows[who]);
            if (holds) at.holder = to;
          } else if (kind === 'assign') {
            await gm.command('gm set', { artifact, holder: other, charges: 2 });
            at.holder = other;
          } else if (kind === 'reset') {
            await gm.command('gm reset', { artifact, character: other });
            [at.knows[other], at.rows[other]] = [[], []];
            if (at.holder === other) at.holder = undefined;
          }
          const seen = JSON.stringify(elsewhere).match(/SECRET0\w+?0/g) ?? [];
          expect(mayShow).toEqual(expect.arrayContaining(seen));
          for (const marker of seen) reached.add(marker);
          const { choices } = await away.autocomplete('artifact give', 'artifact', { artifact });
          expect(choices).toHaveLength(Number(at.holder === who));
          states.set(actionCount.get(), stateOfPlay(db));
        }

        for (let left = actionCount.get() - 1; left >= 0; left--) {
          const answer = await gm.command('gm undo');
          if (labels(answer).includes('Take that back')) await gm.click(answer.message, 'Take that back');
          if (states.has(left)) expect(stateOfPlay(db)).toEqual(states.get(left));
        }
        for (const kind of db.prepare('SELECT kind FROM actions').pluck().all()) reached.add(kind);
      }),
      { ...seeded(4), endOnFailure: true },
    );
    const expected = ['taking', 'use', 'gift', 'putting-down', ...['primary', 'first', 'use'].map(secret)];
    if (isFixedSeed) expect([...reached]).toEqual(expect.arrayContaining(expected));
  },
  PATIENCE,
);
