import { expect, test } from 'vitest';
import { BOX, ROD } from '../support/artifacts.ts';
import { expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

async function guessed(definition = ROD) {
  const table = await openTable();
  await table.prepare(definition);
  const artifact = definition.name;
  const guess = await table.ana.command('artifact guess', { artifact, answer: 'A *scalpel*' });
  return { ...table, artifact, guess };
}

test.each([ROD, BOX])(
  'a guess at $name waits in the inbox, and a right one identifies it for that character',
  async (definition) => {
    const { gm, ana, bo, artifact, guess, history } = await guessed(definition);
    expect(guess.message.content).toContain(USERS.gm.id);
    expectRefusal(await ana.click(guess.message, 'Right'), /Only a GM/);
    const inbox = await gm.command('gm inbox');
    expect(text(inbox)).toContain('A *scalpel*');
    const answer = await gm.click((await gm.click(inbox.message, '1 · Right')).message, 'Post the truth');
    expect([answer.message.ephemeral, text(answer).includes(definition.truth)]).toEqual([false, true]);
    expect((await history(artifact, bo)).events).toMatchObject([{ type: 'guess' }, { type: 'verdict', right: true }]);
    expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
    expectRefusal(await gm.click(guess.message, 'Not yet'), /has been answered/);
    expectRefusal(await ana.command('artifact guess', { artifact, answer: 'A pen' }), /already knows/);
  },
);

test('not yet tells the player nothing more, and she may guess again from the card', async () => {
  const { gm, ana, artifact, guess } = await guessed();
  const answer = await gm.click(guess.message, 'Not yet');
  expect(labels(answer)).toEqual([]);
  const news = await answer.followUp();
  expect([news.content.includes(USERS.ana.id), text(news).includes(ROD.truth)]).toEqual([true, false]);
  const card = await ana.command('artifact show', { artifact });
  await ana.submit(await ana.click(card.message, 'Guess'), { answer: 'A pen' });
  expect(text(await gm.command('gm inbox'))).toMatch(/1 thing.*A pen/s);
});

test('a second guess replaces one that waits only if she agrees, and the old buttons then do nothing', async () => {
  const { gm, ana, artifact, guess } = await guessed();
  const question = await ana.command('artifact guess', { artifact, answer: 'A pen' });
  expectRefusal(question, /still waits/);
  await ana.click(question.message, 'Replace it');
  expectRefusal(await gm.click(guess.message, 'Right'), /replaced/);
});

test('a guess outlasts her rolls, and ends with a reset or her character', async () => {
  const { gm, ana, artifact } = await guessed();
  await ana.command('enigma research', { artifact, level: 14 });
  expect(text(await gm.command('gm inbox'))).toContain('scalpel');
  await gm.command('gm reset', { artifact });
  expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
  await ana.command('artifact guess', { artifact, answer: 'A pen' });
  await ana.click((await ana.command('character delete', { name: 'Ana' })).message, 'Delete');
  expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
});

test('with no GM, nobody answers a guess at a quick artifact', async () => {
  const { ana } = await openTable();
  await ana.command('aid roll', { artifact: 'Jar', int: 10 });
  expectRefusal(await ana.command('artifact guess', { artifact: 'Jar', answer: 'Jam' }), /Nobody here can answer/);
});

test('a GM posts the closing card for a prepared artifact, with the theories marked, after a question', async () => {
  const { gm, ana, artifact, stored } = await guessed();
  for (const row of [10, 14]) {
    await gm.command('gm force', { artifact, character: 'Ana', row });
    await ana.command('enigma try', { artifact, skill: 'Guns', level: 12 });
  }
  expectRefusal(await ana.command('artifact close', { artifact }), /Only a GM/);
  const question = await gm.command('artifact close', { artifact });
  expect(text(question)).not.toContain(ROD.truth);
  const closing = await gm.click(question.message, 'Post the closing card');
  expect(closing.message.ephemeral).toBe(false);
  for (const line of [ROD.truth, `True: ${ROD.clues[0]}`, `False: ${ROD['false-theories'][0]}`])
    expect(text(closing)).toContain(line);
  expect(JSON.parse(stored().artifacts[0].condition)).toEqual({ solved: true });
  expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
});
