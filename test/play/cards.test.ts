import { describe, expect, test, vi } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { fileText, labels, openForm, openTable, text } from '../support/table.ts';

async function atRod(changes = {}) {
  const table = await openTable();
  const { gm, ana, bo, discord } = table;
  await table.prepare({ ...ROD, ...changes });
  for (const seat of [ana, bo]) await seat.command('character set', { skills: 'Guns 10' });
  async function land(row, seat = ana, { faces = EVEN, artifact = 'Rod' } = {}) {
    await gm.command('gm force', { artifact, character: seat.place.user.name, row });
    await table.dice(faces);
    return (await seat.command('enigma try', { artifact, skill: 'Guns' })).message;
  }
  const show = async () => (await ana.command('artifact show', { artifact: 'Rod' })).message;
  const pressable = ({ id }) =>
    discord.messages
      .find((each) => each.id === id)
      .components.flatMap((row) => row.components.flatMap(({ label, disabled }) => (disabled ? [] : label)));
  return { ...table, land, show, pressable };
}

describe('a character’s card', () => {
  test('has the tip once for each player, when a good roll first does harm', async () => {
    const { ana, bo, land, prepare } = await atRod();
    await prepare({ ...ROD, name: 'Cone' });
    const cards = [
      await land(11),
      await land(4, ana, { faces: '5 5 5 1 1 1' }),
      await land(5, ana, { faces: `${EVEN} 1 1 1` }),
      await land(4, ana, { faces: `${EVEN} 1 1 1`, artifact: 'Cone' }),
      await land(4, bo, { faces: `${EVEN} 1 1 1` }),
    ];
    expect(cards.map((card) => text(card).includes('can backfire'))).toEqual([false, false, true, false, true]);
  });

  test('has My turn only once another player has had a part', async () => {
    const { bo, land } = await atRod();
    const alone = await land(11);
    expect(labels(alone)).not.toContain('My turn');
    expect(labels(await bo.click(alone, 'Try again'))).toEqual(['My turn']);
    expect(labels(await land(11, bo))).toContain('My turn');
  });

  test('has nothing for a GM once there is none', async () => {
    const { gm, ana, dice, show } = await atRod({ clues: [], 'false-theories': [] });
    await gm.command('gm force', { artifact: 'Rod', character: 'Ana', row: 10 });
    await dice(EVEN);
    const { message } = await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns' });
    expect(labels(message)).toEqual(expect.arrayContaining(['Narrate', 'GM view']));
    await gm.click((await gm.command('gm remove', { who: { user: gm.place.user.id } })).message, 'Remove');
    const card = await show();
    expect(labels(card)).toEqual(['My turn', 'Watch']);
    expect(labels(await ana.click(card, 'My turn'))).toEqual(['Try again', 'Change approach']);
  });
});

describe('the artifact’s card', () => {
  test('gives each text once, however many know it', async () => {
    const { bo, land, show } = await atRod();
    await land(19);
    await land(19, bo);
    const card = text(await show());
    expect(card.split(ROD.truth)).toHaveLength(2);
    expect(card).toContain('As above: What it is');
  });

  test('stops listing a watcher who steps away', async () => {
    const { bo, show } = await atRod();
    const { message } = await bo.click(await show(), 'Watch');
    expect(text(message)).toContain('Watching\nBo');
    const redrawn = await bo.click(message, 'Step away');
    expect([redrawn.message.id, text(redrawn).includes('Watching')]).toEqual([message.id, false]);
  });

  test('has no Guess while it is locked', async () => {
    const { gm, show } = await atRod();
    await gm.command('gm lock', { artifact: 'Rod' });
    expect(labels(await show())).toEqual(['Watch', 'GM view']);
  });

  test('shows a GM’s italics and spoilers', async () => {
    const { show } = await atRod({ description: '*Cold*, and ||ticking|| <@1>' });
    expect((await show()).embeds[0].description).toContain('*Cold*, and ||ticking|| \\<@1>');
  });
});

test('Give the next clue stays while one is unused, and GM view says which', async () => {
  const { gm, land, show } = await atRod({ 'false-theories': [] });
  const view = async () => (await gm.click(await show(), 'GM view')).message;
  await gm.click(await view(), 'Give the next clue');
  await gm.submit(await gm.click(await land(10), 'Narrate'), { words: 'A clue of the GM’s own.' });
  expect(text(await view())).toContain(`Next clue: ${ROD.clues[1]}`);
  expect(text(await gm.click(await view(), 'Give the next clue'))).toContain(ROD.clues[1]);
  expect(labels(await view())).not.toContain('Give the next clue');
});

describe('what has been answered', () => {
  test('is greyed out in the inbox, where two mishaps are told apart', async () => {
    const { gm, land, pressable } = await atRod();
    for (const row of [1, 2]) await land(row, undefined, { faces: `${EVEN} 1 1 1` });
    const { message: inbox } = await gm.command('gm inbox');
    const lines = text(inbox).match(/Narrate what it does.*/g);
    expect(lines.map((line) => line.match(/Roll (\d)/)[1])).toEqual(['2', '1']);
    const [first, ...rest] = labels(inbox);
    await gm.submit(await gm.click(inbox, first), { words: 'It stings.' });
    await vi.waitFor(() => expect(pressable(inbox)).toEqual(rest), 10_000);
  });

  test('is greyed out in a question, and in the inbox that led to it', async () => {
    const { gm, ana, pressable } = await atRod();
    await ana.command('artifact guess', { artifact: 'Rod', answer: 'A scalpel' });
    const { message: inbox } = await gm.command('gm inbox');
    const { message: question } = await gm.click(inbox, '1 · Right');
    expect(pressable(inbox)).toHaveLength(2);
    expect((await gm.click(question, 'Post the truth')).message.ephemeral).toBe(false);
    await vi.waitFor(() => expect([...pressable(question), ...pressable(inbox)]).toEqual([]), 10_000);
  });
});

test('a question comes with what was typed only if that was more than a few new words', async () => {
  const { gm } = await atRod({ description: 'A long description, which is already saved and so cannot be lost.' });
  const forms = [];
  for (let opened = 0; opened < 3; opened++) forms.push(await openForm(gm, 'Rod', 'Story'));
  await gm.submit(forms[0], { truth: 'A whisk.' });
  const short = await gm.submit(forms[1], { truth: 'A fork.' });
  expect([labels(short).includes('Save mine'), short.message.files]).toEqual([true, []]);
  const truth = 'A fork, with which its makers tuned the weather.';
  expect(fileText(await gm.submit(forms[2], { truth }))).toContain(truth);
});

test('/help says in plain text why a reader may see no card', async () => {
  const { ana } = await openTable();
  expect((await ana.command('help')).message.content).toMatch(/embeds.*Settings/);
});
