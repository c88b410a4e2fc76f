import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { gcsSheet } from '../support/sheets.ts';
import { expectRefusal, fileText, labels, openForm, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };

async function afterARoll() {
  const table = await openTable();
  await table.prepare(ROD, { ...BOX, revealed: false });
  await table.dice(`${EVEN} 4 4 4`);
  const { message: card } = await table.ana.command('enigma try', TRY);
  const undone = async () => (await table.rolls('Rod')).map((roll) => roll.undone);
  return { ...table, card, undone };
}

describe('undo', () => {
  test('takes back entered dice, and leaves the roll before them', async () => {
    const { gm, ana, dice, card, undone } = await afterARoll();
    await dice('1 1 1');
    expectRefusal(await gm.command('gm undo'), /Took back the dice 1 1 1/);
    expect(await undone()).toEqual([false]);
    expect(text(await ana.click(card, 'Try again'))).not.toContain('entered');
  });

  test('takes back dice that were just restored, and not a roll made while they were gone', async () => {
    const { gm, ana, dice, card, undone } = await afterARoll();
    await dice('1 1 1');
    await gm.command('gm undo');
    await ana.click(card, 'Try again');
    expectRefusal(await gm.command('gm redo'), /Restored the dice 1 1 1/);
    expectRefusal(await gm.command('gm undo'), /Took back the dice 1 1 1/);
    expect(await undone()).toEqual([false, false]);
  });

  test('uncovers the dice that were written over or cleared, and redo covers them again', async () => {
    const { gm, dice, card } = await afterARoll();
    const waiting = async () => /Dice waiting.*: (.*)/.exec(text(await gm.click(card, 'GM view')))?.[1];
    for (const faces of ['1 2', '3 4', undefined]) await dice(faces);
    const seen = [await waiting()];
    for (const command of ['undo', 'undo', 'redo', 'redo']) {
      await gm.command(`gm ${command}`);
      seen.push(await waiting());
    }
    expect(seen).toEqual([undefined, '3 4', '1 2', '3 4', undefined]);
  });

  test.each([
    ['an edit', async ({ gm }) => gm.submit(await openForm(gm, 'Rod', 'Story'), { truth: 'A whisk.' })],
    ['an import', (table) => table.prepare({ ...ROD, truth: 'A whisk.' })],
    ['Reveal', ({ gm }) => gm.command('artifact reveal', { artifact: 'Box' })],
    ['a new artifact', ({ gm }) => gm.command('artifact create', { name: 'Jar', game: 'exp' })],
    ['a sheet of their own', ({ gm, upload }) => upload(gm, 'character import', gcsSheet({ name: 'Porter' }))],
    ['the clearing of no dice', ({ dice }) => dice(undefined)],
    ['a setting', ({ gm }) => gm.command('gm settings', { 'quick-play': false })],
  ])('asks before it reaches past %s, naming the roll', async (_, act) => {
    const table = await afterARoll();
    await act(table);
    const question = await table.gm.command('gm undo');
    expectRefusal(question, /would take back Ana’s attempt at Rod/);
    expect(await table.undone()).toEqual([false]);
    await table.gm.click(question.message, 'Take that back');
    expect(await table.undone()).toEqual([true]);
  });

  test('takes back the roll that an unlock let through, and then the unlock, naming each', async () => {
    const { gm, ana, prepare, dice, history } = await openTable();
    await prepare({ ...ROD, 'only-skills': undefined });
    const { message: card } = await ana.command('enigma try', TRY);
    await gm.command('gm lock', { artifact: 'Rod' });
    await gm.click(card, 'Fits');
    await dice(`${EVEN} 4 4 4`);
    await gm.command('gm lock', { artifact: 'Rod', locked: false });
    const state = async () => {
      const { artifact, events } = await history('Rod');
      return { locked: artifact.locked, rolled: !events.at(-1).undone };
    };

    const question = await gm.command('gm undo');
    expectRefusal(question, /newest first.*would take back a delayed roll for Ana at Rod/);
    const undone = await gm.click(question.message, 'Take that back');
    expect(text(await undone.followUp())).toMatch(/took back a delayed roll for Ana.*Waiting for the GM/s);
    expect(await state()).toEqual({ locked: false, rolled: false });
    expectRefusal(await gm.command('gm undo'), /Took back an unlock at Rod/);
    expect(await state()).toEqual({ locked: true, rolled: false });
    expectRefusal(await gm.command('gm redo'), /Restored an unlock/);
    expectRefusal(await gm.command('gm redo'), /Restored a delayed roll/);
    expect(await state()).toEqual({ locked: false, rolled: true });
  });

  test('takes back game time, in public, and redo passes it again', async () => {
    const { gm, ana, dice } = await openTable();
    await gm.command('gm claim');
    await dice('6 1');
    await ana.command('aid roll', { artifact: 'Jar', int: 10 });
    const place = async () => /Ana: at (circle B|Start)/.exec(text(await gm.command('artifact list')))[1];
    await gm.command('gm time', { hours: 48 });
    expect(await place()).toBe('Start');
    const undone = await gm.command('gm undo', { artifact: 'Jar' });
    expect(text(await undone.followUp())).toContain('took back 48 h of game time');
    expect(await place()).toBe('circle B');
    await gm.click(undone.message, 'Redo');
    expect(await place()).toBe('Start');
  });

  test('at a named artifact takes back the dice that were entered since its last roll', async () => {
    const { gm, dice, undone } = await afterARoll();
    await dice('1 1 1');
    expectRefusal(await gm.command('gm undo', { artifact: 'Rod' }), /Took back the dice 1 1 1/);
    expect(await undone()).toEqual([false]);
  });

  test('asks nothing after a question that was cancelled, or a look', async () => {
    const { gm, undone } = await afterARoll();
    await gm.click((await gm.command('artifact delete', { artifact: 'Rod' })).message, 'Cancel');
    await gm.command('artifact edit', { artifact: 'Rod' });
    await gm.command('gm inbox');
    await gm.command('gm undo');
    expect(await undone()).toEqual([true]);
  });

  test('of a forced roll says that the row is still forced', async () => {
    const { gm, ana, card } = await afterARoll();
    await gm.command('gm force', { artifact: 'Rod', character: 'Ana', row: 0 });
    await ana.click(card, 'Try again');
    const answer = await gm.command('gm undo');
    expectRefusal(answer, /Row 0 is still forced/);
    expect(text(await answer.followUp())).not.toMatch(/forced/);
    expectRefusal(await gm.command('gm undo'), /a forced row for Ana.*fixed at row 0/s);
  });

  test.each([
    ['gm set', { artifact: 'Rod', character: 'Ana', attempts: 3 }, 'the attempts to 3'],
    ['gm set', { artifact: 'Box', performance: 40 }, 'Performance is now 40%'],
    ['gm rule', { artifact: 'Rod', skill: 'Cooking', fits: false }, 'Cooking does not fit'],
  ])('of /%s says which values it took', async (command, values, told) => {
    const { gm } = await afterARoll();
    await gm.command(command, values);
    expectRefusal(await gm.command('gm undo'), new RegExp(told));
  });

  test('asks after the act that made them GM, too', async () => {
    const { gm, ana } = await openTable();
    await ana.command('enigma try', { artifact: 'Lamp', skill: 'Guns', level: 10 });
    await gm.click((await gm.command('gm settings', { 'quick-play': false })).message, "I'm the GM");
    expectRefusal(await gm.command('gm undo'), /would take back Ana’s attempt/);
  });

  test('asks again if there has been another roll since it asked', async () => {
    const { gm, ana, card, dice, undone } = await afterARoll();
    await gm.command('gm settings', { 'quick-play': false });
    const question = await gm.command('gm undo');
    await dice(`${EVEN} 3 4 4`);
    await ana.click(card, 'Try again');
    expectRefusal(await gm.click(question.message, 'Take that back'), /Play has moved on/);
    expect(await undone()).toEqual([false, false]);
  });

  test('a button takes back only what it names, however the second click arrives', async () => {
    const { gm, ana, card, discord, undone } = await afterARoll();
    await ana.click(card, 'Try again');
    const { message: view } = await gm.click(card, 'GM view');
    await gm.click(view, 'Undo');
    expectRefusal(
      await gm.click(
        discord.messages.find(({ id }) => id === view.id),
        'Undo',
      ),
      /did nothing/,
    );
    expect(await undone()).toEqual([false, true]);
  });

  test.each([
    ['gm reset', 'a reset'],
    ['gm identify', 'an identification'],
  ])('does not pass off /%s for everyone as one character’s', async (command, title) => {
    const { gm, ana, prepare } = await openTable();
    await prepare({ name: 'Rod', game: 'gurps' });
    await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
    for (const character of [undefined, 'Ana']) {
      await gm.command(command, { artifact: 'Rod', character });
      const undone = await gm.command('gm undo');
      const what = `${title} for ${character ?? 'everyone'}`;
      expect(text(undone)).toContain(what);
      expect(text(await undone.followUp())).toContain(what);
    }
  });

  test('the button says whose roll it is, in anyone’s GM view', async () => {
    const { gm, bo, card, dice } = await afterARoll();
    await gm.command('gm force', { artifact: 'Rod', character: 'Ana', row: 20 });
    expect(labels(await gm.click(card, 'GM view'))).toContain('Undo a forced row for Ana');
    await dice(`${EVEN} 3 4 4`);
    await bo.command('enigma try', TRY);
    expect(labels(await gm.click(card, 'GM view'))).toContain('Undo Bo’s attempt');
  });

  test('goes by the order of play, when the clock has gone back an hour', async () => {
    const { gm, ana, undone } = await afterARoll();
    const now = Date.now;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() - 3_600_000);
    onTestFinished(() => clock.mockRestore());
    await ana.command('aid roll', { artifact: 'Jar', int: 10 });
    expectRefusal(await gm.command('gm undo'), /Ana’s roll at Jar/);
    expect(await undone()).toEqual([false]);
  });
});

describe('redo', () => {
  test('restores the roll with its dice and its finding, by command or by button, once', async () => {
    const { gm, history } = await afterARoll();
    const before = await history('Rod');
    const { message: answer } = await gm.command('gm undo');
    expect(text(await (await gm.click(answer, 'Redo')).followUp())).toMatch(/restored Ana’s attempt.*A turning ring/s);
    expectRefusal(await gm.click(answer, 'Redo'), /did nothing/);
    await gm.command('gm undo');
    await gm.command('gm redo');
    expect(await history('Rod')).toEqual(before);
  });

  test('does not restore half of a clearing, once a roll has drawn on the dice that it cleared', async () => {
    const { gm, ana, card, dice } = await afterARoll();
    await dice(`${EVEN} 4 4 4 6 6`, 'Ana');
    await dice('2 2');
    await dice(undefined);
    await gm.command('gm undo');
    await ana.click(card, 'Try again');
    expectRefusal(await gm.command('gm redo'), /nothing to redo/);
    expect(text(await gm.click(card, 'GM view'))).toMatch(/whoever rolls next: 2 2.*Ana: 6 6/s);
  });

  test('lasts until something new happens at that artifact, and no other', async () => {
    const { gm, ana, bo, undone } = await afterARoll();
    await gm.command('gm undo');
    await bo.command('aid roll', { artifact: 'Jar', int: 10 });
    expectRefusal(await gm.command('gm redo'), /Restored Ana’s attempt at Rod/);
    await gm.command('gm undo');
    await ana.command('enigma try', TRY);
    expectRefusal(await gm.command('gm redo'), /nothing to redo/);
    expect(await undone()).toEqual([true, false]);
  });
});

test('dice for two characters both wait, and GM view says whose they are', async () => {
  const { gm, ana, bo, card, dice } = await afterARoll();
  await bo.command('character set', { name: 'Bo' });
  await dice('1 2 3', 'Ana');
  await dice('4 4 2', 'Bo');
  const view = text(await gm.click(card, 'GM view'));
  for (const line of ['for Ana: 1 2 3', 'for Bo: 4 4 2']) expect(view).toContain(line);
  expect(text(await bo.command('enigma try', TRY))).toContain('4 + 4 + 2');
  expect(text(await ana.click(card, 'Try again'))).toContain('1 + 2 + 3');
});

test('clearing one character’s dice does not claim to clear those for whoever rolls next', async () => {
  const { ana, card, dice } = await afterARoll();
  await dice('1 2 3');
  expectRefusal(await dice(undefined, 'Ana'), /whoever rolls next still wait/);
  expect(text(await ana.click(card, 'Try again'))).toContain('1 + 2 + 3');
});

test('on a hidden artifact, an identification does not claim to have told anyone', async () => {
  const { gm } = await afterARoll();
  const { message: view } = await gm.click((await gm.command('gm lock', { artifact: 'Box' })).message, 'GM view');
  const question = await gm.choose(view, 'Identify it for everyone');
  expectRefusal(question, /once it is revealed/);
  expectRefusal(await gm.click(question.message, 'Post the truth'), /will know what Box is once it is revealed/);
});

test('dice for whoever rolls next do not claim to come before a character’s own', async () => {
  const { ana, card, dice } = await afterARoll();
  await dice('1 2 3', 'Ana');
  expectRefusal(await dice('4 4 4'), /unless the roller has dice of their own/);
  expect(text(await ana.click(card, 'Try again'))).toContain('1 + 2 + 3');
});

test('an action stores only what it changed, however many rulings there are', async () => {
  const { gm, db, prepare } = await openTable();
  await prepare({ ...ROD, 'only-skills': undefined });
  for (let skill = 0; skill < 40; skill++)
    await gm.command('gm rule', { artifact: 'Rod', skill: `Guns (No. ${skill})`, fits: true });
  await gm.command('gm lock', { artifact: 'Rod' });
  const sizes = db.prepare('SELECT length(restore) FROM actions WHERE number > 10').pluck().all();
  expect(sizes).toHaveLength(31);
  expect(Math.max(...sizes)).toBeLessThan(200);
});

describe('Put back', () => {
  const BARE = 'name: Rod\ngame: gurps\ncomplexity: 2';

  test('an import lists what changed and what went, and all of it comes back', async () => {
    const { gm, upload, history } = await afterARoll();
    const before = await history('Rod');
    const answer = await upload(gm, 'artifact import', BARE);
    expectRefusal(answer, /Changed: Complexity\. Removed: Description, Truth, .*Only these skills fit/);
    expectRefusal(await gm.click(answer.message, 'Put back'), /Put back\..*Removed: Complexity/s);
    expectRefusal(await gm.click(answer.message, 'Put back'), /already been put back/);
    expect(await history('Rod')).toEqual(before);
  });

  const write = async (gm, truth) => gm.submit(await openForm(gm, 'Rod', 'Story'), { truth });
  const versionsOn = ({ message }) => message.components.at(-1).components[0].options.map(({ label }) => label);

  test('is on the answer to an edit, and what it replaces can be restored in turn', async () => {
    const { gm, history } = await afterARoll();
    const answer = await write(gm, 'A whisk.');
    await write(gm, 'A fork.');
    const panel = await gm.click(answer.message, 'Put back');
    expect((await history('Rod')).artifact.truth).toBe(ROD.truth);
    expect(versionsOn(panel)).toEqual(['1 back · Truth: A fork.', '2 back · Truth: A whisk.']);
    await gm.choose(panel.message, '1 back · Truth: A fork.');
    expect((await history('Rod')).artifact.truth).toBe('A fork.');
  });

  test('the panel keeps ten different versions, and restoring any pushes none out', async () => {
    const { gm, history } = await afterARoll();
    let panel;
    for (const truth of 'abcdefghijkjk') panel = await write(gm, truth);
    const kept = async () => [(await history('Rod')).artifact.truth, ...versionsOn(panel).map((label) => label.at(-1))];
    for (const at of [9, 0, 0, 4, 9]) {
      panel = await gm.choose(panel.message, versionsOn(panel)[at]);
      expect((await kept()).sort().join('')).toBe('abcdefghijk');
    }
  });

  test('says that what an import added stays', async () => {
    const { gm, upload, history } = await afterARoll();
    const answer = await upload(gm, 'artifact import', '- {name: Rod, game: gurps}\n- {name: Jar, game: exp}');
    for (const card of [answer, await gm.click(answer.message, 'Put back')])
      expectRefusal(card, /leaves any artifact that an import added/);
    expect((await history('Jar')).artifact.name).toBe('Jar');
  });

  test('one press restores every artifact of an import', async () => {
    const { gm, upload, history } = await afterARoll();
    const answer = await upload(gm, 'artifact import', '- {name: Rod, game: gurps}\n- {name: Box, game: exp}');
    expectRefusal(await gm.click(answer.message, 'Put back'), /Put back 2 artifacts/);
    expect([(await history('Rod')).artifact.truth, (await history('Box')).artifact.truth]).toEqual([
      ROD.truth,
      BOX.truth,
    ]);
  });
});

test('an import never changes who can see an artifact', async () => {
  const { gm, ana, upload } = await afterARoll();
  const file = fileText(await (await gm.command('artifact export')).settled());
  await openForm(gm, 'Rod', 'Hide');
  await upload(gm, 'artifact import', file.replace('revealed: false', 'revealed: true'));
  expect(text(await ana.command('artifact list'))).toContain('no artifacts');
});

describe('a form', () => {
  test('saves only what was changed, so two GMs keep each other’s words', async () => {
    const { gm, cy, history } = await afterARoll();
    await gm.command('gm add', { who: { user: USERS.cy.id } });
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(cy, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.', name: 'Wand' });
    expectRefusal(await cy.submit(second, { description: 'Warm.' }), /\nChanged: Description\./);
    expect((await history('Wand')).artifact).toMatchObject({ truth: 'A whisk.', description: 'Warm.' });
  });

  test('asks before it replaces what another GM saved while it was open', async () => {
    const { gm, cy, history } = await afterARoll();
    await gm.command('gm add', { who: { user: USERS.cy.id } });
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(cy, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.' });
    const question = await cy.submit(second, { truth: 'A fork.', description: 'Warm.' });
    expectRefusal(question, /changed since your form was opened: Truth/);
    expect((await history('Rod')).artifact.truth).toBe('A whisk.');
    await cy.click(question.message, 'Save mine');
    expect((await history('Rod')).artifact).toMatchObject({ truth: 'A fork.', description: 'Warm.' });
  });

  test('that was overtaken is still handed back when its name is taken, and asks nothing if it agrees', async () => {
    const { gm } = await afterARoll();
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(gm, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.' });
    const refusal = await gm.submit(second, { name: 'Box', truth: 'A whisk.', description: 'Warm.' });
    const saved = await gm.submit(await gm.click(refusal.message, 'Back to the form'), { name: 'Rod' });
    expectRefusal(saved, /Changed: Description\./);
  });

  test.each([
    ['untouched', {}, []],
    ['with a skill added', { 'only-skills': 'Sword, Two-Handed\nGuns' }, ['Guns']],
  ])('%s keeps a skill that has a comma', async (_, answers, added) => {
    const { gm, prepare, history } = await openTable();
    await prepare({ ...ROD, 'only-skills': ['Sword, Two-Handed'] });
    await gm.submit(await openForm(gm, 'Rod', 'Difficulty'), answers);
    expect((await history('Rod')).artifact['only-skills']).toEqual(['Sword, Two-Handed', ...added]);
  });

  test.each([
    ['Build', ({ gm }) => openForm(gm, 'Rod', 'Build'), 'gm', { tl: '30', invention: 'amazing' }],
    [
      'an approach',
      ({ ana, card }) => ana.click(card, 'Change approach'),
      'ana',
      { skill: 'Surgery 2', distance: 'tools' },
    ],
  ])('that is refused (%s) reopens as it was typed', async (_, open, who, typed) => {
    const table = await afterARoll();
    const refusal = await table[who].submit(await open(table), typed);
    const { modal } = await table[who].click(refusal.message, 'Back to the form');
    const shown = modal.components
      .flatMap(({ component }) => component ?? [])
      .map(({ custom_id, value, options }) => [custom_id, value ?? options?.find((each) => each.default)?.value]);
    expect(Object.fromEntries(shown)).toMatchObject(typed);
  });

  test('that is corrected still saves every input that was changed', async () => {
    const { gm, history } = await afterARoll();
    const refusal = await gm.submit(await openForm(gm, 'Rod', 'Build'), { tl: '30', invention: 'amazing' });
    await gm.submit(await gm.click(refusal.message, 'Back to the form'), { tl: '12' });
    expect((await history('Rod')).artifact).toMatchObject({ tl: 12, invention: 'amazing' });
  });

  test('that is refused after a question also reopens as it was typed, and asks again', async () => {
    const { gm, history } = await afterARoll();
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(gm, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.' });
    const question = await gm.submit(second, { name: 'Spoon', truth: 'A fork.' });
    await gm.command('artifact create', { name: 'Spoon', game: 'exp' });
    const refusal = await gm.click(question.message, 'Save mine');
    const again = await gm.submit(await gm.click(refusal.message, 'Back to the form'), { name: 'Wand' });
    await gm.click(again.message, 'Save mine');
    expect((await history('Wand')).artifact.truth).toBe('A fork.');
  });

  test.each([
    ['is cancelled', 'Cancel', /Cancelled/, async () => {}],
    [
      'outlasts a move',
      'Save mine',
      /no longer here/,
      ({ channel }) => channel().gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true }),
    ],
  ])('whose question %s leaves its author what was typed', async (_, label, answer, meanwhile) => {
    const table = await afterARoll();
    const { gm, discord } = table;
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(gm, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.' });
    const { message } = await gm.submit(second, { truth: 'A fork, with which its makers tuned the weather.' });
    await meanwhile(table);
    expectRefusal(await gm.click(message, label), answer);
    expect(fileText(discord.messages.find(({ id }) => id === message.id))).toContain('truth:\nA fork, with');
  });

  test('that is saved after a question leaves no file behind', async () => {
    const { gm } = await afterARoll();
    const [first, second] = [await openForm(gm, 'Rod', 'Story'), await openForm(gm, 'Rod', 'Story')];
    await gm.submit(first, { truth: 'A whisk.' });
    const { message } = await gm.submit(second, { truth: 'A fork.' });
    expect(await gm.click(message, 'Save mine')).toMatchObject({ type: 7, message: { files: [] } });
  });

  test('from a card that has gone stale hands back what was typed, but no menu’s choice', async () => {
    const { ana, card } = await afterARoll();
    const [typed, chosen] = [await ana.click(card, 'Change approach'), await ana.click(card, 'Change approach')];
    await ana.click(card, 'Try again');
    const answer = await ana.submit(typed, { skill: 'Surgery', distance: 'stick' });
    expectRefusal(answer, /Here is the current card.*What you typed is attached/s);
    expect(fileText(answer)).toBe('skill:\nSurgery\n');
    expect((await ana.submit(chosen, { distance: 'stick' })).message.files).toEqual([]);
  });

  test('that is answered by a lost result hands back what was typed in private', async () => {
    const { ana, card, discord, log } = await afterARoll();
    const form = await ana.click(card, 'Change approach');
    discord.failNext('expired');
    await ana.click(card, 'Try again');
    await vi.waitUntil(() => log.some(({ level }) => level === 40), { timeout: 10_000 });
    const answer = await ana.submit(form, { skill: 'Surgery' });
    expect(answer.message).toMatchObject({ ephemeral: false, files: [] });
    const followUp = await answer.followUp();
    expect([followUp.ephemeral, fileText(followUp)]).toEqual([true, 'skill:\nSurgery\n']);
  });

  test('for a level is about the artifact that it was opened on, though that is renamed', async () => {
    const { gm, bo, stored, rolls } = await afterARoll();
    const form = await bo.command('enigma try', { artifact: 'Rod', skill: 'Surgery' });
    await gm.submit(await openForm(gm, 'Rod', 'Story'), { name: 'Wand' });
    await bo.submit(form, { level: '12' });
    expect(await rolls('Wand')).toHaveLength(2);
    expect(stored().artifacts).toHaveLength(2);
  });

  test('that writes a text which a player is owed posts it to her', async () => {
    const { gm, prepare } = await afterARoll();
    await prepare({ ...ROD, truth: undefined });
    await gm.command('gm identify', { artifact: 'Rod', character: 'Ana' });
    const card = await (await gm.submit(await openForm(gm, 'Rod', 'Story'), { truth: 'A whisk.' })).followUp();
    expect(card.ephemeral).toBe(false);
    expect(text(card)).toMatch(new RegExp(`<@${USERS.ana.id}>.*What it is: A whisk`, 's'));
  });

  test('that is open goes with its artifact', async () => {
    const { gm, stored } = await afterARoll();
    await openForm(gm, 'Rod', 'Story');
    await gm.submit(await openForm(gm, 'Rod', 'Story'), { truth: 'A whisk.' });
    await gm.click((await gm.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
    expect(JSON.stringify(stored())).not.toMatch(/scalpel|whisk/);
  });
});

test('a forced row can be cleared by itself, under a later roll', async () => {
  const { gm, bo, card, dice, undone } = await afterARoll();
  await gm.command('gm force', { artifact: 'Rod', character: 'Ana', row: 20 });
  await dice(`${EVEN} 3 4 4`);
  await bo.command('enigma try', TRY);
  const cleared = await gm.choose((await gm.click(card, 'GM view')).message, 'Clear the forced row');
  expect(text(cleared)).not.toContain('fixed at');
  expect(await undone()).toEqual([false, false]);
  expectRefusal(await gm.command('gm force', { artifact: 'Rod', character: 'Ana' }), /no forced row to clear/);
});

test('a question can be cancelled, and then cannot be answered', async () => {
  const { gm, stored } = await afterARoll();
  const before = stored().artifacts;
  const { message } = await gm.command('artifact delete', { artifact: 'Rod' });
  expect(await gm.click(message, 'Cancel')).toMatchObject({ type: 7, message: { components: [] } });
  expectRefusal(await gm.click(message, 'Delete'), /already been answered/);
  expect(stored().artifacts).toEqual(before);
});

describe('a question that has led to another', () => {
  async function askedTwice() {
    const table = await openTable();
    const { message: first } = await table.ana.command('enigma try', { artifact: 'Orb', skill: 'Physcs' });
    const [one, other] = await Promise.all([table.ana.click(first, 'Yes'), table.ana.click(first, 'Yes')]);
    return { ...table, first, one: one.message, other: other.message };
  }

  test('rolls once, though a double click put the second twice', async () => {
    const { ana, one, other, stored } = await askedTwice();
    expect(text(await ana.click(one, 'Roll at default'))).toContain('Attempt 1');
    expectRefusal(await ana.click(other, 'Roll at default'), /already been answered/);
    expect(stored().actions).toHaveLength(1);
  });

  test('is cancelled together with it', async () => {
    const { ana, first, one } = await askedTwice();
    await ana.click(first, 'Cancel');
    expectRefusal(await ana.click(one, 'Roll at default'), /already been answered/);
  });
});

describe('an override tells the truth', () => {
  test('a reset for one says why it cannot follow an identification for all', async () => {
    const { gm } = await afterARoll();
    await gm.command('gm identify', { artifact: 'Rod' });
    expectRefusal(await gm.command('gm reset', { artifact: 'Rod', character: 'Ana' }), /identified for everyone/);
  });

  test('a reset does not add someone who never tried', async () => {
    const { gm, bo } = await afterARoll();
    await bo.command('character set', { name: 'Bo' });
    expectRefusal(await gm.command('gm reset', { artifact: 'Rod', character: 'Bo' }), /Bo has not tried Rod/);
    await gm.command('gm force', { artifact: 'Rod', character: 'Bo', row: 3 });
    await gm.command('gm reset', { artifact: 'Rod', character: 'Bo' });
    expect(text(await gm.command('artifact show', { artifact: 'Rod' }))).not.toContain('Bo');
  });

  test('a quick artifact’s new performance gets a card', async () => {
    const { gm, ana } = await afterARoll();
    await ana.command('aid roll', { artifact: 'Jar', int: 10 });
    expect(text(await (await gm.command('gm set', { artifact: 'Jar', performance: 40 })).followUp())).toContain(
      'Performance 40%',
    );
  });
});

test('undo does not call a ruling one for the bystander whom its roll hit', async () => {
  const { gm, ana, bo, prepare, dice } = await openTable();
  await prepare({ ...ROD, 'only-skills': undefined });
  await bo.command('enigma try', { artifact: 'Rod', skill: 'Surgery', level: 10 });
  const waiting = await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 10 });
  await dice(`${EVEN} 1 1 2  3 3`);
  expect(text(await gm.click(waiting.message, 'Fits'))).toContain('Bo takes 6 damage');
  expect(text(await gm.command('gm undo'))).toBe('Took back a ruling for Ana at Rod.\n“Guns fits.”');
});
