import { describe, expect, test } from 'vitest';
import { EVEN } from '../support/artifacts.ts';
import { expectRefusal, exportedData, fileText, labels, openTable, text } from '../support/table.ts';

const everything = (messages) => messages.flatMap((message) => [text(message), ...labels(message)]).join('\n');

/** With no puzzle, as are those that were found before there were any. puzzles.test.ts has the rest. */
async function found(game = 'gurps', options = {}) {
  const table = await openTable(options);
  const artifact = (await table.ana.command('artifact discover', { game })).message.embeds[0].title;
  table.db.exec('UPDATE definitions SET puzzle = NULL');
  const { message: card } = await table.ana.command('artifact show', { artifact });
  const secrets = JSON.parse(table.stored().definitions[0].fields);
  return { ...table, card, artifact, secrets };
}

const openIt = async (seat, card) => seat.click((await seat.click(card, 'Open it')).message, 'Open it');

describe.each(['a', 'b', 'c'])('a solo game (%s) runs from discover to the closing card', (seed) => {
  test('in GURPS, by buttons alone', async () => {
    const { ana, card, secrets, discord, stored } = await found('gurps', { seed });
    expect(text(card)).toMatch(/First impression: .*Skills that come to mind/s);
    const form = await ana.click(card, 'My turn');
    const [{ options }] = form.modal.components.flatMap(({ component }) => component ?? []);
    let { message } = await ana.submit(form, { skill: `${options[0].value} 14` });
    for (let clicks = 0; !labels(message).includes('Open it'); clicks++) {
      expect(clicks).toBeLessThan(60);
      ({ message } = await ana.click(message, 'Try again'));
    }
    const closing = await openIt(ana, message);
    expect(closing.message.ephemeral).toBe(false);
    for (const secret of [secrets.truth, secrets.serendipity, ...secrets.secondary])
      expect(text(closing)).toContain(secret);
    expect(everything(discord.messages)).not.toMatch(/\bGM\b|Narrate/);
    expect(stored()).toMatchObject({
      gms: [],
      notes: expect.not.arrayContaining([expect.objectContaining({ words: null })]),
    });
  });

  test('in EXP, by buttons alone', async () => {
    const { ana, card, secrets, discord } = await found('exp', { seed });
    let { message } = await ana.submit(await ana.click(card, 'My turn'), { int: '12' });
    for (let clicks = 0; !labels(message).includes('Open it'); clicks++) {
      expect(clicks).toBeLessThan(200);
      ({ message } = await ana.click(message, 'Keep rolling'));
    }
    expect(text(await openIt(ana, message))).toContain(secrets.truth);
    expect(everything(discord.messages)).not.toMatch(/\bGM\b|Narrate/);
  });
});

describe('a sealed artifact', () => {
  test('shows its secrets to nobody, not even a GM', async () => {
    const { gm, ana, card, artifact, secrets, discord, upload } = await found();
    await gm.command('gm claim');
    for (const [path, values] of [
      ['artifact edit'],
      ['artifact export'],
      ['enigma odds'],
      ['gm rule', { skill: 'Guns', fits: true }],
    ]) {
      expectRefusal(await gm.command(path, { artifact, ...values }), /is sealed/);
    }
    const id = card.components[0].components[0].custom_id.split(':')[1];
    for (const forged of [`gm-view:${id}:`, `fields:${id}:story`, `clue:${id}::0`, `hide:${id}`, `lock:${id}::yes`]) {
      expectRefusal(await gm.component(card, forged), /is sealed/);
    }
    expectRefusal(await gm.command('artifact export'), /nothing here to export/);
    await upload(gm, 'artifact import', JSON.stringify({ name: artifact, game: 'gurps' }));
    const files = [
      await exportedData(ana),
      await exportedData(gm),
      fileText(await (await gm.command('artifact history', { artifact })).settled()),
    ];
    expect(JSON.stringify(files) + everything(discord.messages)).not.toContain(secrets.truth.slice(0, 30));
  });

  test('is marked as withheld in its finder’s export, which has all of it once it is opened', async () => {
    const { ana, card, secrets } = await found();
    expect((await exportedData(ana)).startedArtifacts).toMatchObject([{ withheld: expect.any(String) }]);
    await openIt(ana, card);
    expect((await exportedData(ana)).startedArtifacts).toMatchObject([secrets]);
  });

  test('never runs out of words, however many play', async () => {
    const { gm, artifact, secrets } = await found();
    await gm.command('gm claim');
    for (let player = 0; player < 6; player++) {
      const character = `Player ${player}`;
      await gm.command('character set', { name: character });
      for (const row of [14, 12, 2]) {
        await gm.command('gm force', { artifact, character, row });
        const card = await gm.command('enigma try', { artifact, skill: secrets['only-skills'][0], level: 12 });
        expect(text(card)).toContain('\n> ');
      }
    }
    expect(text(await gm.command('gm inbox'))).toContain('Nothing waits');
  });

  test('is opened by its finder or a GM, after a question, with which theories were true', async () => {
    const { gm, ana, bo, card, artifact, secrets } = await found();
    await gm.command('gm claim');
    await bo.command('character set', { name: 'Bo' });
    for (const row of [10, 14]) {
      await gm.command('gm force', { artifact, character: 'Bo', row });
      await bo.command('enigma try', { artifact, skill: 'Guns', level: 12 });
    }
    expectRefusal(await bo.click(card, 'Open it'), /only whoever found it, or a GM/);
    expectRefusal(await gm.click(card, 'Open it'), /ends the mystery/);
    const closing = text(await openIt(ana, card));
    expect(closing).toContain(`True: ${secrets.clues[0]}`);
    expect(closing).toContain(`False: ${secrets['false-theories'][0]}`);
    expectRefusal(await bo.click(card, 'Open it'), /So that is what it was/);
    expect(fileText(await (await gm.command('artifact export')).settled())).toContain('truth:');
  });

  test('says what Open it does, and stops saying that nobody knows once somebody does', async () => {
    const { gm, ana, card, artifact } = await found();
    expect(text(card)).toMatch(/nobody knows.*Open it gives away the answer/s);
    await gm.command('gm claim');
    await ana.command('character set', { name: 'Ana' });
    await gm.command('gm identify', { artifact, character: 'Ana' });
    expect(text(await ana.command('artifact show', { artifact }))).not.toContain('nobody knows');
  });

  test('is no mystery though whoever solved it has been crowded off its card', async () => {
    const { gm, artifact } = await found('exp');
    await gm.command('gm claim');
    for (let player = 0; player < 13; player++) {
      const character = `Player ${player}`;
      await gm.command('character set', { name: character });
      if (player === 0) await gm.command('gm identify', { artifact, character });
      else await gm.command('gm set', { artifact, character, circle: 'B' });
    }
    expect(text(await gm.command('artifact show', { artifact }))).not.toContain('nobody knows');
  });

  test('that has gone off is no mystery, even once the persona who fired it is deleted', async () => {
    const { ana, bo, cy, db, card, artifact } = await found('exp');
    db.prepare("UPDATE definitions SET fields = json_set(fields, '$.weapon', '1d6', '$.tl', 25)").run();
    await bo.command('aid roll', { artifact, int: 1 });
    await bo.command('aid roll', { artifact });
    await bo.click((await bo.command('character delete', { name: 'Bo' })).message, 'Delete');
    expect(text(await ana.command('artifact show', { artifact }))).toMatch(/^A strange artifact.*It has gone off/s);
    expect(text(await openIt(cy, card))).toContain('So that is what it was');
  });

  test('that has had all its rolls points to its card, since it cannot be exported', async () => {
    const { gm, ana, artifact, db } = await found('exp');
    await gm.command('gm claim');
    await gm.command('character set', { name: 'Npc' });
    await gm.command('gm set', { artifact, character: 'Npc', circle: 'B' });
    db.exec('UPDATE actions SET rolls_so_far = 10000');
    expectRefusal(
      await ana.command('aid roll', { artifact, int: 10 }),
      /10,000 rolls. Its card has a button that ends/,
    );
  });

  test('credits nobody with identifying it just because it was opened', async () => {
    const { gm, ana, bo, card, artifact, dice } = await found('exp');
    await gm.command('gm claim');
    await dice('1 1');
    await ana.command('aid roll', { artifact, int: 10 });
    await openIt(ana, card);
    expectRefusal(await bo.click(card, 'My turn'), /is already identified for everyone/);
    expect(text(await bo.command('artifact show', { artifact }))).toContain('Ana: knows what it is');
  });

  test('credits nobody with solving it just because it was opened', async () => {
    const { gm, ana, card, artifact } = await found('gurps');
    await gm.command('gm claim');
    await ana.command('character set', { name: 'Ana' });
    await gm.command('gm set', { artifact, character: 'Ana', attempts: 1 });
    await openIt(ana, card);
    expect(text(await ana.command('artifact show', { artifact }))).toContain('Ana: 1 attempt, knows what it is');
  });

  test('that is destroyed can be opened by anyone', async () => {
    const { gm, bo, artifact, secrets, db } = await found();
    db.exec("UPDATE definitions SET fields = json_remove(fields, '$.indestructible')");
    await gm.command('gm claim');
    await bo.command('character set', { name: 'Bo' });
    await gm.command('gm force', { artifact, character: 'Bo', row: 0 });
    const { message } = await bo.command('enigma try', { artifact, skill: 'Guns', level: 12 });
    expect(text(await openIt(bo, message))).toContain(secrets.truth);
  });

  test('follows the quick-play setting, and stays through a takeover', async () => {
    const { gm, ana, admin } = await found();
    await gm.command('gm claim');
    await gm.command('gm settings', { 'quick-play': false });
    expectRefusal(await ana.command('artifact discover', { game: 'exp' }), /Quick play is off/);
    await admin.click((await admin.command('gm claim')).message, 'Take over');
    expect(text(await ana.command('artifact list'))).toContain('Sealed');
  });
});

test.each([
  ['sealed', async ({ ana }) => (await ana.command('artifact discover', { game: 'exp' })).message.embeds[0].title],
  ['quick', async ({ ana }) => (await ana.command('aid roll', { artifact: 'Jar', int: 10 })) && 'Jar'],
])('its finder can delete a %s artifact, while nobody else has played it', async (_, start) => {
  const table = await openTable();
  const { gm, ana, bo } = table;
  await gm.command('gm claim');
  let artifact = await start(table);
  expectRefusal(await bo.command('artifact delete', { artifact }), /Only a GM/);
  expectRefusal(await ana.click((await ana.command('artifact delete', { artifact })).message, 'Delete'), /is deleted/);

  artifact = await start(table);
  const question = await ana.command('artifact delete', { artifact });
  await bo.command('aid roll', { artifact, int: 10 });
  expectRefusal(await ana.click(question.message, 'Delete'), /Others have had a part in/);
});

test('a GM invents an ordinary hidden artifact, which a file carries unchanged', async () => {
  const { gm, ana, upload } = await openTable();
  const panel = await gm.command('artifact invent', { game: 'gurps' });
  expectRefusal(panel, /Truth:.*Behind the screen.*Hidden/s);
  expect(text(await ana.command('artifact list'))).toContain('no artifacts');
  const file = fileText(await (await gm.command('artifact export')).settled());
  expect(text(await upload(gm, 'artifact import', file))).toContain('Nothing was changed');
});

test('a server meets no purpose and no name twice in 40 finds, whatever the channels', async () => {
  const table = await openTable();
  for (let count = 0; count < 40; count++) {
    await table.channel().ana.command('artifact discover', { game: count % 2 ? 'exp' : 'gurps' });
  }
  const truths = table.db.prepare("SELECT fields ->> 'truth' FROM definitions ORDER BY rowid").pluck().all();
  const names = table.db.prepare('SELECT name FROM artifacts').pluck().all();
  expect([new Set(truths).size, new Set(names).size]).toEqual([40, 40]);
});

describe('quick play with no GM', () => {
  test('never mentions one, and tells its mishaps in varied words', async () => {
    const { ana, bo, discord } = await openTable();
    for (let game = 0; game < 12; game++) {
      const { message } = await ana.command('enigma try', {
        artifact: `Orb ${game}`,
        skill: 'Guns',
        level: 10,
        modifier: -2,
      });
      if (labels(message).includes('Try again')) await bo.click(message, 'Try again');
      for (let more = 0; more < 3; more++) await ana.command('enigma try', { artifact: `Orb ${game}`, skill: 'Guns' });
      for (let more = 0; more < 4; more++) await bo.command('aid roll', { artifact: `Jar ${game}`, int: 6 });
      await ana.command('artifact show', { artifact: `Orb ${game}` });
    }
    expect(everything(discord.messages)).not.toMatch(/\bGM\b/i);
    const bites = discord.messages.filter(({ embeds }) => embeds[0]?.title === '🩸 It bites');
    expect(new Set(bites.map(({ embeds }) => embeds[0].description.slice(0, 25))).size).toBeGreaterThan(3);
  });

  test('lets any player add the words, and leaves nothing pending if nobody does', async () => {
    const { gm, ana, bo, dice, db } = await openTable();
    await gm.command('gm claim');
    await dice(`${EVEN} 4 4 4  ${EVEN} 5 5 5`);
    // A GM who stepped down would take the dice along.
    db.exec('DELETE FROM gms');
    const { message } = await ana.command('enigma try', { artifact: 'Orb', skill: 'Guns', level: 10 });
    const told = await bo.submit(await bo.click(message, 'Narrate'), { words: 'A dimple.' });
    expect(text(await told.followUp())).toContain('The table narrates');
    expect(text(await ana.click(message, 'Try again'))).toMatch(/A theory.*Hidden control: A dimple/s);
    await gm.command('gm claim');
    expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
  });
});

test('the odds at an opened mystery keep a forced row from its player', async () => {
  const { ana, gm, card, artifact } = await found();
  await gm.command('gm claim');
  await ana.command('character set', { name: 'Ana', skills: 'Guns 12' });
  await openIt(ana, card);
  const odds = async () => text(await ana.command('enigma odds', { artifact, skill: 'Guns' }));
  const before = await odds();
  await gm.command('gm force', { artifact, character: 'Ana', row: 2 });
  expect(await odds()).toBe(before);
});

test('a GM is promised secrecy at a mystery only until it is opened', async () => {
  const { ana, gm, card, artifact } = await found();
  await gm.command('gm claim');
  await ana.command('character set', { name: 'Ana', skills: 'Guns 12' });
  const force = () => gm.command('gm force', { artifact, character: 'Ana', row: 11 });
  expectRefusal(await force(), /not be told until it is opened/);
  await openIt(ana, card);
  expectRefusal(await force(), /card will say that you chose it/);
  expectRefusal(await gm.command('gm rule', { artifact, skill: 'Guns', fits: false }), /cards will show it/);
  const question = await ana.command('enigma try', { artifact, skill: 'Guns' });
  expect(text(await ana.click(question.message, 'Carry on anyway'))).toContain('The GM chose row 11');
});

test.each([{ modifier: 2 }, { tl: 9 }])('an opened mystery refuses %o without claiming secrets', async (option) => {
  const { gm, ana, card, artifact } = await found('exp');
  await gm.command('gm claim');
  await openIt(ana, card);
  await gm.command('gm reset', { artifact });
  expectRefusal(await ana.command('aid roll', { artifact, int: 10, ...option }), /is not a quick artifact/);
});

test('the recap says that a sealed artifact was opened', async () => {
  const { ana, bo, card } = await found();
  await openIt(ana, card);
  expect(text(await bo.command('artifact recap'))).toMatch(/🎁 .* in .*: Its secrets have been posted/);
});
