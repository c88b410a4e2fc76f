import { describe, expect, test } from 'vitest';
import { EVEN } from '../support/artifacts.ts';
import { expectRefusal, inputsOf, labels, openTable, text } from '../support/table.ts';

const ORB = { artifact: 'Orb', skill: 'Guns', level: 10 };
const HARMLESS = `${EVEN} 3 4 4`;

async function withGm() {
  const table = await openTable();
  await table.gm.command('gm claim');
  return table;
}

describe('quick play', () => {
  test('one command makes the artifact and the character, and answers in one request', async () => {
    const { ana } = await openTable();
    const roll = await ana.command('enigma try', { ...ORB, modifier: -4 });
    expect(roll).toMatchObject({ type: 4, requests: 1, message: { ephemeral: false } });
    expect(text(roll)).toMatch(/Ana · Orb.*Guns 10: \d \+ \d \+ \d.*Table: .*row \d+.*Attempt 1 · 1 min spent/s);
    expect(labels(roll)).toEqual(expect.arrayContaining(['Try again', 'Change approach']));
  });

  test('every modifier is named on the card and counted in the total', async () => {
    const table = await withGm();
    await table.ana.command('character set', { name: 'Ana', 'danger-sense': true, intuition: true });
    await table.dice('3 3 2  2 2 2');
    const roll = await table.ana.command('enigma try', {
      ...ORB,
      distance: 'tools',
      complexity: -3,
      labels: 'manual',
      modifier: 1,
    });
    expect(text(roll)).toContain(
      'Margin +2, Complexity −3, Manual +4, Modifier +1, Danger Sense +2, Intuition +4, Distance −2',
    );
    expect(text(roll)).toContain('That makes row 14, a true clue');
    expect(text(roll)).toContain('entered by the GM');
  });

  test('the next roll is one click, and remembers all but the modifier', async () => {
    const table = await withGm();
    await table.dice(`${EVEN} 6 6 6  ${EVEN} 6 6 6`);
    const first = await table.ana.command('enigma try', {
      ...ORB,
      distance: 'psi',
      complexity: 2,
      appropriate: false,
      modifier: 2,
    });
    const second = await table.ana.click(first.message, 'Try again');
    expect(second.type).toBe(4);
    expect(text(second)).toContain('Wrong skill −10, Complexity +2, Distance −1, Earlier attempts −1');
    expect((await table.rolls('Orb')).map(({ row }) => row)).toEqual([11, 8]);
  });

  test('a missing level can be entered in a form, then rolls', async () => {
    const { ana } = await openTable();
    const question = await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns' });
    const form = await ana.click(question.message, 'Enter a level');
    expect(inputsOf(form)).toEqual(['level', 'sheet']);
    expect(text(await ana.submit(form, { level: ' 12 ' }))).toContain('Guns 12');
    expectRefusal(await ana.submit(form, { level: '12' }), /already been answered/);
  });

  test('Change approach takes a new skill and distance, and asks for a level that it lacks', async () => {
    const table = await withGm();
    await table.dice(`${HARMLESS} ${EVEN} 6 6 6`);
    const first = await table.ana.command('enigma try', ORB);
    const form = await table.ana.click(first.message, 'Change approach');
    const bridge = await table.ana.submit(form, { skill: 'Surgery', distance: 'stick' });
    const roll = await table.ana.submit(await table.ana.click(bridge.message, 'Continue'), { level: '10' });
    expect(roll.message.ephemeral).toBe(false);
    expect(text(roll)).toMatch(/Surgery 10.*Distance −4/s);
  });

  test('a newcomer starts clean with My turn, and a second click rolls nothing', async () => {
    const table = await withGm();
    await table.dice(`${HARMLESS} ${HARMLESS}`);
    const { message } = await table.bo.click((await table.ana.command('enigma try', ORB)).message, 'Try again');
    const roll = await table.bo.submit(await table.bo.click(message, 'My turn'), { skill: 'Guns 10' });
    expect(text(roll)).toMatch(/Bo · Orb.*row 11.*Attempt 1/s);
    expectRefusal(await table.bo.click(message, 'My turn'), /Nothing was rolled/);
    expect(await table.rolls('Orb')).toHaveLength(2);
  });

  test('a critical success with the wrong skill spends a minute, but no attempt', async () => {
    const table = await withGm();
    await table.dice('1 1 1');
    const roll = await table.ana.command('enigma try', { ...ORB, appropriate: false });
    expect(text(roll)).toMatch(/Not that skill.*\n1 min spent/s);
    expect(await table.rolls('Orb')).toMatchObject([{ row: null, minutes: 1, damage: 0 }]);
  });

  test('a typo asks “did you mean”, and either answer carries on', async () => {
    const table = await withGm();
    await table.dice(HARMLESS);
    await table.ana.command('enigma try', { ...ORB, artifact: 'Crystal' });
    const question = await table.ana.command('enigma try', { ...ORB, artifact: 'Crsytal' });
    expectRefusal(question, /Did you mean Crystal/);
    expect(text(await table.ana.click(question.message, 'Yes'))).toContain('Attempt 2');
    const again = await table.ana.command('enigma try', { ...ORB, artifact: 'Crystals' });
    expect(text(await table.ana.click(again.message, 'No'))).toMatch(/Ana · Crystals.*Attempt 1/s);
  });

  test('“Box 2” beside “Box 1” is no typo', async () => {
    const { ana } = await openTable();
    await ana.command('enigma try', { ...ORB, artifact: 'Box 1' });
    expect(text(await ana.command('enigma try', { ...ORB, artifact: 'Box 2' }))).toContain('Ana · Box 2');
  });

  test('each speciality rolls at its own level, and the plain skill asks which', async () => {
    const table = await withGm();
    await table.ana.command('character set', { name: 'Ana', skills: 'Guns (Pistol) 14, Guns (Rifle)-11' });
    expect(text(await table.ana.command('enigma try', { artifact: 'Orb', skill: 'guns(pistol)' }))).toContain(
      'Guns (Pistol) 14',
    );
    const question = await table.ana.command('enigma try', { artifact: 'Lamp', skill: 'Guns' });
    expect(labels(question)).toEqual(['Guns (Pistol) 14', 'Guns (Rifle) 11', 'Cancel']);
    expect(text(await table.ana.click(question.message, 'Guns (Rifle)'))).toContain('Guns (Rifle) 11');
  });

  test('a 17 fails even at level 18', async () => {
    const table = await withGm();
    await table.dice('6 6 5 4 4 4');
    expect(text(await table.ana.command('enigma try', { ...ORB, level: 18 }))).toContain('missed by 1');
  });

  test('with only a used row 20 in reach, the first roll stands', async () => {
    const table = await withGm();
    await table.ana.command('enigma try', { ...ORB, modifier: 40 });
    await table.ana.click((await table.ana.command('enigma try', { ...ORB, modifier: 40 })).message, 'Carry on');
    expect((await table.rolls('Orb')).map(({ row, tableDice }) => [row, tableDice.length])).toEqual([
      [20, 1],
      [20, 1],
    ]);
  });
});

describe('bad input gets a private cause and stores nothing', () => {
  test.each([
    ['a level below 3', 'enigma try', { artifact: 'Lamp', skill: 'Guns', level: 2 }, /below 3/],
    ['an unknown character', 'enigma try', { ...ORB, character: 'Nobody' }, /no character called Nobody/],
    ['an unknown artifact', 'artifact show', { artifact: 'Lamp' }, /no artifact called Lamp.*\/artifact list/],
    ['INT out of range', 'aid roll', { artifact: 'Lamp', int: 26 }, /from 1 to 25/],
    ['the other game’s command', 'aid roll', { artifact: 'Orb', int: 10 }, /use \/enigma/],
    ['a blank name', 'enigma try', { ...ORB, artifact: ' \u200b' }, /must be a name/],
    ['a skill with no level', 'character set', { name: 'Bo', skills: 'Guns 12, Stealth' }, /entry 2 is “Stealth”/],
  ])('%s', async (_, path, values, cause) => {
    const table = await openTable();
    await table.ana.command('enigma try', ORB);
    const before = table.stored();
    expectRefusal(await table.bo.command(path, values), cause);
    expect(table.stored()).toEqual(before);
  });

  test('someone else’s card, which says how to join in', async () => {
    const table = await withGm();
    await table.dice(HARMLESS);
    const { message } = await table.ana.command('enigma try', ORB);
    const before = table.stored();
    const refusal = await table.bo.click(message, 'Try again');
    expectRefusal(refusal, /Ana’s card/);
    expect(labels(refusal)).toEqual(['My turn']);
    expect(table.stored()).toEqual(before);
    expect(text(await table.gm.click(message, 'Try again'))).toContain('Ana · Orb');
  });

  test('a destroyed artifact', async () => {
    const table = await openTable();
    const end = await table.ana.command('enigma try', { ...ORB, modifier: -40 });
    expect(labels(end)).toEqual([]);
    const before = table.stored();
    expectRefusal(await table.bo.command('enigma try', ORB), /Orb is destroyed/);
    expect(table.stored()).toEqual(before);
  });
});

describe('nothing rolls twice', () => {
  test('three clicks at once store one roll, and the late ones get the current card', async () => {
    const table = await withGm();
    await table.dice(`${HARMLESS} ${EVEN} 6 6 2`);
    const { message } = await table.ana.command('enigma try', ORB);
    const clicks = await Promise.all([1, 2, 3].map(() => table.ana.click(message, 'Try again')));
    expect(clicks.map((click) => click.message.ephemeral)).toEqual([false, true, true]);
    expect(await table.rolls('Orb')).toHaveLength(2);
    expect(text(await table.ana.click(clicks[2].message, 'Try again'))).toContain('Attempt 3');
  });

  test.each([
    ['enigma try', ORB],
    ['aid roll', { artifact: 'Box', int: 10 }],
    ['gm time', { hours: 5 }],
    ['artifact library', {}],
    ['gm undo', {}],
  ])('/%s delivered twice is done once', async (path, values) => {
    const table = await withGm();
    await table.ana.command('aid roll', { artifact: 'Lamp', int: 10 });
    await table.bo.command('aid roll', { artifact: 'Lamp', int: 10 });
    const exchange = await table.gm.command(path, values);
    const before = table.stored();
    await table.discord.replay(exchange);
    expect(table.stored()).toEqual(before);
  });

  test('one player’s roll does not outdate another’s card', async () => {
    const table = await withGm();
    await table.dice(`${HARMLESS} ${HARMLESS}`);
    const { message } = await table.ana.command('enigma try', ORB);
    await table.bo.command('enigma try', ORB);
    expect(text(await table.ana.click(message, 'Try again'))).toContain('Attempt 2');
  });
});

test('a question that led to a form and a roll cannot be answered again', async () => {
  const { ana, bo } = await openTable();
  await bo.command('enigma try', { ...ORB, modifier: 20 });
  const { message: question } = await ana.command('enigma try', { artifact: 'Orbs', skill: 'Surgery' });
  await ana.submit(await ana.click(question, 'Yes'), { level: '12' });
  expectRefusal(await ana.click(question, 'Yes'), /already been answered/);
});

test.each([
  ['intuition', { skills: 'Guns, Traps' }],
  ['gadgeteer', { level: 12 }],
])('entered dice are marked on /enigma %s too', async (command, options) => {
  const { gm, ana, dice } = await openTable();
  await gm.command('gm claim');
  await ana.command('character set', { intuition: true, gadgeteer: 'yes' });
  await dice('3 3 3');
  expect(text(await ana.command(`enigma ${command}`, { artifact: 'Orb', ...options }))).toContain('entered by the GM');
});
