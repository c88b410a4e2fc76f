import { describe, expect, test } from 'vitest';
import { bestExperiment } from '../support/best-play.ts';
import { menuOf, openMystery } from '../support/puzzles.ts';
import { eraseData, expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

const factOf = (puzzle, at) =>
  puzzle.experiments[at].facts[puzzle.experiments[at].answers[puzzle.answer] ? 'yes' : 'no'];
const CLOSING = 'So that is what it was';

describe.each(['gurps', 'exp'])('in %s', (game) => {
  test.each(['a', 'b', 'c', 'd'])(
    'a careful player (%s) gets from the first card to the next mystery by its controls',
    async (seed) => {
      const { ana, card, puzzle, right, condition, left, guess, discord, stored } = await openMystery(game, { seed });
      let message = card;
      for (let presses = 0; !condition().opened; presses++) {
        expect(presses).toBeLessThan(60);
        const offered = labels(message);
        let answer;
        if (offered.includes('Guess')) for (const line of puzzle.possibilities) expect(text(message)).toContain(line);
        if (offered.includes('Guess') && left().length === 1) answer = await guess(ana, right, message);
        else if (menuOf(message))
          answer = await ana.choose(
            message,
            puzzle.experiments[bestExperiment(puzzle, condition().experiments ?? [])].label,
          );
        else
          answer = await ana.click(
            message,
            offered.find((label) => label !== 'Guess'),
          );
        if (answer.modal) {
          const [{ custom_id: id, options }] = answer.modal.components.flatMap(({ component }) => component ?? []);
          answer = await ana.submit(answer, { [id]: options[0].value });
        }
        ({ message } = await answer.settled());
        expect([message.ephemeral, labels(message).length <= 5]).toEqual([false, true]);
      }
      await expect.poll(() => text(discord.messages.at(-1))).toContain(CLOSING);
      const closing = discord.messages.at(-1);
      for (const line of [right, ...(condition().experiments ?? []).map((at) => factOf(puzzle, at))])
        expect(text(closing)).toContain(line);
      const presses = await Promise.all([ana.click(closing, 'Another mystery'), ana.click(closing, 'Another mystery')]);
      expect(presses.map(({ message }) => message.ephemeral)).toEqual([false, true]);
      expect(stored().artifacts).toMatchObject([{ game }, { game, kind: 'sealed' }]);
    },
  );

  test('one experiment is free, is answered truly, and stays in view', async () => {
    const { ana, bo, card, artifact, puzzle, condition } = await openMystery(game);
    const [first, second] = puzzle.experiments;
    const result = await bo.choose(card, first.label);
    expect(text(result)).toContain(first.answers[puzzle.answer] ? `${first.yes} Yes.` : `${first.no} No.`);
    expect(menuOf(result)).toBeUndefined();
    for (const reply of [result, await ana.command('artifact show', { artifact })]) {
      expect(text(reply)).toContain(factOf(puzzle, 0));
      expect(JSON.stringify(reply.message.embeds)).not.toContain('~~');
    }
    expectRefusal(await ana.command('artifact experiment', { artifact, what: second.label }), /no experiment to spend/);
    expect(condition().experiments).toEqual([0]);
  });
});

describe('an experiment', () => {
  test('is spent once when two pick at once, or a card has fallen behind', async () => {
    const { ana, bo, card, puzzle, condition, attempt } = await openMystery();
    await attempt(ana, 11);
    await attempt(ana, 11);
    const [first, second, third] = puzzle.experiments.map(({ label }) => label);
    const picks = await Promise.all([ana.choose(card, first), bo.choose(card, second), ana.choose(card, first)]);
    expect(picks.map(({ message }) => message.ephemeral)).toEqual([false, true, true]);
    expectRefusal(picks[1], /nothing was spent/);
    expect(text(picks[1])).toContain(factOf(puzzle, 0));
    expect(condition().experiments).toEqual([0]);
    await bo.choose(picks[1].message, third);
    expect(condition().experiments).toEqual([0, 2]);
  });

  test('by command is suggested, asks about anything but a whole question, and is never made twice', async () => {
    const { ana, artifact, puzzle, condition, attempt } = await openMystery();
    await attempt(ana, 11);
    const [{ label }, ...rest] = puzzle.experiments;
    const question = await ana.command('artifact experiment', { artifact, what: label.slice(0, -3) });
    expect(condition().experiments).toBeUndefined();
    await ana.click(question.message, label);
    expectRefusal(await ana.command('artifact experiment', { artifact, what: label }), /has been tried/);
    const { choices } = await ana.autocomplete('artifact experiment', 'what', { artifact, what: '' });
    expect(choices.map(({ value }) => value)).toEqual(rest.map((each) => each.label));
    expect(condition().experiments).toEqual([0]);
  });

  test('is earned in EXP by each new circle from B to D and each accident, at one pace', async () => {
    const { gm, ana, bo, artifact, condition, dice, redefine } = await openMystery('exp');
    redefine({ tl: 10, labels: null, weapon: null, durability: 'sturdy' });
    await gm.command('gm claim');
    expectRefusal(await ana.command('aid roll', { artifact, pace: 'very-careful' }), /normal pace/);
    for (const seat of [ana, bo]) {
      await dice('6 1');
      await seat.command('aid roll', { artifact });
    }
    expect(condition()).toMatchObject({ earned: 1, milestones: ['B'] });
    await gm.command('gm set', { artifact, character: 'Ana', circle: 'E' });
    await dice('1 1');
    await ana.command('aid roll', { artifact });
    expect(condition()).toMatchObject({ earned: 2, milestones: ['B'] });
  });

  test('is what one press of Roll rolls on to, in EXP', async () => {
    const { gm, ana, artifact, condition, dice, redefine } = await openMystery('exp');
    redefine({ tl: 10, labels: null });
    await gm.command('gm claim');
    await dice('6 1  1 1  6 1  6 1  8 1');
    const { message } = await ana.command('aid roll', { artifact });
    expect(text(await ana.click(message, 'Roll'))).toContain('A run of 3 rolls: B → A → B → C');
    expect(condition()).toMatchObject({ earned: 2, milestones: ['B', 'C'] });
  });
});

describe('a guess', () => {
  test('by command asks first, and again if the evidence changes meanwhile', async () => {
    const { ana, bo, card, artifact, puzzle, right, condition } = await openMystery();
    const { choices } = await ana.autocomplete('artifact guess', 'answer', { artifact, answer: '' });
    expect(choices.map(({ value }) => value)).toEqual(puzzle.possibilities);
    const form = await bo.click(card, 'Guess');
    const question = await ana.command('artifact guess', { artifact, answer: right });
    await bo.choose(card, puzzle.experiments[0].label);
    for (const again of [
      await ana.click(question.message, 'That is my guess'),
      await bo.submit(form, { answer: right }),
    ])
      expect([again.message.ephemeral, text(again).includes(factOf(puzzle, 0))]).toEqual([true, true]);
    expect(condition().guesses).toBeUndefined();
  });

  test('that is wrong is told a fact that it does not fit, which costs no experiment', async () => {
    const { ana, puzzle, wrong, guess, condition, left } = await openMystery();
    const reply = await guess(ana, wrong);
    expect(text(reply)).toContain(`rules that out: ${factOf(puzzle, condition().experiments[0])}`);
    expect(left()).not.toContain(puzzle.possibilities.indexOf(wrong));
    expect(menuOf(reply).options).toHaveLength(puzzle.experiments.length - 1);
    expect(labels(reply)).toContain('Give up');
  });

  test('is one for each player, whatever characters they make or delete', async () => {
    const { ana, bo, card, wrong, right, guess, condition } = await openMystery();
    const secondForm = await ana.click(card, 'Guess');
    await guess(ana, wrong);
    expectRefusal(await ana.submit(secondForm, { answer: right }), /had your one guess/);
    await ana.command('character set', { name: 'Zed' });
    expectRefusal(await ana.click(card, 'Guess'), /had your one guess/);
    await ana.click((await ana.command('character delete', { name: 'Ana' })).message, 'Delete');
    expectRefusal(await ana.click(card, 'Guess'), /had your one guess/);
    expect((await bo.click(card, 'Guess')).modal).toBeDefined();
    expect(condition().guesses).toHaveLength(1);
  });

  test('that is erased with its player’s data costs nobody else theirs', async () => {
    const { ana, bo, card, wrong, guess, stored } = await openMystery();
    await guess(bo, wrong);
    await eraseData(bo);
    expect(JSON.stringify(stored())).not.toContain(`"${USERS.bo.id}"`);
    expect((await ana.click(card, 'Guess')).modal).toBeDefined();
  });

  test('that was right still ends the guessing once its player is forgotten', async () => {
    const { ana, bo, card, right, guess } = await openMystery();
    await guess(bo, right);
    await eraseData(bo);
    expectRefusal(await ana.click(card, 'Guess'), /past guessing/);
  });

  test('that is right in GURPS counts as row 15, and leaves the choice of stopping', async () => {
    const { ana, bo, card, artifact, secrets, right, guess, attempt, condition, stored } = await openMystery();
    const named = await guess(ana, right);
    expect(text(named)).toContain(secrets.truth);
    expect(JSON.parse(stored().progress[0].state)).toMatchObject({
      usedRows: [15],
      knowledge: { primary: 'penalty', truth: false },
    });
    expect(named.message.components[0].components[0]).toMatchObject({ label: 'Take it', style: 3 });
    expectRefusal(await bo.click(card, 'Guess'), /past guessing/);

    const warning = await attempt(bo, 11);
    expectRefusal(warning, /may wreck it/);
    await bo.click(warning.message, 'Roll anyway');
    expect((await attempt(bo, 11)).message.ephemeral).toBe(false);

    const question = await ana.click((await ana.command('artifact show', { artifact })).message, 'Stop here');
    expect(condition().opened).toBeUndefined();
    const closing = await ana.click(question.message, 'Stop here');
    expect(text(closing)).toMatch(/Ana named it from 0 facts, with 8 still possible.*Ana: .*can use it at −4/s);
    expectRefusal(await bo.click(closing.message, 'What it could do'), secrets.secondary[0]);
    expectRefusal(await bo.command('artifact guess', { artifact, answer: right }), /past guessing/);
  });

  test('gives the rest to a persona of the wrong class, and the last wrong one ends the game', async () => {
    for (const isRight of [true, false]) {
      const { gm, ana, artifact, secrets, right, wrong, guess, dice, redefine, condition } = await openMystery('exp');
      redefine({ class: 'veterinarian', tl: 10, labels: 'manual' });
      await gm.command('gm claim');
      await gm.command('gm set', { artifact, character: 'Ana', circle: 'D' });
      await dice('8 1');
      const identified = await ana.command('aid roll', { artifact });
      expect(text(identified)).toMatch(/class learns only its general use. A right guess gives the rest/);
      expect([text(identified).includes(secrets.truth), condition().opened]).toEqual([false, undefined]);
      expect(text(await (await guess(ana, isRight ? right : wrong)).followUp())).toContain(secrets.truth);
    }
  });
});

describe('the closing card', () => {
  test.each([0, 19])('comes by itself after row %i, and an undo of it stands', async (row) => {
    const { gm, ana, artifact, attempt, condition } = await openMystery();
    const roll = await attempt(ana, row);
    expect([labels(roll), text(await roll.followUp()).includes(CLOSING)]).toEqual([[], true]);
    await (await gm.command('gm undo', { artifact })).settled();
    expect(condition().opened).toBeUndefined();
    expect(labels(await ana.command('artifact show', { artifact }))).toEqual(['Open it']);
  });

  test('is for the finder to give up for, after a question, and marks the theories', async () => {
    const { ana, bo, card, secrets, attempt, condition } = await openMystery();
    expect(text(await attempt(ana, 10))).toContain('A theory may be wrong');
    expectRefusal(await bo.click(card, 'Give up'), /only whoever found it, or a GM, can give up/);
    const question = await ana.click(card, 'Give up');
    expect(condition().opened).toBeUndefined();
    const closing = text(await ana.click(question.message, 'Give up'));
    expect(closing).toContain('Nobody named it');
    expect(closing).toContain(`False: ${secrets['false-theories'][0]}`);
  });

  test('can be read again from the artifact’s card', async () => {
    const { ana, bo, artifact, attempt } = await openMystery();
    await (await attempt(ana, 19)).settled();
    const { message } = await bo.command('artifact show', { artifact });
    expectRefusal(await bo.click(message, 'How it ended'), /Nobody named it/);
  });

  test('keeps what it could do from a forged button', async () => {
    const { ana, card, stored } = await openMystery();
    expectRefusal(await ana.component(card, `workings:${stored().artifacts[0].id}`), /is sealed/);
  });
});

describe('a GURPS roll', () => {
  test.each([2, 6, 8])('at row %i hits no bystander when nobody is about', async (row) => {
    const { ana, attempt } = await openMystery();
    expect(text(await attempt(ana, row))).not.toMatch(/bystander/i);
  });

  test('tells the demonstration at row 15, and places the controls at row 17', async () => {
    const { ana, secrets, attempt } = await openMystery();
    const placed = text(await attempt(ana, 17));
    for (const control of secrets.controls) expect(placed).toContain(control);
    const shown = await attempt(ana, 15);
    expect(text(shown)).toContain(`> ${secrets.primary}`);
    expect(labels(shown)).not.toContain('Guess');
    expect(text(await (await ana.click(shown.message, 'Take it')).followUp())).toContain(CLOSING);
  });

  test('that shows the skill to be wrong earns nothing, and is not made again unasked', async () => {
    const { gm, ana, artifact, dice, redefine, condition } = await openMystery();
    redefine({ 'only-skills': ['Surgery'] });
    await gm.command('gm claim');
    await dice('1 1 1');
    const { message } = await ana.command('enigma try', { artifact, skill: 'Guns' });
    expect([text(message).includes('Not that skill'), condition().earned]).toEqual([true, undefined]);
    expect(labels(message)).not.toContain('Try again');
    expect((await ana.click(message, 'Pick a skill')).modal).toBeDefined();
  });
});

test('a finder with a few ordinary skills is always offered one of her own that fits', async () => {
  const { ana, db } = await openTable();
  const own = ['Guns', 'Electronics Operation', 'Mechanic', 'First Aid', 'Cooking'];
  await ana.command('character set', { skills: own.map((skill) => `${skill} 12`).join(', ') });
  for (let find = 0; find < 45; find++) await ana.command('artifact discover', { game: 'gurps' });
  for (const fields of db
    .prepare('SELECT fields FROM definitions')
    .pluck()
    .all()
    .map((json) => JSON.parse(json))) {
    const offered = own.filter((skill) => fields['suggested-skills'].includes(skill));
    expect(offered).not.toEqual([]);
    expect(fields['only-skills']).toEqual(expect.arrayContaining(offered));
  }
});

test('nobody is told that it can be used once the only one who could has been reset', async () => {
  const { gm, ana, bo, artifact, attempt } = await openMystery();
  await attempt(ana, 15);
  expect(labels(await attempt(bo, 9))).toContain('Roll anyway');
  await gm.command('gm reset', { artifact, character: 'Ana' });
  expect(labels(await bo.command('artifact show', { artifact }))).not.toContain('Stop here');
  expect(text(await bo.command('enigma try', { artifact, skill: 'Guns' }))).not.toContain('can already use');
});

test('Another mystery keeps the edition', async () => {
  const { ana, stored } = await openTable();
  const { message: card } = await ana.command('artifact discover', { game: 'exp', edition: '2026' });
  await (await ana.click((await ana.click(card, 'Give up')).message, 'Give up')).settled();
  await ana.click((await ana.click(card, 'Give up')).message, 'Another mystery');
  expect(stored().definitions.map(({ fields }) => JSON.parse(fields).edition)).toEqual(['2026', '2026']);
});
