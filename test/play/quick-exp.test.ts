import { describe, expect, test } from 'vitest';
import { expectRefusal, inputsOf, labels, openTable, text } from '../support/table.ts';

const BOX = { artifact: 'Box', int: 10 };

async function started(faces, values = {}) {
  const table = await openTable();
  await table.gm.command('gm claim');
  await table.dice(faces);
  const first = await table.ana.command('aid roll', { ...BOX, ...values });
  return { ...table, first, card: first.message };
}

const path = async (table) => (await table.rolls('Box')).map(({ to }) => to).join(' ');

describe('the flowchart card', () => {
  test('names every adjustment, and lights the arrow that was taken', async () => {
    const values = {
      int: 16,
      class: 'mechanic',
      'skill-bonus': 2,
      pace: 'careful',
      labels: 'good',
      tl: 15,
      modifier: -1,
    };
    const { first, card } = await started('4 7', values);
    expect(text(first)).toContain('At A, d10: 4');
    expect(text(first)).toContain('total 7, in 7 min');
    expect(text(first)).toContain('INT +3, Skill +2, Labels +2, Tech level −3, Modifier −1');
    expect(card.files).toMatchObject([
      { name: 'chart-a-to-b.png', description: expect.stringContaining('from A to B') },
    ]);
    expect(card.embeds[0].image).toBeDefined();
  });

  test('a step redraws its card, with the trail and one picture', async () => {
    const { ana, card } = await started('5 1  6 1');
    const step = await ana.click(card, 'Roll');
    expect(step).toMatchObject({
      type: 7,
      requests: 1,
      message: { id: card.id, files: [{ name: 'chart-b-to-c.png' }] },
    });
    expect(text(step)).toContain('The last 2 rolls: A → B → C');
  });

  test('an endpoint posts a new card, which the next step leaves standing', async () => {
    const { ana, card } = await started('1 1  1 1  5 1');
    const activated = await ana.click(card, 'Roll');
    expect(activated.type).toBe(4);
    const next = await ana.click(activated.message, 'Roll');
    expect(next.type).toBe(4);
    expect(text(next)).toContain('Activations +2');
  });

  test('a step on a card over 15 minutes old posts a new card', async () => {
    const { ana, card, discord } = await started('5 1  6 1');
    discord.age(card, 16 * 60 * 1000);
    expect((await ana.click(card, 'Roll')).type).toBe(4);
  });

  test('a step from a private copy of the card is still public', async () => {
    const { ana, card } = await started('5 1  6 1  7 1');
    await ana.click(card, 'Roll');
    const copy = await ana.click(card, 'Roll');
    expect(copy.message.ephemeral).toBe(true);
    expect((await ana.click(copy.message, 'Roll')).message.ephemeral).toBe(false);
  });

  test('three clicks at once store one roll', async () => {
    const table = await started('5 1  6 1');
    await Promise.all([1, 2, 3].map(() => table.ana.click(table.card, 'Roll')));
    expect(await path(table)).toBe('B C');
  });

  test('the pace menu rolls nothing, and holds for the next roll', async () => {
    const table = await started('1 2  3 2');
    expect((await table.ana.choose(table.card, 'very-careful')).type).toBe(7);
    expect(text(await table.ana.click(table.card, 'Roll'))).toMatch(/Circle A.*Pace \+3.*12 min spent/s);
    expectRefusal(await table.bo.choose(table.card, 'careful'), /Ana’s card/);
  });

  test('a missing INT opens one form, then rolls', async () => {
    const { bo, card } = await started('5 1  9 1');
    const form = await bo.click((await bo.click(card, 'Roll')).message, 'My turn');
    expect(inputsOf(form)).toEqual(['int', 'class']);
    expectRefusal(await bo.submit(form, { int: 'clever' }), /whole number from 1 to 25/);
    expect(text(await bo.submit(form, { int: '13', class: 'mechanic' }))).toMatch(/Bo · Box.*d10: 9/s);
  });
});

describe('Keep rolling', () => {
  test('goes on to an endpoint, after which the persona rolls no more', async () => {
    const table = await started('5 1  5 1  6 1  5 1  8 1');
    const end = await table.ana.click(table.card, 'Keep rolling');
    expect(await path(table)).toBe('B C D D identified');
    expect(labels(end)).not.toContain('Roll');
    expectRefusal(await table.ana.command('aid roll', BOX), /already identified/);
  });

  test('stops on arriving at E, where pace matters', async () => {
    const table = await started('5 1  1 1  1 1  1 1');
    await table.ana.click(table.card, 'Keep rolling');
    expect(await path(table)).toBe('B A E');
  });

  test('stops after 100 rolls', async () => {
    const table = await started(`5 1 5 1 6 1 ${'5 1 '.repeat(120)}`);
    expect(text(await table.ana.click(table.card, 'Keep rolling'))).toContain('A run of 100 rolls');
    expect(await table.rolls('Box')).toHaveLength(101);
  });
});

describe('Switch it off', () => {
  test('is one d20 for each persona and activation', async () => {
    const table = await started('1 1  1 1  11  10');
    const running = await table.ana.click(table.card, 'Roll');
    const failed = await table.ana.click(running.message, 'Switch it off');
    expect(text(failed)).toMatch(/fails to switch it off.*It is running/s);
    expect(labels(failed)).not.toContain('Switch it off');

    const { message: shown } = await table.bo.command('artifact show', { artifact: 'Box' });
    expectRefusal(await table.ana.click(shown, 'Switch it off'), /already tried/);
    const form = await table.bo.click(shown, 'Switch it off');
    expect(text(await table.bo.submit(form, { int: '10' }))).toContain('Switched off');
    expectRefusal(await table.cy.click(shown, 'Switch it off'), /not running/);
  });
});

test('/aid weapon rolls a weapon by name, and both that a stand-in matches', async () => {
  const { ana } = await openTable();
  expect(text(await ana.command('aid weapon', { name: 'long sword' }))).toMatch(
    /Sword, long.*1d10: rolled \d+.*1.2 kg · 30 eps/s,
  );
  expect(text(await ana.command('aid weapon', { name: 'Wrench' }))).toMatch(/Hammer.*Mace, small/s);
  expectRefusal(await ana.command('aid weapon', { name: 'Laser' }), /No Type A weapon/);
});
