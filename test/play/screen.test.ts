import { describe, expect, test } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, labels, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const UNRULED = { ...ROD, 'only-skills': undefined };

/** Everything that a player receives, less the ids and times that Discord itself makes up. */
function bytesOf({ type, message, choices }) {
  if (!message) return JSON.stringify({ type, choices });
  const { content, embeds, components, files, pinged, ephemeral } = message;
  const shown = embeds.map(({ image: _, ...embed }) => embed);
  const attached = files.map(({ name, description, bytes }) => [name, description, bytes.toString('latin1')]);
  return JSON.stringify({ type, content, shown, components, attached, pinged, ephemeral });
}

async function everythingShown(table, artifact, ...exchanges) {
  const { ana } = table;
  const { message: privacy } = await ana.command('privacy');
  const personal = JSON.parse(fileText(await ana.click(privacy, 'Export my data')), (key, value) =>
    key === 'at' ? undefined : value,
  );
  const later = [
    await ana.command('artifact show', { artifact }),
    await ana.command('artifact list'),
    await ana.command('artifact history', { artifact }),
    await ana.command('artifact history', { artifact, format: 'json' }),
    await ana.autocomplete('enigma try', 'skill', { artifact, skill: '' }),
  ];
  return [...[...exchanges, ...later].map(bytesOf), JSON.stringify([personal.rolls, personal.progress])];
}

describe('changing only secrets changes no byte that players get', () => {
  async function attempt(artifact, faces, before = async (_table) => {}) {
    const table = await openTable();
    await table.prepare(artifact);
    await table.ana.command('character set', { name: 'Ana' });
    await before(table);
    await table.dice(faces);
    return everythingShown(table, 'Rod', await table.ana.command('enigma try', TRY));
  }

  test.each([
    ['with authored text', { clues: ['It hums.'], 'false-theories': ['It hums.'] }, /It hums/],
    ['with no text', { clues: [], 'false-theories': [] }, /will narrate/],
    ['with only clues left', { clues: ['It hums.'], 'false-theories': [] }, /will narrate/],
    ['with only false theories left', { clues: [], 'false-theories': ['It hums.'] }, /will narrate/],
  ])('rows 10 and 14, %s', async (_, lists, shown) => {
    const falseTheory = await attempt({ ...ROD, ...lists }, `${EVEN} 3 3 4`);
    expect(falseTheory[0]).toMatch(shown);
    expect(await attempt({ ...ROD, ...lists }, `${EVEN} 4 4 6`)).toEqual(falseTheory);
  });

  test('rows 10 and 14, once the GM has narrated them', async () => {
    async function narrated(faces) {
      const table = await openTable();
      await table.prepare({ ...ROD, clues: [] });
      await table.dice(faces);
      const roll = await table.ana.command('enigma try', TRY);
      const told = await table.gm.submit(await table.gm.click(roll.message, 'Narrate'), { words: 'It hums.' });
      return everythingShown(table, 'Rod', roll, told);
    }
    expect(await narrated(`${EVEN} 4 4 6`)).toEqual(await narrated(`${EVEN} 3 3 4`));
  });

  test('the skill’s fit, the complexity, the labels’ language and a forced row', async () => {
    const plain = await attempt({ ...ROD, labels: 'labels' }, `${EVEN} 3 3 3`);
    const other = {
      ...ROD,
      labels: 'labels',
      language: 'Old Vilani',
      complexity: 5,
      'only-skills': ['Surgery'],
      tl: 12,
    };
    expect(await attempt(other, `${EVEN} 6 6 4`)).toEqual(plain);
    const force = (table) => table.gm.command('gm force', { artifact: 'Rod', character: 'Ana', row: 11 });
    expect(await attempt(other, EVEN, force)).toEqual(plain);
  });

  test('the tech level, the durability and the extent of damage', async () => {
    async function fumble(changes, d100) {
      const table = await openTable();
      await table.prepare({ ...BOX, ...changes });
      await table.ana.command('character set', { name: 'Ana', int: 10 });
      await table.gm.command('gm set', { artifact: 'Box', character: 'Ana', circle: 'F' });
      await table.dice(`1 1 ${d100}`);
      return everythingShown(table, 'Box', await table.ana.command('aid roll', { artifact: 'Box' }));
    }
    const unharmed = await fumble({}, '');
    for (const d100 of [5, 95, 100]) expect(await fumble({ durability: 'fragile', tl: 20 }, d100)).toEqual(unharmed);
  });

  test('whether a hidden artifact exists', async () => {
    async function probe(hidden) {
      const table = await openTable();
      await table.gm.command('gm claim');
      if (hidden) await table.prepare({ ...ROD, revealed: false });
      const { admin } = table;
      return [
        await admin.command('artifact list'),
        await admin.autocomplete('artifact show', 'artifact', { artifact: 'R' }),
        await admin.autocomplete('artifact reveal', 'artifact', { artifact: '' }),
        await admin.command('artifact show', { artifact: 'Rod' }),
        await admin.command('artifact show', { artifact: 'Rode' }),
        await admin.command('artifact history', { artifact: 'Rod' }),
        await admin.command('artifact create', { name: 'Rod', game: 'exp' }),
        await admin.command('enigma odds', { artifact: 'Rod' }),
      ].map(bytesOf);
    }
    expect(await probe(true)).toEqual(await probe(false));
  });
});

describe('a prepared artifact', () => {
  test.each([
    ['enigma try', { ...TRY, appropriate: true }, /appropriate is not set/],
    ['enigma try', { ...TRY, complexity: 5 }, /complexity is not set/],
    ['enigma try', { ...TRY, labels: 'manual' }, /labels is not set/],
    ['aid roll', { artifact: 'Box', int: 10, tl: 10 }, /tl is not set/],
    ['aid theatrical', { artifact: 'Jar', int: 10, difficulty: 'easy' }, /difficulty is not set/],
    ['enigma odds', { artifact: 'Rod', skill: 'Guns', level: 10 }, /for the GM alone/],
    ['aid odds', { artifact: 'Box' }, /for the GM alone/],
  ])('refuses a player’s /%s %o', async (path, values, cause) => {
    const table = await openTable();
    await table.prepare(ROD, BOX, { ...BOX, name: 'Jar', system: 'theatrical' });
    const before = table.stored();
    expectRefusal(await table.ana.command(path, values), cause);
    expect(table.stored()).toEqual(before);
  });

  test('shows the same roll by command and by button to the same people', async () => {
    const table = await openTable();
    await table.prepare(ROD);
    await table.dice(`${EVEN} 3 4 4 ${EVEN} 4 4 6`);
    const byCommand = await table.ana.command('enigma try', TRY);
    const byButton = await table.ana.click(byCommand.message, 'Try again');
    for (const card of [byCommand, byButton]) {
      expect(card.message.ephemeral).toBe(false);
      expect(text(card)).toContain('Guns 10: 3 + 3 + 4 = 10');
      expect(text(card)).not.toMatch(/Table|row|Total|Margin/);
    }
    const { events } = await table.history('Rod', table.ana);
    expect(Object.keys(events[0]).filter((key) => /row|total|table|appropriate|secret/i.test(key))).toEqual([]);
  });

  test('while hidden, is shown to a GM only in private and takes no rolls', async () => {
    const table = await openTable();
    await table.prepare({ ...ROD, revealed: false });
    expectRefusal(await table.gm.command('artifact show', { artifact: 'Rod' }), /Hidden/);
    expectRefusal(await table.gm.command('enigma try', TRY), /still hidden/);
    expect((await table.gm.command('gm lock', { artifact: 'Rod' })).followUps).toEqual([]);
    await table.gm.command('gm undo');
    await table.gm.command('help');
    expect(table.discord.messages.filter(({ ephemeral }) => !ephemeral).map(text)).toEqual([
      expect.stringContaining('The GM here'),
    ]);
  });
});

describe('rulings', () => {
  async function waiting() {
    const table = await openTable();
    await table.prepare(UNRULED);
    const { message: card } = await table.ana.command('enigma try', TRY);
    return { ...table, card };
  }

  test('the first wins, rolls the attempt once, and is remembered for everyone', async () => {
    const table = await waiting();
    await table.dice(`${EVEN} 3 4 4 ${EVEN} 3 4 4`);
    const [fits, late] = await Promise.all([
      table.gm.click(table.card, 'Fits'),
      table.gm.click(table.card, "Doesn't fit"),
    ]);
    expect([fits.message.ephemeral, late.message.ephemeral]).toEqual([false, true]);
    await table.bo.command('enigma try', { ...TRY, skill: 'GUNS/TL8' });
    expect(await table.rolls('Rod')).toMatchObject([{ appropriate: true }, { appropriate: true }]);
  });

  test('one ruling rolls for everyone who waits on that skill', async () => {
    const table = await waiting();
    await table.bo.command('enigma try', TRY);
    const ruled = await table.gm.click(table.card, 'Fits');
    expect((await ruled.followUp()).pinged.users).toContain(USERS.bo.id);
    expect(await table.rolls('Rod')).toHaveLength(2);
  });

  test('a player may withdraw until then', async () => {
    const table = await waiting();
    expectRefusal(await table.bo.click(table.card, 'Withdraw'), /Ana’s card/);
    expect(labels(await table.ana.click(table.card, 'Withdraw'))).toContain('Pick a skill');
    expectRefusal(await table.gm.click(table.card, 'Fits'), /Nothing was rolled/);
    expect(await table.rolls('Rod')).toEqual([]);
  });

  test('on a locked artifact the ruling is kept, and the player is told that they wait on', async () => {
    const table = await waiting();
    await table.gm.command('gm lock', { artifact: 'Rod' });
    const ruled = await table.gm.click(table.card, 'Fits');
    expect(text(ruled)).toContain('as soon as it is unlocked');
    expect(labels(ruled)).toEqual(['Withdraw', 'GM view']);
    expect((await ruled.followUp()).pinged.users).toEqual([USERS.ana.id]);
    await table.dice('3 3 4  3 4 4');
    const result = await (await table.gm.command('gm lock', { artifact: 'Rod', locked: false })).followUp(1);
    expect(text(result)).toContain('Attempt 1');
    expect(result.pinged.users).toEqual([USERS.ana.id]);
  });

  test.each([
    ['by button', ({ gm, card }) => gm.click(card, 'Fits')],
    ['by command', ({ gm }) => gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true })],
  ])('%s on an artifact that was hidden meanwhile rolls and posts nothing', async (_, rule) => {
    const table = await waiting();
    await table.gm.click((await table.gm.command('artifact edit', { artifact: 'Rod' })).message, 'Hide');
    const posted = () => table.discord.messages.filter(({ ephemeral }) => !ephemeral);
    const before = posted();
    await rule(table);
    expect(await table.rolls('Rod')).toEqual([]);
    expect(posted()).toEqual(before);
  });

  test('a press that contradicts what already stands says so before it rolls', async () => {
    const table = await waiting();
    await table.prepare({ ...ROD, 'only-skills': ['Surgery'] });
    await table.gm.click((await table.gm.command('gm undo')).message, 'Take that back');
    table.card = (await table.ana.click(table.card, 'Withdraw')).message;
    const question = await table.gm.click(table.card, 'Fits');
    expectRefusal(question, /Guns does not fit, and that stands/);
    expect(await table.rolls('Rod')).toHaveLength(1);
    await table.gm.click(question.message, 'Carry on');
    expect(await table.rolls('Rod')).toMatchObject([{ undone: true }, { appropriate: false, undone: false }]);
  });

  test('another kind of roll asks before it drops an attempt that waits', async () => {
    const { ana } = await waiting();
    const question = await ana.command('enigma research', { artifact: 'Rod', level: 14 });
    expectRefusal(question, /still has a roll waiting, for Guns/);
    expect(text(await ana.click(question.message, 'Withdraw that'))).toContain('No manual');
  });

  test('an attempt asks before it drops a hunch that waits', async () => {
    const { ana } = await waiting();
    await ana.command('character set', { intuition: true });
    const hunch = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Traps, Physician' });
    await ana.click(hunch.message, 'Withdraw that');
    const question = await ana.command('enigma try', { artifact: 'Rod', skill: 'Guns', level: 12 });
    expectRefusal(question, /still has a roll waiting, for Traps, Physician/);
    expect(labels(await ana.click(question.message, 'Withdraw that'))).toContain('Fits');
  });

  test('GM view and the inbox warn of a ruling that would probably destroy it', async () => {
    const table = await waiting();
    const warning = /Doesn't fit has a 49.1% chance of destroying/;
    expectRefusal(await table.gm.click(table.card, 'GM view'), warning);
    const inbox = await table.gm.command('gm inbox');
    expectRefusal(inbox, warning);
    expect((await table.gm.click(inbox.message, '1 · Fits')).message.ephemeral).toBe(false);
  });

  test('the warning counts everyone whom the ruling would roll for', async () => {
    const { gm, bo, cy, card } = await waiting();
    await cy.command('enigma try', { ...TRY, skill: 'Traps' });
    expectRefusal(await gm.click(card, 'GM view'), /Doesn't fit has a 49.1% chance of destroying the artifact\./);
    await bo.command('enigma try', { ...TRY, level: 12 });
    const warning = /Doesn't fit has a 74.1% chance of destroying the artifact, counting everyone who waits/;
    expectRefusal(await gm.click(card, 'GM view'), warning);
    expectRefusal(await gm.command('gm inbox'), warning);
  });

  test('the warning is given when only the attempts together are worth one', async () => {
    const { gm, ana, bo, prepare } = await openTable();
    await prepare({ ...UNRULED, complexity: 2 });
    const { message: card } = await ana.command('enigma try', TRY);
    expect(text(await gm.click(card, 'GM view'))).not.toContain('⚠️');
    await bo.command('enigma try', TRY);
    expectRefusal(await gm.click(card, 'GM view'), /Doesn't fit has a 4\d.\d% chance of destroying/);
  });

  test('/gm rule changes a ruling', async () => {
    const table = await waiting();
    await table.dice(`${EVEN} 6 6 6 ${EVEN} 6 6 6`);
    const roll = await table.gm.click(table.card, "Doesn't fit");
    expectRefusal(await table.gm.command('gm rule', { artifact: 'Rod', skill: 'guns', fits: true }), /Guns fits/);
    await table.ana.click(roll.message, 'Try again');
    expect((await table.rolls('Rod')).map(({ row }) => row)).toEqual([8, 17]);
  });
});

describe('narration', () => {
  test('is posted, joins what is known, and never holds up play', async () => {
    const table = await openTable();
    await table.prepare({ name: 'Rod', game: 'gurps', 'only-skills': ['Guns'] });
    await table.dice(`${EVEN} 4 4 6 ${EVEN} 4 4 4 ${EVEN} 3 3 3`);
    const asked = await table.ana.command('enigma try', TRY);
    expect(asked.message.pinged.users).toEqual([USERS.gm.id]);
    const next = await table.ana.click(asked.message, 'Try again');
    expectRefusal(await table.ana.click(asked.message, 'Narrate'), /Only a GM/);

    const inbox = await table.gm.command('gm inbox');
    expect(text(inbox)).toContain('Narrate a true clue, for Ana at Rod');
    const told = await table.gm.submit(await table.gm.click(inbox.message, '1 · Narrate'), {
      words: 'It points north.',
    });
    expect(told.message.ephemeral).toBe(false);
    expect(text(await table.ana.click(next.message, 'Try again'))).toContain('Theory: It points north.');
    expectRefusal(await table.gm.click(asked.message, 'Narrate'), /already been narrated/);
  });

  test('told aloud, clears the inbox and posts nothing', async () => {
    const table = await openTable();
    await table.prepare({ name: 'Rod', game: 'gurps' });
    const message = await (await table.gm.command('gm identify', { artifact: 'Rod' })).followUp();
    expectRefusal(await table.gm.submit(await table.gm.click(message, 'Narrate'), {}), /Nothing was posted/);
    expect(text(await table.gm.command('gm inbox'))).toContain('Nothing waits');
  });
});

describe('an attempt that waits for a ruling', () => {
  async function waiting() {
    const table = await openTable();
    await table.prepare(UNRULED);
    const { message: card } = await table.bo.command('enigma try', { ...TRY, skill: 'Physics' });
    return { ...table, card };
  }

  test.each([undefined, 'Bo'])('is dropped once the GM declares it solved (for %s)', async (character) => {
    const { gm, card, rolls } = await waiting();
    await gm.command('gm identify', { artifact: 'Rod', character });
    expectRefusal(await gm.click(card, "Doesn't fit"), /Nothing was rolled/);
    expect(await rolls('Rod')).toEqual([]);
  });

  test('ends with the device, and its card says so', async () => {
    const { gm, ana, card, dice } = await waiting();
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: false });
    await dice(`${EVEN} 1 1 1`);
    await ana.command('enigma try', TRY);
    expect(text(await ana.command('artifact show', { artifact: 'Rod' }))).not.toContain('waiting');
    expect(text(await gm.click(card, 'Fits'))).toContain('It was destroyed before they could roll.');
  });

  test('waits out a pause, and names the way on', async () => {
    const { gm, ana, card, dice, rolls } = await waiting();
    await gm.command('gm settings', { 'pause-on-harm': true });
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: true });
    await dice(`${EVEN} 2 2 2`);
    await ana.command('enigma try', TRY);
    const held = await gm.click(card, 'Fits');
    expect(text(held)).toContain('as soon as a GM carries on');
    await gm.click(held.message, 'Carry on');
    expect(await rolls('Rod')).toHaveLength(2);
  });
});
