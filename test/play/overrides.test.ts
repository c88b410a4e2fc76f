import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, openTable, text } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };

async function underWay() {
  const table = await openTable();
  await table.prepare(ROD, BOX);
  await table.dice(`${EVEN} 4 4 4  5 1`);
  const { message: rod } = await table.ana.command('enigma try', TRY);
  const { message: box } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  return { ...table, rod, box };
}

describe('/gm dice', () => {
  test('keeps faces for one character, and marks only the dice that were entered', async () => {
    const table = await underWay();
    await table.dice('8 1', 'Ana');
    expect(text(await table.bo.command('aid roll', { artifact: 'Box', int: 10 }))).not.toContain('entered');
    const entered = await table.ana.click(table.box, 'Roll');
    expect(text(entered)).toContain('d8: 8 *(entered by the GM)*');
    expect(text(await table.ana.click(entered.message, 'Roll'))).not.toContain('entered');
  });

  test('a face too big refuses the action without naming it, until the queue is cleared', async () => {
    const table = await underWay();
    await table.dice('3 3 4 77');
    const refusal = await table.ana.click(table.rod, 'Try again');
    expect(text(refusal)).toMatch(/do not fit/);
    expect(text(refusal).replace(/<@\d+>/, '')).not.toMatch(/\d/);
    await table.dice(undefined);
    expect(text(await table.ana.click(table.rod, 'Try again'))).toContain('Attempt 2');
  });

  test.each([',', ' ; , '])('refuses “%s”, and keeps the dice that wait', async (faces) => {
    const { gm, dice, rod } = await underWay();
    await dice('1 2 3');
    expectRefusal(await dice(faces), /numbers from 1 to 1000/);
    expect(text(await gm.click(rod, 'GM view'))).toContain('whoever rolls next: 1 2 3');
  });

  test('refuses what is not faces', async () => {
    expectRefusal(await (await underWay()).dice('3 four'), /numbers from 1 to 1000/);
  });
});

describe('an override', () => {
  test.each([
    ['gm set', { artifact: 'Rod', attempts: 5 }, /set the attempts to 5.*5 attempts/s],
    [
      'gm set',
      { artifact: 'Box', character: 'Ana', circle: 'D', activations: 2 },
      /At circle D · \+4 from activations/,
    ],
    ['gm set', { artifact: 'Box', performance: 0 }, /destroyed/],
    [
      'gm set',
      { artifact: 'Box', character: 'Ana', performance: 0, activations: 1 },
      /rules that it is destroyed.*Ana · Box/s,
    ],
    ['gm identify', { artifact: 'Rod', character: 'Ana' }, /Ana · Rod.*A laser scalpel/s],
    ['gm identify', { artifact: 'Box' }, /It regrows a limb.*Ana: identified it/s],
    ['gm lock', { artifact: 'Rod' }, /stopped all rolls/],
    ['gm reset', { artifact: 'Rod', character: 'Ana' }, /investigation over.$/],
    ['gm reset', { artifact: 'Rod' }, /Press My turn to start/],
    ['gm undo', {}, /took back Ana’s roll.*At Start/s],
  ])('/%s %o is answered privately and announced with a fresh card', async (path, values, shown) => {
    const done = await (await underWay()).gm.command(path, values);
    expect(done.message.ephemeral).toBe(true);
    const news = await done.followUp();
    expect(news.ephemeral).toBe(false);
    expect(text(news)).toMatch(shown);
  });

  test.each([
    ['gm force', { artifact: 'Rod', character: 'Ana', row: 20 }],
    ['gm set', { artifact: 'Box', performance: 40 }],
  ])('/%s %o is secret, and so is taking it back', async (path, values) => {
    const table = await underWay();
    const posted = () => table.discord.messages.filter(({ ephemeral }) => !ephemeral).length;
    const before = posted();
    await table.gm.command(path, values);
    await table.gm.command('gm undo');
    await table.gm.command('help');
    expect(posted()).toBe(before);
    expect((await table.ana.click(table.rod, 'Try again')).message.ephemeral).toBe(false);
  });

  test.each([
    ['gm set', { artifact: 'Rod', circle: 'B' }, /has no circle/],
    ['gm set', { artifact: 'Rod' }, /Nothing was changed/],
    ['gm force', { artifact: 'Box', character: 'Ana', row: 3 }, /played under EXP/],
  ])('/%s %o is refused', async (path, values, cause) => {
    expectRefusal(await (await underWay()).gm.command(path, values), cause);
  });

  test.each(['Rod', 'Box'])('does not identify %s for a character who already knows it', async (artifact) => {
    const table = await underWay();
    const identify = (character?) => table.gm.command('gm identify', { artifact, character });
    const { message } = await identify('Ana');
    const before = table.stored().events;
    expectRefusal(await identify('Ana'), `Ana already knows what ${artifact} is`);
    expect(table.stored().events).toEqual(before);
    expect(JSON.stringify((await table.gm.click(message, 'GM view')).message.components)).not.toContain('Identify');
    expectRefusal(await identify(), /Everyone now knows/);
  });

  test('a lock refuses rolls until it is lifted', async () => {
    const table = await underWay();
    await table.gm.command('gm lock', { artifact: 'Box' });
    expectRefusal(await table.ana.click(table.box, 'Roll'), /stopped all rolls/);
    await table.gm.command('gm lock', { artifact: 'Box', locked: false });
    expect((await table.ana.click(table.box, 'Roll')).message.ephemeral).toBe(false);
  });

  test('an unlock promises no rolls at an artifact that everyone has identified', async () => {
    const { gm, ana } = await underWay();
    await gm.command('gm identify', { artifact: 'Box' });
    await gm.command('gm lock', { artifact: 'Box' });
    const unlocked = await gm.command('gm lock', { artifact: 'Box', locked: false });
    expect((await ana.command('aid roll', { artifact: 'Box' })).message.ephemeral).toBe(true);
    expect(text(unlocked)).toBe('Box is unlocked.');
    expect(text(await unlocked.followUp())).toMatch(/^The GM carries on\./);
  });

  test('a reset frees the texts that were found', async () => {
    const table = await underWay();
    await table.gm.command('gm reset', { artifact: 'Rod' });
    await table.dice(`${EVEN} 4 4 4`);
    expect(text(await table.bo.command('enigma try', TRY))).toContain(ROD.controls[0]);
  });

  test.each([undefined, 'Dummy'])('a reset takes those texts out of the players’ history (%s)', async (character) => {
    const { gm, ana, channel, dice, history } = await openTable();
    const backstage = channel();
    await backstage.prepare(ROD);
    await backstage.gm.command('character set', { name: 'Dummy' });
    await backstage.dice(`${EVEN} 4 4 4`);
    await backstage.gm.command('enigma try', TRY);
    await backstage.gm.command('gm tell', { artifact: 'Rod', text: 'It hums.' });
    await backstage.gm.command('gm reset', { artifact: 'Rod', character });
    await gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
    const words = async (seat) => (await history('Rod', seat)).events.flatMap((event) => event.words ?? []);
    const toTheTable = character ? ['It hums.'] : [];
    expect(await words(ana)).toEqual(toTheTable);
    expect(await words(gm)).toEqual([ROD.controls[0], 'It hums.']);

    await dice(`${EVEN} 4 4 4`);
    await ana.command('enigma try', TRY);
    expect(await words(ana)).toEqual([...toTheTable, ROD.controls[0]]);
    await gm.command('gm undo');
    await gm.click((await gm.command('gm undo')).message, 'Take that back');
    expect(await words(ana)).toEqual([ROD.controls[0], 'It hums.']);
  });
});

test('what a deleted character earned stays in the players’ history', async () => {
  const { ana, bo, prepare, dice, history } = await openTable();
  await prepare(ROD);
  await dice(`${EVEN} 4 4 4  1 1 1 4 4 5`);
  for (let rolls = 0; rolls < 2; rolls++) await ana.command('enigma try', TRY);
  await ana.click((await ana.command('character delete')).message, 'Delete');
  const [control, solution] = (await history('Rod', bo)).events;
  expect(control.words).toBe(ROD.controls[0]);
  expect(solution.learnt).toContainEqual({ kind: 'truth', words: ROD.truth });
  expect(fileText(await (await bo.command('artifact history', { artifact: 'Rod' })).settled())).toContain(ROD.truth);
});

describe('undo', () => {
  test('takes back a whole run, and then the roll before it', async () => {
    const table = await underWay();
    await table.dice('5 1 6 1 8 1');
    await table.ana.click(table.box, 'Keep rolling');
    await table.gm.command('gm undo', { artifact: 'Box' });
    expect((await table.rolls('Box')).map(({ undone }) => undone)).toEqual([false, true, true, true]);
    await table.gm.command('gm undo', { artifact: 'Box' });
    expectRefusal(await table.gm.command('gm undo', { artifact: 'Box' }), /nothing left to undo/);
  });

  test('does not revive the card that was already clicked', async () => {
    const table = await underWay();
    await table.ana.click(table.box, 'Roll');
    await table.gm.command('gm undo');
    expectRefusal(await table.ana.click(table.box, 'Roll'), /Nothing was rolled/);
  });

  test('leaves edits as they are', async () => {
    const table = await underWay();
    await table.ana.click(table.box, 'Roll');
    await table.prepare({ ...BOX, truth: 'A kettle.' });
    const undone = await table.gm.click((await table.gm.command('gm undo')).message, 'Take that back');
    expect(text(await undone.followUp())).toContain('took back Ana’s roll');
    expect((await table.history('Box')).artifact.truth).toBe('A kettle.');
  });

  test('outlives a deleted character', async () => {
    const table = await underWay();
    await table.ana.click((await table.ana.command('character delete')).message, 'Delete');
    expectRefusal(await table.gm.command('gm undo'), /Took back a roll/);
  });
});

describe('GM view', () => {
  test('has the numbers and the odds of the next roll, in private', async () => {
    const table = await underWay();
    expectRefusal(
      await table.gm.click(table.rod, 'GM view'),
      /A laser scalpel.*Table: 4 \+ 4 \+ 4.*Injury.*Has had row 12/s,
    );
    expectRefusal(await table.gm.click(table.box, 'GM view'), /Next roll, at B: A 50.0% · C 50.0%/);
    expectRefusal(await table.ana.click(table.rod, 'GM view'), /Only a GM/);
  });

  test('puts its news last, beside the buttons', async () => {
    const { gm, rod } = await underWay();
    const { message } = await gm.choose((await gm.click(rod, 'GM view')).message, 'Lock');
    expect([message.content, message.embeds[0].description.split('\n').at(-1)]).toEqual([
      '',
      expect.stringContaining('locked'),
    ]);
  });

  test('overrides by button and form, and redraws itself', async () => {
    const { gm, ana, rod, rolls } = await underWay();
    const { message: view } = await gm.click(rod, 'GM view');
    expect((await gm.submit(await gm.choose(view, 'Force a row…'), { row: '13' })).type).toBe(7);
    await gm.submit(await gm.choose(view, 'Enter dice…'), { faces: '1 2 3' });
    const card = await (
      await gm.submit(await gm.choose(view, 'Set the attempts or a victim…'), { attempts: '7' })
    ).followUp();
    await ana.click(card, 'Try again');
    expect((await rolls('Rod')).at(-1)).toMatchObject({ row: 13, attempt: 8, roll: { faces: [1, 2, 3] } });

    expect(text(await gm.choose((await gm.choose(view, 'Lock')).message, 'Unlock'))).toContain('is unlocked');
    const identified = await gm.click((await gm.choose(view, 'Identify it for Ana')).message, 'Post the truth');
    expect(text(await identified.followUp())).toContain(ROD.truth);
    const whole = await gm.choose(view, 'The whole table');
    expect(text(await (await gm.choose(whole.message, 'Reset it for everyone')).followUp())).not.toContain('Ana');
  });

  test('is redrawn after the roll that its unlock lets through', async () => {
    const { gm, ana, dice, prepare } = await openTable();
    await prepare({ ...ROD, 'only-skills': undefined });
    const { message: card } = await ana.command('enigma try', TRY);
    await gm.command('gm lock', { artifact: 'Rod' });
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
    await dice(`${EVEN} 4 4 4`);
    const unlocked = await gm.choose((await gm.click(card, 'GM view')).message, 'Unlock');
    expect(text(await unlocked.followUp(1))).toContain(ROD.controls[0]);
    expect(text(unlocked)).not.toContain('Dice waiting');
    expect(text(unlocked)).toContain('Ana: 1 attempt');
  });

  test('a double click on Undo takes back one action', async () => {
    const table = await underWay();
    const { message } = await table.ana.click(table.box, 'Roll');
    const { message: view } = await table.gm.click(message, 'GM view');
    await Promise.all([table.gm.click(view, 'Undo'), table.gm.click(view, 'Undo')]);
    expect((await table.rolls('Box')).map(({ undone }) => undone)).toEqual([false, true]);
  });
});

test('/gm time announces the whole minutes that it passes', async () => {
  const { gm } = await underWay();
  expect(text(await gm.command('gm time', { hours: 0.03 }))).toContain('2 min of game time');
});

test('undo asks before it reaches past a player’s discovery', async () => {
  const { gm, bo } = await underWay();
  await bo.command('artifact discover', { game: 'exp' });
  expectRefusal(await gm.command('gm undo'), /leaves .*discoveries.*so it would take back/);
});
