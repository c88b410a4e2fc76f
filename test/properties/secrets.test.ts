import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMonkey, GIFTED, TRICKS, tricksPlayed } from '../support/monkey.ts';
import { openMystery } from '../support/puzzles.ts';
import { isFixedSeed, PATIENCE, seeded } from '../support/seeds.ts';
import { fileText, openTable, text, USERS } from '../support/table.ts';

const marked = (artifact, ...fields) =>
  Object.fromEntries(fields.map((field) => [field, `SECRET0${artifact}0${field.replace('-', '')}0`]));
const markedLists = (artifact, ...fields) =>
  Object.fromEntries(
    Object.entries(marked(artifact, ...fields)).map(([field, marker]) => [field, [`${marker}a`, `${marker}b`]]),
  );

const device = (name, more) => ({
  name,
  game: 'gurps',
  labels: 'labels',
  research: true,
  ...marked(name, 'truth', 'primary', 'effect', 'serendipity', 'language'),
  ...markedLists(name, 'secondary', 'controls', 'clues', 'false-theories'),
  ...more,
});

const gadget = (name, more) => ({
  name,
  game: 'exp',
  ...marked(name, 'use', 'truth', 'statistics', 'activation'),
  circles: marked(name, 'A', 'B', 'C', 'D', 'E', 'F'),
  ...more,
});

const ARTIFACTS = [
  device('Rod', {
    'only-skills': ['SECRET0Rod0skill0', 'Guns', 'Surgery', 'First Aid', 'Engineer'],
    indestructible: true,
  }),
  device('Egg', { complexity: 3 }),
  gadget('Box', { class: 'veterinarian', tl: 13 }),
  gadget('Gun', { weapon: '2d6' }),
  gadget('Urn', { system: 'theatrical' }),
  device('Orb', { revealed: false, description: 'SECRET0Orb0description0' }),
  { ...gadget('Jar', { revealed: false }), name: 'SECRET0Jar0name0' },
];

const ROWS_THAT_EARN = {
  effect: [1, 2],
  falsetheories: [10],
  controls: [12, 17],
  clues: [14],
  primary: [15, 18, 19, 20],
  secondary: [16, 17, 19, 20],
  truth: [19, 20],
  serendipity: [20],
};

/** Worked out from the rules and the GM's own record, not from the code that draws the cards. */
function isEarned(field, { artifact, events }) {
  if (artifact.game === 'gurps') {
    const rows = events.map((event) => (event.type === 'enigma-gadgeteer' && event.success ? 19 : event.row));
    return rows.some((row) => ROWS_THAT_EARN[field]?.includes(row));
  }
  const reached = (place) => events.some(({ to, change }) => to === place || change?.values?.circle === place);
  if (field === 'activation') return reached('activated');
  if (!['use', 'truth', 'statistics'].includes(field)) return reached(field);
  const byWit = events.some(({ type, success }) => type === 'aid-theatrical' && success);
  return reached('identified') || byWit || (artifact.weapon !== undefined && reached('activated'));
}

const markersIn = (...received) => JSON.stringify(received).match(/SECRET0[a-z]+0[a-z]+0/gi) ?? [];
const readable = ({ files, ...message }) => [
  message,
  files.map(({ name, description, bytes }) => [name, description, bytes.toString('latin1')]),
];

// The GM plays along, but does not choose to give anything away.
const GIVES_AWAY =
  /identify|post the|artifact close|^(\d · )?Right$|next clue|reveal|gm add|gm remove|artifact (bring|import|delete)|^Delete|Story|Discoveries|Difficulty|Dangers|Build|First look|Put back|Hide/i;
const ENDS_THE_GAME = /Take over the channel|Delete this server/;

test(
  'random games show players and an administrator no secret that they have not earned',
  async () => {
    const earned = new Set();
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer()), async (seed) => {
        const table = await openTable({ seed });
        await table.prepare(...ARTIFACTS);
        await table.ana.command('character set', { name: 'Ana', ...GIFTED });
        let lateInTheGame = false;
        const monkey = createMonkey(table, {
          seed,
          artifacts: ['Rod', 'Egg', 'Box', 'Gun', 'Urn', 'Orb'],
          allows: (seat, what) =>
            seat === table.gm ? !GIVES_AWAY.test(what) : lateInTheGame || !ENDS_THE_GAME.test(what),
        });
        const seen = [];
        table.discord.onChange((message) => {
          if (!message.ephemeral || message.recipientId !== USERS.gm.id) seen.push(...markersIn(readable(message)));
        });

        const checked = new Set();
        for (let turn = 0; turn < 500; turn++) {
          if (turn === 420) {
            lateInTheGame = true;
            await table.admin.click((await table.admin.command('gm claim')).message, 'Take over');
          }
          const seat = monkey.pick([table.gm, table.ana, table.ana, table.bo, table.admin]);
          const exchanges = await monkey.act(seat);
          if (seat !== table.gm) seen.push(...markersIn(exchanges.map(({ modal, choices }) => [modal, choices])));

          for (const marker of seen.splice(0).filter((each) => !checked.has(each))) {
            const [, artifact, field] = marker.split('0');
            expect(lateInTheGame, `${marker} came out after a takeover`).toBe(false);
            const record = await table.gm.command('artifact history', { artifact, format: 'json' });
            expect(isEarned(field, JSON.parse(fileText(await record.settled()))), marker).toBe(true);
            checked.add(marker);
            earned.add(field);
          }
        }
        for (const trick of tricksPlayed(table.db)) earned.add(trick);
        expect(JSON.stringify(table.log)).not.toContain('SECRET');
      }),
      { ...seeded(9), endOnFailure: true },
    );
    if (!isFixedSeed) return;
    // The games went far enough to earn most things, so the search for markers does find them.
    expect([...earned]).toEqual(
      expect.arrayContaining([
        'truth',
        'primary',
        'secondary',
        'clues',
        'falsetheories',
        'use',
        'activation',
        'B',
        ...TRICKS,
      ]),
    );
  },
  PATIENCE,
);

const BREAKS_THE_SEAL = /open it|give up|stop here|take it$|another mystery|artifact close|identify|post the|delete/i;

/** What each experiment shows becomes a marker, which has a letter for the experiment’s place. */
function markedPuzzle(name, puzzle) {
  const experiments = puzzle.experiments.map((experiment, at) => {
    const results = { yes: `SECRET0${name}0yes${'abcdefgh'[at]}0`, no: `SECRET0${name}0no${'abcdefgh'[at]}0` };
    return { ...experiment, ...results, facts: results };
  });
  return { ...puzzle, experiments };
}

/** A result is earned by making its experiment or by a wrong guess that it refutes, and only the true one ever is. */
function isEarnedAtPuzzle(field, { artifact, events, puzzle }) {
  const guesses = events.filter(({ type }) => type === 'puzzle-guess');
  const [, side, letter] = field.match(/^(yes|no)(.)$/) ?? [];
  if (side) {
    const { label, answers } = puzzle.experiments['abcdefgh'.indexOf(letter)];
    const refutes = ({ answer }) => answers[puzzle.possibilities.indexOf(answer)] !== answers[puzzle.answer];
    const wasAsked = events.some((event) => event.label === label) || guesses.some(refutes);
    return wasAsked && answers[puzzle.answer] === (side === 'yes');
  }
  const isNamed = guesses.some(({ answer }) => answer === puzzle.possibilities[puzzle.answer]);
  if (isNamed && ['truth', 'primary', 'use', 'statistics'].includes(field)) return true;
  const mayEnd = isNamed || events.some(({ destroyed }) => destroyed) || isEarned('truth', { artifact, events });
  return (mayEnd && events.some(({ type }) => type === 'opening')) || isEarned(field, { artifact, events });
}

test(
  'random games show nobody a sealed secret that nobody has earned, or a whisper that is not theirs',
  async () => {
    const earned = new Set();
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.integer()), async (seed) => {
        const table = await openTable({ seed });
        const { db, gm, ana, admin } = table;
        // The finder is Ana. Markers take the place of the invented texts.
        const [ids, puzzles] = [{}, {}];
        for (const { name, game, ...definition } of [ARTIFACTS[0], ARTIFACTS[2]]) {
          await ana.command('artifact discover', { game });
          db.prepare('UPDATE artifacts SET name = ?, name_key = lower(?) WHERE game = ?').run(name, name, game);
          const { id, puzzle } = db
            .prepare('SELECT id, puzzle FROM artifacts JOIN definitions ON artifact_id = id WHERE game = ?')
            .get(game);
          ids[name] = id;
          puzzles[name] = markedPuzzle(name, JSON.parse(puzzle));
          const stored = [definition, puzzles[name]].map((each) => JSON.stringify(each));
          db.prepare('UPDATE definitions SET fields = ?, puzzle = ? WHERE artifact_id = ?').run(...stored, id);
        }
        await gm.command('gm claim');
        await ana.command('character set', { name: 'Ana' });
        const seen = [];
        const whispersSeenBy = new Set();
        table.discord.onChange((message) => {
          seen.push(...markersIn(readable(message)));
          if (JSON.stringify(readable(message)).includes('PSST'))
            whispersSeenBy.add(message.ephemeral && message.recipientId);
        });
        const monkey = createMonkey(table, {
          seed,
          artifacts: ['Rod', 'Box'],
          allows: (_, what) => !BREAKS_THE_SEAL.test(what),
        });
        const recordOf = (name) => ({
          artifact: ARTIFACTS.find((each) => each.name === name),
          puzzle: puzzles[name],
          events: db
            .prepare('SELECT type, shown, secret FROM events WHERE artifact_id = ?')
            .all(ids[name])
            .map(({ type, shown, secret }) => ({ type, ...JSON.parse(shown), ...JSON.parse(secret) })),
        });

        for (let turn = 0; turn < 300; turn++) {
          if (turn % 60 === 0)
            await gm.command('gm tell', {
              artifact: 'Rod',
              text: 'PSST',
              character: `#${db.prepare('SELECT id FROM characters WHERE user_id = ?').pluck().get(USERS.ana.id)}`,
              private: true,
            });
          const exchanges = await monkey.act(monkey.pick([gm, gm, ana, ana, admin, table.bo]));
          seen.push(...markersIn(exchanges.map(({ modal, choices }) => [modal, choices])));
          for (const marker of new Set(seen.splice(0))) {
            const [, artifact, field] = marker.split('0');
            expect(isEarnedAtPuzzle(field, recordOf(artifact)), marker).toBe(true);
            earned.add(field.replace(/^(yes|no).$/, '$1'));
          }
        }
        expect([USERS.gm.id, USERS.ana.id]).toEqual(expect.arrayContaining([...whispersSeenBy]));
        for (const type of db.prepare('SELECT type FROM events').pluck().all()) earned.add(type);
        if (whispersSeenBy.size > 0) earned.add('whisper');
      }),
      { ...seeded(4), endOnFailure: true },
    );
    if (isFixedSeed)
      expect([...earned]).toEqual(
        expect.arrayContaining(['whisper', 'primary', 'B', 'yes', 'no', 'experiment', 'puzzle-guess']),
      );
  },
  PATIENCE,
);

test.each(['gurps', 'exp'])(
  'nothing that a %s mystery shows before any evidence depends on its answer',
  async (game) => {
    const { ana, db, artifact, puzzle } = await openMystery(game);
    const seen = new Set();
    for (const answer of puzzle.possibilities.keys()) {
      db.prepare('UPDATE definitions SET puzzle = ?').run(JSON.stringify({ ...puzzle, answer }));
      const { message } = await ana.command('artifact show', { artifact });
      const shown = [
        [message.embeds, message.components],
        (await ana.click(message, 'Guess')).modal.components,
        (await ana.autocomplete('artifact guess', 'answer', { artifact, answer: '' })).choices,
        (await ana.autocomplete('artifact experiment', 'what', { artifact, what: '' })).choices,
        text(await ana.command('artifact guess', { artifact, answer: puzzle.possibilities[0] })),
      ];
      seen.add(JSON.stringify(shown));
    }
    expect(seen.size).toBe(1);
  },
);
