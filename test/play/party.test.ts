import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import {
  eraseData,
  expectRefusal,
  exportedData,
  fileText,
  labels,
  openForm,
  openTable,
  text,
  USERS,
} from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const BARE = { name: 'Rod', game: 'gurps', 'only-skills': ['Guns'] };

async function around(artifact = ROD) {
  const table = await openTable();
  await table.prepare(artifact);
  const show = async () => (await table.gm.command('artifact show', { artifact: 'Rod' })).message;
  await table.ana.command('character set', { name: 'Ana' });
  async function rollRow(row) {
    await table.gm.command('gm force', { artifact: 'Rod', character: 'Ana', row });
    await table.dice(`${EVEN} 2 2`);
    return table.ana.command('enigma try', TRY);
  }
  return { ...table, show, rollRow };
}

describe('who is near', () => {
  test('someone who only watches can be hurt, and their player is mentioned', async () => {
    const { bo, show, rollRow } = await around();
    const watched = await bo.click(await show(), 'Watch');
    expect(watched.type).toBe(7);
    expect(text(watched)).toMatch(/Watching\nBo/);
    const hit = await rollRow(4);
    expect(text(hit)).toContain('Bo takes 4 damage');
    expect(hit.message.pinged.users).toEqual([USERS.bo.id]);
  });

  test('a watcher who has only been told something is listed once, and not as having tried', async () => {
    const { gm, bo, show } = await around();
    await bo.click(await show(), 'Watch');
    await gm.command('gm tell', { artifact: 'Rod', character: 'Bo', text: 'It hums.' });
    const card = text(await show());
    expect(card).toMatch(/Who knows what\nBo: .*, watching\n- Told: It hums/);
    expect(card).not.toMatch(/Who has tried|Watching/);
  });

  test('a second click on Watch does not step away, but Step away does', async () => {
    const { bo, show, rollRow } = await around();
    const card = await show();
    await bo.click(card, 'Watch');
    const again = await bo.click(card, 'Watch');
    expectRefusal(again, /already near/);
    expectRefusal(await bo.click(again.message, 'Step away'), /now clear of Rod/);
    expect(text(await rollRow(4))).toContain('A bystander takes');
  });

  test('someone who has rolled is safe once they step away, until they roll again', async () => {
    const { bo, dice, show, rollRow } = await around();
    const boRolls = async () => (await dice(`${EVEN} 3 4 4  4 4 5`)) && bo.command('enigma try', TRY);
    await boRolls();
    await bo.command('artifact watch', { artifact: 'Rod', near: false });
    expect(text(await show())).toContain('standing clear');
    expect(text(await rollRow(6))).toContain('A bystander takes');
    await boRolls();
    expect(text(await rollRow(4))).toContain('Bo takes');
  });

  test('someone who steps away before they have a card stays safe when the GM gives them one', async () => {
    const { gm, bo, rollRow } = await around();
    await bo.command('character set', { name: 'Bo' });
    expectRefusal(await bo.command('artifact watch', { artifact: 'Rod', near: false }), /until they watch or roll/);
    await gm.command('gm identify', { artifact: 'Rod', character: 'Bo' });
    expect(text(await rollRow(4))).toContain('A bystander takes');
  });

  test('a GM puts an NPC there, and a player cannot move someone else', async () => {
    const { gm, bo, show, rollRow } = await around();
    expectRefusal(await gm.click(await show(), 'Watch'), /no character here/);
    const question = await gm.command('artifact watch', { artifact: 'Rod', character: 'Porter' });
    await gm.click(question.message, 'Make that NPC');
    expectRefusal(
      await bo.command('artifact watch', { artifact: 'Rod', character: 'Porter', near: false }),
      /no character called/,
    );
    expect(text(await rollRow(4))).toContain('Porter takes 4 damage');
  });

  test.each([3, 4])('a GM changes the victim of row %i, and can undo that', async (row) => {
    const { gm, bo, rollRow, history } = await around();
    await bo.command('character set', { name: 'Bo' });
    await rollRow(row);
    const news = await (await gm.command('gm set', { artifact: 'Rod', victim: 'Bo' })).followUp();
    expect(text(news)).toContain('Bo is hit instead, for 4 damage');
    expect(news.pinged.users).toEqual([USERS.bo.id]);
    expect(text(await gm.command('gm inbox'))).not.toContain('which bystander');
    await gm.command('gm undo');
    expect((await history('Rod')).events.at(-1)).toMatchObject({
      type: 'enigma-victim',
      bystander: 'Bo',
      undone: true,
    });
  });

  test('with no character it changes the latest mishap, though an older one was changed since', async () => {
    const { gm, bo, cy, dice, rollRow, history } = await around();
    await rollRow(3);
    await bo.command('character set', { name: 'Bo' });
    await cy.command('character set', { name: 'Cy' });
    await gm.command('gm force', { artifact: 'Rod', character: 'Bo', row: 3 });
    await dice(`${EVEN} 2 2`);
    await bo.command('enigma try', TRY);
    await gm.command('gm set', { artifact: 'Rod', character: 'Ana', victim: 'Bo' });
    await gm.command('gm set', { artifact: 'Rod', victim: 'Cy' });
    expect((await history('Rod')).events.at(-1)).toMatchObject({ character: 'Bo', bystander: 'Cy' });
  });

  test('a bystander’s export has the harm, and once they are forgotten they are named in nobody’s roll', async () => {
    const { bo, show, rollRow, rolls } = await around();
    await bo.click(await show(), 'Watch');
    await rollRow(4);
    expect((await exportedData(bo)).rolls).toMatchObject([{ outcome: 'injury', bystander: 'Bo' }]);
    await eraseData(bo);
    expect(await rolls('Rod')).toMatchObject([{ outcome: 'injury', bystander: null }]);
  });

  test('the victim form is about the mishap that it was opened on', async () => {
    const { gm, bo, cy, rollRow, history } = await around();
    for (const seat of [bo, cy]) await seat.command('character set', { iq: 10 });
    const view = await gm.click((await rollRow(3)).message, 'GM view');
    const form = await gm.choose(view.message, 'Set the attempts or a victim…');
    await rollRow(7);
    await gm.submit(form, { victim: 'Cy' });
    expect((await history('Rod')).events.at(-1)).toMatchObject({ bystander: 'Cy', outcome: 'injury' });
  });
});

describe('nothing waits that cannot be answered', () => {
  test('row 20 with no texts asks for each in turn, from the card', async () => {
    const { gm, rollRow, show } = await around(BARE);
    let { message } = await rollRow(20);
    const asked = [];
    while (labels(message).some((label) => label.startsWith('Narrate'))) {
      const form = await gm.click(message, 'Narrate');
      asked.push(form.modal.title);
      ({ message } = await gm.submit(form, { words: `Words ${asked.length}.` }));
    }
    expect(asked.join()).toMatch(/really is.*primary function.*secondary function.*lucky/);
    expect(text(await show())).toMatch(/Lucky use: Words 4.*Main function: Words 2.*What it is: Words 1/s);
  });

  test('an identification is asked about once, and an empty narration ends the wait', async () => {
    const { gm, show } = await around(BARE);
    for (const _ of [1, 2]) await gm.command('gm identify', { artifact: 'Rod', character: 'Ana' });
    const inbox = await gm.command('gm inbox');
    expect(text(inbox)).toContain('1 thing');
    await gm.submit(await gm.click(inbox.message, '1 · Narrate'));
    expect(text(await show())).not.toMatch(/GM/);
  });

  test('a deleted character’s requests go with it', async () => {
    const { gm, ana, rollRow } = await around(BARE);
    await rollRow(14);
    await ana.click((await ana.command('character delete')).message, 'Delete');
    expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
  });

  test('filling in the list rolls for a waiting player, and names the entry that Curio does not know', async () => {
    const { gm, ana } = await around({ ...ROD, 'only-skills': undefined });
    await ana.command('enigma try', TRY);
    const saved = await gm.submit(await openForm(gm, 'Rod', 'Difficulty'), { 'only-skills': 'Guns\nXenotech' });
    expectRefusal(saved, /does not know the skill Xenotech/);
    const result = await saved.followUp();
    expect(text(result)).toContain('Guns 10:');
    expect(result.pinged.users).toContain(USERS.ana.id);
  });

  test('a ruling on a hidden artifact rolls when it is revealed', async () => {
    const { gm, ana } = await around({ ...ROD, 'only-skills': undefined });
    await ana.command('enigma try', TRY);
    await openForm(gm, 'Rod', 'Hide');
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
    expect(text(await (await gm.command('artifact reveal', { artifact: 'Rod' })).followUp())).toContain('Guns 10:');
  });
});

describe('a thread does not fork an artifact', () => {
  async function withThread(...artifacts) {
    const table = await openTable();
    await table.prepare(...artifacts);
    return { ...table, thread: table.channel({ type: 11, parentId: table.channelId }) };
  }

  test('naming one that is visible in the parent asks, and points to it', async () => {
    const { thread, channelId, stored } = await withThread(ROD);
    const question = await thread.ana.command('enigma try', TRY);
    expect(question.message.content).toContain(`<#${channelId}>`);
    expect(stored().artifacts).toHaveLength(1);
    expect(text(await thread.ana.click(question.message, 'Start another'))).toContain('Ana · Rod');
    expect((await thread.ana.command('artifact show', { artifact: 'Rod' })).message.ephemeral).toBe(false);
  });

  test('a command that cannot start one points to it too', async () => {
    const { gm, thread, channelId } = await withThread(ROD);
    await gm.command('gm settings', { 'quick-play': false });
    for (const [path, values] of [['enigma try', TRY], ['artifact show'], ['artifact watch']]) {
      const { message } = await thread.ana.command(path, { artifact: 'Rod', ...values });
      expect(message.content).toContain(`<#${channelId}>`);
    }
  });

  test('a hidden one is not given away', async () => {
    const { thread } = await withThread({ ...BOX, revealed: false });
    expectRefusal(await thread.ana.command('artifact show', { artifact: 'Box' }), /list shows what is here/);
    expect(text(await thread.ana.command('aid roll', { artifact: 'Box', int: 10 }))).toContain('Ana · Box');
  });
});

describe('a card', () => {
  test('says a new theory once, and nothing about what is not known', async () => {
    const { rollRow } = await around();
    expect(text(await rollRow(11))).not.toMatch(/Known so far|Nothing yet/);
    expect(text(await rollRow(14)).split(ROD.clues[0])).toHaveLength(2);
    expect(text(await rollRow(13))).toContain(`Theory: ${ROD.clues[0]}`);
  });

  test('does not keep an injury’s narration as knowledge', async () => {
    const { gm, rollRow, show } = await around();
    await gm.submit(await gm.click((await rollRow(4)).message, 'Narrate'), { words: 'The mule is hit.' });
    expect(text(await show())).not.toContain('mule');
  });

  test('loses its Narrate button once the words are told', async () => {
    const { gm, rollRow } = await around(BARE);
    const told = await gm.submit(await gm.click((await rollRow(14)).message, 'Narrate'), { words: 'It hums.' });
    expect([told.type, labels(told).includes('Narrate'), text(told).includes('will narrate')]).toEqual([
      7,
      false,
      false,
    ]);
    expect(text(await told.followUp())).toContain('> It hums.');
  });

  test('keeps the end of the longest text', async () => {
    const { rollRow } = await around({ ...ROD, truth: `${'*word* '.repeat(141)}THE END` });
    expect(text(await rollRow(19))).toContain('THE END');
  });

  test('of a blank panel lists no empty fields', async () => {
    const { gm } = await openTable();
    expect(text(await gm.command('artifact create', { name: 'Rod', game: 'gurps' }))).not.toMatch(/Truth|–/);
  });
});

test('a history reads as the story, answer included, under a name of its own', async () => {
  const { gm, ana, rollRow, prepare } = await around();
  await rollRow(14);
  await gm.command('gm identify', { artifact: 'Rod' });
  await prepare({ ...BOX, name: 'Шкатулка' });
  const historyOf = async (seat, artifact) => (await seat.command('artifact history', { artifact })).settled();
  const files = [await historyOf(ana, 'Rod'), await historyOf(gm, 'Rod'), await historyOf(ana, 'Шкатулка')];
  expect(files.map(({ message }) => message.files[0].name)).toEqual([
    'rod-history.md',
    'rod-secret-history.md',
    'шкатулка-history.md',
  ]);
  expect(fileText(files[0])).toMatch(
    /What happened.*fine work.*What everyone knows.*laser scalpel.*What they learnt.*Theory/s,
  );
});
