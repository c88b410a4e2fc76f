import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, exportedData, labels, openForm, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const HOUR = 3_600_000;
const NOTHING = `${EVEN} 3 4 4`;
const INJURY = `${EVEN} 1 2 2  3`;

async function underWay() {
  const table = await openTable();
  await table.prepare(ROD, BOX);
  await table.dice(NOTHING);
  const { message: card } = await table.ana.command('enigma try', TRY);
  const show = (seat = table.bo) => seat.command('artifact show', { artifact: 'Rod' });
  return { ...table, card, show };
}

function movableClock() {
  const now = Date.now;
  let ahead = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + ahead);
  onTestFinished(() => clock.mockRestore());
  return (hours) => {
    ahead += hours * HOUR;
  };
}

describe('/gm tell', () => {
  test('is posted, joins what the table or the character knows, and can be undone', async () => {
    const { gm, ana, bo, card, show } = await underWay();
    await bo.command('character set', { name: 'Bo' });
    const told = await gm.command('gm tell', { artifact: 'Rod', text: 'It is warm.' });
    expect(told.message.ephemeral).toBe(true);
    expect(text(await told.followUp())).toContain('> It is warm.');
    expect(text(await ana.click(card, 'Try again'))).toContain('Told: It is warm.');
    await gm.command('gm tell', { artifact: 'Rod', text: 'It ticks.', character: 'Bo' });
    expect(text(await show())).toMatch(/Bo: .*\n- Told: It ticks/);
    await gm.command('gm undo');
    expect(text(await show())).not.toContain('ticks');
  });

  test('in private is read by that character’s player, and by nobody else anywhere', async () => {
    const { gm, ana, bo, cy, card, show, discord, history } = await underWay();
    await gm.command('gm add', { who: { user: USERS.cy.id } });
    const post = await (
      await gm.command('gm tell', { artifact: 'Rod', text: 'It is yours.', character: 'Ana', private: true })
    ).followUp();
    expect([labels(post), post.pinged.users]).toEqual([['Read'], [USERS.ana.id]]);
    expectRefusal(await ana.click(post, 'Read'), /A whisper\n> It is yours/);
    for (const seat of [bo, cy]) expectRefusal(await seat.click(post, 'Read'), /Ana’s player alone/);

    await ana.click(card, 'Try again');
    await show(ana);
    expectRefusal(await ana.click(card, 'Try again'), /For your eyes only: It is yours/);
    await cy.click(card, 'Try again');
    const readers = discord.messages.filter((message) => text(message).includes('It is yours'));
    expect(readers.map(({ ephemeral, recipientId }) => ephemeral && recipientId)).toEqual([USERS.ana.id, USERS.ana.id]);
    const sees = async (seat) =>
      JSON.stringify([await history('Rod', seat), await exportedData(seat)]).includes('It is yours');
    expect([await sees(ana), await sees(gm), await sees(bo), await sees(cy)]).toEqual([true, true, false, false]);
  });

  test('in private cannot be read once it is taken back, even where there are no secrets', async () => {
    const { gm, ana, history } = await underWay();
    await ana.command('aid roll', { artifact: 'Jar', int: 10 });
    await gm.command('gm tell', { artifact: 'Jar', text: 'Meant for Bo.', character: 'Ana', private: true });
    await gm.command('gm undo');
    expect(JSON.stringify([await history('Jar', ana), await exportedData(ana)])).not.toContain('Meant for Bo');
  });

  test('to a character who never tried is forgotten by a reset, or when they are deleted', async () => {
    const { gm, bo, show } = await underWay();
    await bo.command('character set', { name: 'Bo' });
    const tell = () => gm.command('gm tell', { artifact: 'Rod', text: 'It ticks.', character: 'Bo' });
    await tell();
    await gm.command('gm reset', { artifact: 'Rod', character: 'Bo' });
    expect(text(await show())).not.toContain('ticks');
    await tell();
    await bo.click((await bo.command('character delete', { name: 'Bo' })).message, 'Delete');
    expect(text(await show())).not.toContain('ticks');
  });

  test.each([true, false])('to a character who never tried is reset in public (private: %s)', async (isPrivate) => {
    const { gm, bo } = await underWay();
    await bo.command('character set', { name: 'Bo' });
    await gm.command('gm tell', { artifact: 'Rod', text: 'It ticks.', character: 'Bo', private: isPrivate });
    const reset = await gm.command('gm reset', { artifact: 'Rod', character: 'Bo' });
    expectRefusal(reset, /Bo starts over/);
    expect(text(await reset.followUp())).toContain('taken back what Bo was told');
    expect(text(await (await gm.command('gm undo')).followUp())).toContain('took back a reset');
  });

  test.each([
    [{ text: 'x'.repeat(1001) }, /at most 1,000 characters/],
    [{ text: 'Psst.', private: true }, /Say which/],
  ])('with %o is refused, and stores nothing', async (values, cause) => {
    const { gm, stored } = await underWay();
    const before = stored();
    expectRefusal(await gm.command('gm tell', { artifact: 'Rod', ...values }), cause);
    expect(stored()).toEqual(before);
  });
});

test('GM view narrates any result, and hands out each true clue once', async () => {
  const { gm, card, show, history } = await underWay();
  const { message: view } = await gm.click(card, 'GM view');
  expect(text(await gm.submit(await gm.click(view, 'Narrate'), { words: 'It sulks.' }))).toMatch(
    /Ana · Rod.*It sulks/s,
  );
  expect(text(await gm.click(view, 'Give the next clue'))).toContain(ROD.clues[0]);
  expectRefusal(await gm.click(view, 'Give the next clue'), /did nothing/);
  expect(text(await show())).toMatch(/Ana: .*\n- Theory: It is made for fine work.\nGURPS/);
  expect((await history('Rod')).events.map(({ words }) => words)).toContain('It sulks.');
  expect(text(await (await gm.command('gm undo')).followUp())).toContain('took back a narration');
});

describe('a picture', () => {
  test('is on the artifact’s card and its rolls, without the part of a Discord link that expires', async () => {
    const { gm, ana, card, show } = await underWay();
    const url = 'https://cdn.discordapp.com/attachments/1/2/rod.png';
    await gm.submit(await openForm(gm, 'Rod', 'First look'), { image: `${url}?ex=6b&is=6a&hm=ff&` });
    expect((await show()).message.embeds[0].image).toMatchObject({ url });
    expect((await ana.click(card, 'Try again')).message.embeds[0].thumbnail).toMatchObject({ url });
  });

  test.each(['http://example.com/a.png', 'rod.png', 'attachment://a.png', 'https://a b.com', 'https://localhost/a'])(
    'at %s is refused',
    async (image) => {
      const { gm, stored } = await underWay();
      const form = await openForm(gm, 'Rod', 'First look');
      const before = stored().definitions;
      expectRefusal(await gm.submit(form, { image }), /must be an https link/);
      expect(stored().definitions).toEqual(before);
    },
  );
});

test('improvising is one command, whose options nobody else sees', async () => {
  const { gm } = await openTable();
  const created = await gm.command('artifact create', {
    name: 'Egg',
    game: 'gurps',
    description: 'Blue.',
    truth: 'A clock.',
    reveal: true,
  });
  expectRefusal(created, /A clock/);
  expect(text(await created.followUp())).toMatch(/^A strange artifact\nEgg\nBlue\.(?!.*clock)/s);
});

describe('rolls-per-day', () => {
  test('limits each player at each artifact, says when the next is due, and lets a daily poster come early', async () => {
    const { gm, ana, bo, dice, card, rolls } = await underWay();
    const pass = movableClock();
    await gm.command('gm settings', { 'rolls-per-day': 1 });
    pass(16.5);
    expectRefusal(await ana.click(card, 'Try again'), /1 roll a day.*Ana’s next is due in 3 h 30 min/);
    await dice(`${NOTHING}  5 1  ${EVEN} 5 5 4  ${EVEN} 5 5 4`);
    await bo.command('enigma try', TRY);
    expect(text(await ana.command('aid roll', { artifact: 'Box', int: 10 }))).toContain('Circle B');
    pass(6.5);
    await gm.click((await ana.click(card, 'Try again')).message, 'Try again');
    expect(await rolls('Rod')).toHaveLength(4);
  });

  test('is the player’s own: a GM’s roll is free, a reset refunds, and a new character does not', async () => {
    const { gm, ana, dice, rolls } = await underWay();
    await gm.command('gm settings', { 'rolls-per-day': 2 });
    await dice(`${NOTHING}  ${EVEN} 5 5 4  ${NOTHING}`);
    await gm.command('enigma try', { ...TRY, character: 'Ana' });
    await ana.command('enigma try', TRY);
    await ana.click((await ana.command('character delete')).message, 'Delete');
    expectRefusal(await ana.command('enigma try', TRY), /2 rolls a day/);
    await gm.command('gm reset', { artifact: 'Rod' });
    await ana.command('enigma try', TRY);
    expect(await rolls('Rod')).toHaveLength(4);
  });

  test('refuses an attempt before any form is filled in for it', async () => {
    const { gm, ana, card } = await underWay();
    await gm.command('gm settings', { 'rolls-per-day': 1 });
    expectRefusal(await ana.click(card, 'Change approach'), /next is due/);
    expectRefusal(await ana.command('enigma try', { artifact: 'Rod', skill: 'Surgery' }), /next is due/);
  });

  test('counts each roll of a run, and gives back one that is undone', async () => {
    const { gm, bo, dice, rolls } = await underWay();
    await gm.command('gm settings', { 'rolls-per-day': 3 });
    await dice('5 1  5 1  6 1  5 1');
    const { message } = await bo.click(
      (await bo.command('aid roll', { artifact: 'Box', int: 10 })).message,
      'Keep rolling',
    );
    expect(await rolls('Box')).toHaveLength(3);
    expectRefusal(await bo.click(message, 'Roll'), /next is due/);
    await gm.command('gm undo');
    expect((await bo.command('aid roll', { artifact: 'Box' })).message.ephemeral).toBe(false);
  });
});

describe('pause-on-harm', () => {
  test('locks it after an injury and mentions the GMs, who carry on with one press', async () => {
    const { gm, ana, bo, card, dice } = await underWay();
    await gm.command('gm settings', { 'pause-on-harm': true });
    await dice(`${EVEN} 2 2 2  3  ${NOTHING}`);
    const { message: hurt } = await ana.click(card, 'Try again');
    expect([labels(hurt), hurt.pinged.users]).toEqual([['Carry on', 'GM view'], [USERS.gm.id]]);
    expectRefusal(await bo.command('enigma try', TRY), /paused until a GM carries on/);
    expectRefusal(await bo.click(hurt, 'Carry on'), /Only a GM/);
    expect(text(await gm.command('enigma try', TRY))).toContain('Attempt 1');
    expect(text(await gm.click(hurt, 'Carry on'))).toContain('allows rolls again');
    await gm.command('gm lock', { artifact: 'Rod' });
    expectRefusal(await gm.click(hurt, 'Carry on'), /no longer paused/);
  });

  async function pausedBy(faces) {
    const table = await underWay();
    await table.gm.command('gm settings', { 'pause-on-harm': true });
    await table.dice(faces);
    return { ...table, hurt: (await table.ana.click(table.card, 'Try again')).message };
  }

  test('keeps it in the inbox until a GM carries on', async () => {
    const { gm } = await pausedBy(`${EVEN} 2 2 2  3`);
    await gm.command('gm inbox');
    const inbox = await gm.command('gm inbox');
    expect(text(inbox)).toMatch(/1 thing waiting.*Rod is paused/s);
    expect(text(await gm.click(inbox.message, '1 · Carry on'))).toContain('allows rolls again');
    expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
  });

  test('promises no rolls at an artifact that is destroyed', async () => {
    const { gm, hurt } = await pausedBy('6 6 5  1 1 1  1 1 1');
    expect(text(await gm.click(hurt, 'Carry on'))).toMatch(/^The GM carries on\.\n.*Destroyed/s);
  });

  test('answers a GM who carries on at an artifact that has since been hidden', async () => {
    const { gm, hurt } = await pausedBy(INJURY);
    await gm.click((await gm.command('artifact edit', { artifact: 'Rod' })).message, 'Hide');
    expectRefusal(await gm.click(hurt, 'Carry on'), /Rod is unlocked, but still hidden/);
  });

  test('leaves alone a roll that a GM makes or lets through', async () => {
    const { gm, ana, dice, prepare } = await underWay();
    await prepare({ ...ROD, name: 'Egg', 'only-skills': undefined });
    await gm.command('gm settings', { 'pause-on-harm': true });
    await dice(`${INJURY}  ${INJURY}`);
    expect(labels(await gm.command('enigma try', TRY))).not.toContain('Carry on');
    const { message } = await ana.command('enigma try', { ...TRY, artifact: 'Egg' });
    const ruled = await gm.click(message, 'Fits');
    expect(text(ruled)).toContain('takes 3 damage');
    expect(labels(ruled)).toContain('Try again');
  });

  test('ignores damage that players cannot see, but not a discharge', async () => {
    const { gm, bo, dice, prepare } = await underWay();
    await prepare({ ...BOX, durability: 'fragile' }, { ...BOX, name: 'Gun', weapon: '1d6' });
    await gm.command('gm settings', { 'pause-on-harm': true });
    await dice('1 1  4 1  1 1 95   1 1  1 1 4');
    const roll = (artifact) => bo.command('aid roll', { artifact, int: 10 });
    for (const artifact of ['Box', 'Box']) await roll(artifact);
    expect(labels(await roll('Box'))).toContain('Roll');
    await roll('Gun');
    expect(labels(await roll('Gun'))).toContain('Carry on');
  });
});

test('the recap still covers a channel whose artifact has been reset', async () => {
  const { gm, ana, card, dice } = await underWay();
  await dice(INJURY);
  await ana.click(card, 'Try again');
  await gm.command('gm reset', { artifact: 'Rod' });
  expect(text(await ana.command('artifact recap'))).toMatch(/Rod in .*damage/);
});

test('the recap still covers this channel for a player who has deleted their active character', async () => {
  const { ana, card, dice } = await underWay();
  await dice(INJURY);
  await ana.click(card, 'Try again');
  await ana.command('character set', { name: 'Spare' });
  await ana.click((await ana.command('character delete')).message, 'Delete');
  expect(text(await ana.command('artifact recap'))).toMatch(/Rod in .*damage/);
});

test('the recap covers a channel wherever a player has a character, whatever has become of what they tried', async () => {
  const { gm, ana, cy, channel } = await underWay();
  await cy.command('character set', { name: 'Cyrus' });
  await gm.command('gm identify', { artifact: 'Box' });
  await openForm(gm, 'Rod', 'Hide');
  for (const seat of [ana, cy, channel().ana]) expect(text(await seat.command('artifact recap'))).toContain('Box in');
  expect(text(await channel({}, null).ana.command('artifact recap'))).toMatch(/^Nothing/);
});

test('an empty recap or inbox does not deny the harm done at an artifact that has gone', async () => {
  const { gm, ana, card, dice } = await underWay();
  await dice(INJURY);
  await ana.click(card, 'Try again');
  await openForm(gm, 'Rod', 'Hide');
  expectRefusal(await ana.command('artifact recap'), /^Nothing to recap .* artifacts that you can still see/);
  await gm.click((await gm.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
  expectRefusal(await gm.command('gm inbox'), /artifacts show no new harm/);
});

test('the list puts nobody ahead of a character who has got as far', async () => {
  const { bo, dice } = await underWay();
  await dice(NOTHING);
  await bo.command('enigma try', TRY);
  expect(text(await bo.command('artifact list'))).toMatch(/Rod · GURPS · \w+: 1 attempt · furthest of 2/);
});

test('an inbox that does not list everything does not claim to', async () => {
  const { gm, prepare, channel, db } = await openTable();
  const elsewhere = channel();
  const eggs = Array.from({ length: 200 }, (_, at) => ({ name: `Egg ${at}`, game: 'gurps' }));
  await prepare(...eggs);
  db.exec(`UPDATE artifacts SET condition = '{"locked":true,"paused":true}'`);
  expect(text(await gm.command('gm inbox'))).toContain('📥 200 things');
  await elsewhere.prepare(eggs[0]);
  await elsewhere.gm.command('gm identify', { artifact: 'Egg 0' });
  expect(text(await gm.command('gm inbox'))).toContain('📥 Over 200 things');
});

test('the inbox keeps a ruled attempt that is held, until it is rolled', async () => {
  const { gm, ana, prepare, dice } = await openTable();
  await prepare({ ...ROD, 'only-skills': undefined });
  const { message: card } = await ana.command('enigma try', TRY);
  await gm.command('gm lock', { artifact: 'Rod' });
  await gm.click(card, 'Fits');
  await openForm(gm, 'Rod', 'Hide');
  expectRefusal(await gm.command('gm inbox'), /Ana’s roll at Rod .* until it is revealed/);
  await gm.command('artifact reveal', { artifact: 'Rod' });
  const inbox = await gm.command('gm inbox');
  expectRefusal(inbox, /Ana’s roll at Rod .* until it is unlocked/);
  await dice(NOTHING);
  expect(text(await (await gm.click(inbox.message, '1 · Unlock')).followUp(1))).toContain('Attempt 1');
  expectRefusal(await gm.command('gm inbox'), /Nothing waits/);
});

test('the inbox does not pass off whoever rolled as the one who was hit', async () => {
  const { gm, ana, bo, card, dice } = await underWay();
  await bo.command('artifact watch', { artifact: 'Rod' });
  await dice(`${EVEN} 1 1 1  2 2 2`);
  await ana.click(card, 'Try again');
  await gm.command('gm set', { artifact: 'Rod', victim: 'Bo' });
  const inbox = await gm.command('gm inbox');
  expect(text(inbox)).toMatch(/Narrate what it does to .*, after Ana’s attempt at Rod/);
  expect(text(await inbox.followUp())).toMatch(/Bo (who is hit|gets the full effect)/);
});

test('the harm that an inbox has told stays when its page is turned', async () => {
  const { gm, ana, card, dice, prepare, discord } = await underWay();
  const eggs = [1, 2, 3, 4, 5].map((number) => ({ name: `Egg ${number}`, game: 'gurps' }));
  await prepare(...eggs);
  for (const { name } of eggs) await ana.command('enigma try', { ...TRY, artifact: name });
  await dice(`${EVEN} 2 2 2  3`);
  await ana.click(card, 'Try again');
  const inbox = await gm.command('gm inbox');
  await inbox.followUp();
  expectRefusal(await gm.click(inbox.message, 'Next'), /Page 2 of 2/);
  const told = discord.messages.filter((message) => /Harm since.*3 damage/s.test(text(message)));
  expect(told).toMatchObject([{ ephemeral: true }]);
});

test('a campaign by post, in three channels', async () => {
  const table = await openTable();
  const pass = movableClock();
  const [ruins, ship, vault] = [table, table.channel(), table.channel()];
  const thread = table.channel({ type: 11, parentId: ship.channelId });
  await ruins.prepare(
    ROD,
    { ...ROD, name: 'Egg', 'only-skills': undefined },
    { ...BOX, name: 'Hush', revealed: false },
  );
  await ship.prepare({ ...BOX, name: 'Grenade', weapon: '2d6' });
  await thread.prepare({ ...ROD, name: 'Key', 'only-skills': undefined });
  await vault.upload(vault.cy, 'artifact import', JSON.stringify({ ...ROD, name: 'Crown', revealed: true }));
  await ruins.gm.command('gm identify', { artifact: 'Hush' });

  await ruins.dice(INJURY);
  await ruins.ana.command('enigma try', TRY);
  pass(24 * 10);
  await ruins.dice(`${EVEN} 3 4 4  1 1 2 6 6 6`);
  await ruins.bo.command('enigma try', TRY);
  await ruins.ana.command('enigma try', TRY);
  await ruins.bo.command('enigma try', { ...TRY, artifact: 'Egg' });
  await ship.dice('1 1  1 1 6 5');
  for (const _ of [1, 2]) await ship.bo.command('aid roll', { artifact: 'Grenade', int: 10 });
  await thread.bo.command('enigma try', { ...TRY, artifact: 'Key' });
  await vault.cy.command('gm dice', { faces: INJURY });
  await vault.bo.command('enigma try', { ...TRY, artifact: 'Crown' });

  expect(text(await ruins.bo.command('artifact list'))).toMatch(
    /Egg · GURPS · Bo: .*waiting.*\nRod · GURPS · Ana: 2 attempts, solved it · furthest of 2/,
  );

  const inbox = await ruins.gm.command('gm inbox');
  const harm = text(await inbox.followUp());
  expect(text(inbox)).toMatch(/1 · .*Egg.*2 · .*Key.*Answer it in/s);
  expect(harm).toMatch(/Harm since.*Ana takes 3 damage.*Bo discharges a weapon, for 11 damage/s);
  expect(text(inbox)).toContain(`<#${thread.channelId}>`);
  expect(text(inbox) + harm).not.toContain('Crown');
  expect(labels(inbox)).toEqual(['1 · Fits', "1 · Doesn't fit", '2 · Dismiss that channel']);
  expect(text(await vault.gm.command('gm inbox'))).toMatch(/^📥 2 things waiting for you\nWaiting/);

  const recap = async (seat, days?) => {
    const answer = await seat.command('artifact recap', { days });
    expect(answer.message.ephemeral).toBe(true);
    return [...text(answer).matchAll(/(\w+) in <#/g)].map(([, name]) => name);
  };
  expect(await recap(vault.ana)).toEqual(['Rod', 'Crown']);
  expect(await recap(ruins.ana, 30)).toEqual(['Rod', 'Rod']);
  expect(await recap(ruins.bo, 30)).toEqual(['Rod', 'Rod', 'Grenade', 'Crown']);
  expect(await recap(ship.gm, 30)).toEqual(['Hush', 'Rod', 'Rod', 'Grenade']);
  expect(await recap(thread.admin, 30)).toEqual([]);

  // Progress follows an artifact, but that does not let its players into the channel.
  await ruins.gm.command('gm undo');
  await vault.cy.command('gm add', { who: { user: USERS.gm.id } });
  await vault.gm.command('artifact bring', { artifact: 'Rod', 'keep-progress': true });
  const played = await vault.gm.command('enigma try', { ...TRY, artifact: 'Orb', character: 'Ana' });
  expect(text(played)).toContain('row');
  expect(await recap(ruins.ana, 30)).toEqual([]);
});

test('a recap tells of the reset that undid a solution', async () => {
  const { gm, ana, prepare } = await openTable();
  await prepare(ROD);
  await gm.command('gm identify', { artifact: 'Rod' });
  await gm.command('gm reset', { artifact: 'Rod' });
  expect(text(await ana.command('artifact recap'))).toMatch(/worked out.*started this investigation over/s);
});

test('what waits in another channel can be dismissed, until something new happens there', async () => {
  const { gm, channel } = await openTable();
  const gone = channel();
  await gone.prepare({ ...ROD, 'only-skills': undefined });
  await gone.ana.command('enigma try', TRY);
  await gm.click((await gm.command('gm inbox')).message, '1 · Dismiss');
  expectRefusal(await gm.command('gm inbox'), /^Nothing waits/);
  expect(labels(await gone.gm.command('gm inbox'))).toContain('1 · Fits');
  await gone.bo.command('enigma try', TRY);
  expectRefusal(await gm.command('gm inbox'), /2 things/);
});

test('GMs and settings are given to a whole forum from any of its posts', async () => {
  const { gm, channel } = await openTable();
  const forum = channel({ type: 15 }).channelId;
  const [first, second] = [1, 2].map(() => channel({ type: 11, parentId: forum }));
  expect(text(await first.gm.command('gm claim', { 'whole-forum': true }))).toContain(`<#${forum}>`);
  await first.gm.command('gm settings', { 'quick-play': false, 'whole-forum': true });
  expectRefusal(await second.ana.command('gm claim'), /already has a GM/);
  expectRefusal(await second.ana.command('enigma try', TRY), /quick play is off/);
  expectRefusal(await gm.command('gm claim', { 'whole-forum': true }), /for a forum post or a thread/);
});
