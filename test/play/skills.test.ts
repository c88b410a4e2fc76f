import { describe, expect, test } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { gcsSheet } from '../support/sheets.ts';
import { expectRefusal, inputsOf, labels, openTable, text } from '../support/table.ts';

/** Ana at a device that only these skills fit, with dice that spare it whatever she tries. */
async function listing(only, sheet = {}) {
  const table = await openTable();
  await table.prepare({ ...ROD, 'only-skills': only, indestructible: true });
  await table.ana.command('character set', { name: 'Ana', ...sheet });
  await table.dice(`${EVEN} 3 4 4`);
  const attempt = (skill, more = {}) => table.ana.command('enigma try', { artifact: 'Rod', skill, ...more });
  const fits = async () => (await table.rolls('Rod')).map(({ appropriate }) => appropriate);
  return { ...table, attempt, fits, sheet: async () => text(await table.ana.command('character show')) };
}

describe('a typed skill', () => {
  test.each([
    ['Armoury', 'Armory'],
    ['Armory', 'Armoury'],
    ['Fast-Draw', 'Fast Draw'],
    ['First Aid', 'First-Aid'],
    ['Guns', 'guns.'],
    ['Guns', '“Guns”'],
    ['Guns', 'Guns TL8 [Pistol]'],
    ['Electronics Operation (Medical)', 'Electronics Operation'],
    ['Guns (Pistol, Rifle)', 'Guns (Rifle)'],
    ['Guns (Pistol or Rifle)', 'Guns (Rifle)'],
    ['Guns (Pistol/Rifle)', 'Guns (Rifle)'],
    ['Guns (any)', 'Guns (Rifle)'],
    ['Guns (all types)', 'Guns (Rifle)'],
    ['Guns (all, at -2)', 'Guns (Rifle)'],
    ['Guns (Rifle)', 'Guns Rifle'],
    ['Engineer (at -2)', 'Engineer (Civil)'],
    ['Electronics Operation (Communications)', 'Electronics Operation (Comm)'],
    ['Guns (SMG)', 'Guns (Submachine Gun)'],
    ['Guns (Rifle)', 'Guns (TL8)'],
    ['Guns (Rifle)', 'Guns (Rifle) (DX/E)'],
  ])('fits a listed %s as its plain variant %s', async (listed, typed) => {
    const { attempt, fits } = await listing([listed]);
    await attempt(typed, { level: 10 });
    expect(await fits()).toEqual([true]);
  });

  test.each([
    ['Guns (Rifle)', 'Guns (Pistol)'],
    ['Musical Instrument (Flute)', 'Musical Instrument (Lute)'],
    ['Driving (All-Terrain Vehicle)', 'Driving (Mecha)'],
    ['Guns (Rifle or SMG) (E)', 'Guns (LMG) (E)'],
    ['Electronics Operation (Medical)', 'Electronics Operation (Media)'],
  ])('does not fit a listed %s as the other speciality %s', async (listed, typed) => {
    const { attempt, fits } = await listing([listed]);
    await attempt(typed, { level: 10 });
    expect(await fits()).toEqual([false]);
  });

  test.each([
    ['Frist Aid', 'First Aid'],
    ['Electronics Operations', 'Electronics Operation'],
    ['Electronics Operaton', 'Electronics Operation'],
    ['Electronic Operations', 'Electronics Operation'],
    ['Gnus', 'Guns'],
    ['Electronics Operation (Medicl)', 'Electronics Operation (Medical)'],
  ])('asks whether the near miss %s means %s', async (typed, meant) => {
    const { ana, attempt, fits } = await listing([meant]);
    const question = await attempt(`${typed} 10`);
    expectRefusal(question, meant);
    expect(await fits()).toEqual([]);
    expect(text(await ana.click(question.message, `Yes, ${meant}`))).toContain(`${meant} 10:`);
    expect(await fits()).toEqual([true]);
  });

  test('at another tech level than the character’s leaves their own skill alone', async () => {
    const { ana, attempt, sheet } = await listing(['Guns'], { tl: 8, skills: 'Guns 12, Traps 11, Traps/TL10 6' });
    const card = await attempt('Guns/TL10', { level: 7 });
    expect(text(card)).toContain('Guns/TL10 7:');
    expect(text(await ana.click(card.message, 'Try again'))).toContain('Guns/TL10 7:');
    expect(await sheet()).toContain('Guns 12\nGuns/TL10 7\nTraps 11\nTraps/TL10 6');
  });

  test('with no tech level is at the character’s, and leaves one at another alone', async () => {
    const { ana, attempt, sheet } = await listing(['Guns'], { tl: 8, skills: 'Guns/TL10 7, Traps/TL10 6, Traps 11' });
    expect(text(await attempt('Guns', { level: 12 }))).toContain('Guns 12:');
    expect(await sheet()).toContain('Guns 12\nGuns/TL10 7\nTraps 11\nTraps/TL10 6');
    await ana.command('character set', { skills: 'Guns/TL8 14' });
    expect(await sheet()).toContain('4 skills\n\nGuns/TL10 7\nGuns/TL8 14');
  });

  test('may carry its level, which an old suggestion’s note is not', async () => {
    const { attempt } = await listing(['Guns']);
    expect(text(await attempt('Guns 12'))).toContain('Guns 12:');
    expect(text(await attempt('Guns │ 9'))).toContain('Guns 12:');
  });

  test('with a penalty does not take it for a level', async () => {
    const { attempt, fits, sheet } = await listing(['Guns'], { skills: 'Guns 12' });
    await attempt('Guns -4');
    expect(await fits()).toEqual([]);
    expect(await sheet()).toContain('Guns 12');
  });

  test('is suggested from the whole catalogue', async () => {
    const { ana } = await openTable();
    const { choices } = await ana.autocomplete('enigma try', 'skill', { skill: 'zen' });
    expect(choices.map(({ value }) => value)).toEqual(['Zen Archery']);
  });

  test('that is a wildcard asks what it stands for, and Try again keeps the answer', async () => {
    const { ana, attempt, fits } = await listing(['Physics'], { skills: 'Science! 10' });
    const roll = await ana.submit(await attempt('Science!'), { 'stands-for': 'physics' });
    expect(text(roll)).toContain('Science! as Physics 10:');
    await ana.click(roll.message, 'Try again');
    expect(await fits()).toEqual([true, true]);
    expect(inputsOf(await attempt('Science!'))).toEqual(['stands-for']);
  });

  test('that is a wildcard stands, on Try again, for the skill of its latest attempt', async () => {
    const { ana, gm, attempt, dice, rolls } = await listing(undefined, { skills: 'Science! 10', gadgeteer: 'yes' });
    for (const skill of ['Biology', 'Physics']) await gm.command('gm rule', { artifact: 'Rod', skill, fits: true });
    await dice(`${EVEN} 3 4 4  ${EVEN} 3 4 4  6 6 6 1  ${EVEN} 3 4 4`);
    for (const skill of ['Biology', 'Physics']) await attempt('Science!', { 'stands-for': skill });
    await ana.command('enigma gadgeteer', { artifact: 'Rod', skill: 'Science!', 'stands-for': 'Chemistry' });
    const waiting = await attempt('Science!', { 'stands-for': 'Geology' });
    expect(text(await gm.command('enigma odds', { artifact: 'Rod', character: 'Ana' }))).toContain('as Geology 10');
    await ana.click((await ana.click(waiting.message, 'Withdraw')).message, 'Try again');
    expect((await rolls('Rod')).map(({ skill }) => skill)).toEqual(['Biology', 'Physics', 'Physics']);
  });

  test('that Curio does not know is asked about once, against a list of catalogue skills', async () => {
    const { ana, attempt, fits } = await listing(['Guns'], { skills: 'Firearms 10' });
    const question = await attempt('Firearms');
    expectRefusal(question, /Which skill does it stand for/);
    const slip = await ana.submit(await ana.click(question.message, 'Name the skill'), { 'stands-for': 'Gnus' });
    expect(text(await ana.click(slip.message, 'Yes, Guns'))).toContain('Firearms as Guns 10:');
    await attempt('Firearms');
    expect(await fits()).toEqual([true, true]);
  });

  test.each([
    ['Driving (Automobile)', 'Automobile', true],
    ['Driving (Mecha)', 'Automobile', false],
    ['Driving (Automobile)', 'Keep Driving (Car)', false],
  ])('with an unknown speciality is asked about once: against %s, %s gives %s', async (listed, answer, isFit) => {
    const { ana, attempt, fits } = await listing([listed], { skills: 'Driving (Car) 10' });
    const question = await attempt('Driving');
    expectRefusal(question, /Driving \(Car\) is not among/);
    expect(labels(question)).toEqual(['Cancel']);
    await ana.choose(question.message, answer);
    await attempt('Driving (Car)');
    expect(await fits()).toEqual([isFit, isFit]);
  });

  test('with an unknown speciality takes the default of the one that it means', async () => {
    const { ana, gm, attempt } = await listing(['Driving (Automobile)'], { dx: 15 });
    const offer = await ana.choose((await attempt('Driving (Car)')).message, 'Automobile');
    const roll = await ana.click(offer.message, 'Roll at default');
    expect(text(await gm.click(roll.message, 'GM view'))).toContain('with Driving (Automobile) 10');
  });

  test('with an unknown speciality is not asked about where the speciality cannot matter', async () => {
    const { ana, attempt } = await listing(['Guns'], { gadgeteer: 'yes', skills: 'Engineer (Gadgets) 12' });
    expect(text(await attempt('Engineer', { artifact: 'Lamp' }))).toContain('Engineer (Gadgets) 12:');
    expect(text(await ana.command('enigma gadgeteer', { artifact: 'Rod' }))).toContain('of analysis');
  });

  test('that Curio does not know may be kept, and then goes by its own name', async () => {
    const { ana, attempt, fits } = await listing(['Guns', 'Xenotech']);
    const roll = await ana.click((await attempt('Xenotech', { level: 10 })).message, 'Keep');
    await ana.click(roll.message, 'Try again');
    await ana.click((await attempt('Knitting', { level: 10 })).message, 'Keep');
    expect(await fits()).toEqual([true, true, false]);
  });

  test.each([
    [['枪械', '心理学'], '枪械 10，物理学 10', '枪械', '物理学'],
    [['Schusswaffen', 'Erste Hilfe'], 'Schusswaffen 10, Kochen 10', 'schusswaffen', 'Kochen'],
  ])('rolls with no extra click at a table that lists %s', async (only, skills, right, wrong) => {
    const { attempt, fits } = await listing(only, { skills });
    await attempt(right);
    await attempt(wrong);
    expect(await fits()).toEqual([true, false]);
  });

  test('two slips from a long name on the sheet is asked about, at such a table too', async () => {
    const { attempt } = await listing(['Schusswaffen'], { skills: 'Schusswaffen 10' });
    expectRefusal(await attempt('Schuswafen', { level: 10 }), /Did you mean Schusswaffen\?/);
  });

  test('is settled in a hunch too', async () => {
    const { ana } = await listing(['Guns'], { intuition: true });
    const first = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Gnus, Science!' });
    const second = await ana.click(first.message, 'Yes, Guns');
    const hunch = await ana.submit(await ana.click(second.message, 'Name the skill'), { skills: 'Guns\nPhysics' });
    expect(text(hunch)).toMatch(/feeling about Guns.*Weighing Guns, Physics/s);
  });
});

test('nothing that is typed at a sealed artifact waits for a ruling', async () => {
  const { ana, gm, db, dice } = await openTable();
  await gm.command('gm claim');
  await ana.command('character set', { intuition: true });
  await ana.command('artifact discover', { game: 'gurps' });
  const artifact = db.prepare('SELECT name FROM artifacts').pluck().get();
  const calls = [
    ['enigma try', { skill: 'Xenotech', level: 12 }],
    ['enigma try', { skill: 'Science!', level: 12, 'stands-for': '枪械' }],
    ['enigma intuition', { skills: 'Basketry, Guns' }],
  ];
  for (const [path, values] of calls) {
    await dice('2 2 2 6 6 6');
    await ana.click((await ana.command(path, { artifact, ...values })).message, 'Keep');
  }
  const types = db.prepare("SELECT type FROM events WHERE type LIKE 'enigma-%' ORDER BY number").pluck().all();
  expect(types).toEqual(['enigma-attempt', 'enigma-attempt', 'enigma-intuition']);
});

test.each(['Guns or Traps', 'Guns and Traps', 'Guns 12, Traps 11'])(
  'a hunch about %s weighs two skills',
  async (skills) => {
    const { ana } = await listing(['Guns'], { intuition: true });
    expect(text(await ana.command('enigma intuition', { artifact: 'Rod', skills }))).toContain('Weighing Guns, Traps');
  },
);

describe('the GM’s list', () => {
  test('with Search and Rescue fits that skill, and not Search', async () => {
    const { attempt, fits } = await listing(['Search and Rescue'], { skills: 'Search and Rescue 10, Search 10' });
    await attempt('Search and Rescue');
    await attempt('Search');
    expect(await fits()).toEqual([true, false]);
  });

  test('takes exceptions from /gm rule, which asks about a near miss', async () => {
    const { gm, attempt, fits } = await listing(['Surgery']);
    const question = await gm.command('gm rule', { artifact: 'Rod', skill: 'Gnus', fits: true });
    expectRefusal(await gm.click(question.message, 'Yes, Guns'), /Guns fits/);
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Surgery', fits: false });
    await attempt('Guns (Pistol)', { level: 10 });
    await attempt('Surgery', { level: 10 });
    expect(await fits()).toEqual([true, false]);
  });

  test('that comes while a hunch waits does not show which of its unknown names are listed', async () => {
    const { ana, prepare } = await listing(undefined, { intuition: true });
    await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Xenotech, Basketry' });
    await prepare({ ...ROD, 'only-skills': ['Guns', 'Xenotech'] });
    const card = await ana.click((await ana.command('artifact show', { artifact: 'Rod' })).message, 'My turn');
    expect(text(card)).toContain('which of Xenotech, Basketry fit?');
  });

  test('takes an exception for every speciality that it names, and for no other', async () => {
    const { gm, attempt, fits, dice } = await listing(['Guns', 'Engineer']);
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns (any)', fits: false });
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Engineer (Civil or Mining)', fits: false });
    for (const skill of ['Guns (Rifle)', 'Engineer (Mining)', 'Engineer']) {
      await dice(EVEN);
      await attempt(skill, { level: 10 });
    }
    expect(await fits()).toEqual([false, false, true]);
  });

  test('takes the place of rulings that were made before it', async () => {
    const { gm, prepare, attempt, fits } = await listing(undefined);
    await gm.command('gm rule', { artifact: 'Rod', skill: 'Guns', fits: false });
    await prepare(ROD);
    await attempt('Guns', { level: 10 });
    expect(await fits()).toEqual([true]);
  });
});

describe('a skill that the character lacks', () => {
  test('can be rolled at its default, which the card names and the sheet never gets', async () => {
    const { ana, attempt, sheet } = await listing(['Traps'], { iq: 12 });
    const question = await attempt('Traps');
    expect(labels(question)).toEqual(['Roll at default (IQ−5 = 7)', 'Enter a level', 'Cancel']);
    const roll = await ana.click(question.message, 'Roll at default');
    expect(text(roll)).toContain('Traps 7 (default, IQ−5):');
    expect(text(await ana.click(roll.message, 'Try again'))).toContain('Traps 7 (default, IQ−5):');
    expect(await sheet()).toContain('0 skills');
    await ana.command('character set', { skills: 'Traps 13' });
    expect(text(await attempt('Traps'))).toContain('Traps 13:');
  });

  test.each([
    ['Guns (Pistol)', { dx: 13 }, 'DX−4 = 9'],
    ['Guns', { dx: 25 }, 'DX−4 = 16'],
    ['Driving', { dx: 11, iq: 14 }, 'IQ−5 = 9'],
    ['Search', { iq: 13 }, 'Per−5 = 8'],
    ['Search', { iq: 13, per: 15 }, 'Per−5 = 10'],
    ['Exorcism', { will: 14 }, 'Will−6 = 8'],
    ['Swimming', { ht: 12 }, 'HT−4 = 8'],
  ])('%s with %o defaults to %s', async (skill, attributes, offer) => {
    const { attempt } = await listing(['Guns'], attributes);
    expect(labels(await attempt(skill))[0]).toBe(`Roll at default (${offer})`);
  });

  test.each(['Surgery', 'Lip Reading'])('%s has no usable default, so its level is asked for', async (skill) => {
    expect(inputsOf(await (await listing(['Guns'])).attempt(skill))).toEqual(['level', 'sheet']);
  });
});

describe('a skill on the sheet', () => {
  test.each([['Guns/TL7 (Pistol) 12'], ['Guns/TL8 (Pistol) 14']])(
    'at two tech levels asks which, and %s rolls',
    async (answer) => {
      const { ana, attempt } = await listing(['Guns'], { skills: 'Guns/TL7 12, Guns/TL8 14' });
      expect(text(await ana.click((await attempt('Guns (Pistol)')).message, answer))).toContain(`${answer}:`);
    },
  );

  test('is found without its brackets', async () => {
    const { attempt } = await listing(['Guns'], { skills: 'Guns (Rifle) 13' });
    expect(text(await attempt('Guns Rifle'))).toContain('Guns (Rifle) 13:');
  });

  test('that was imported takes a given level at that artifact only, until the sheet changes', async () => {
    const { ana, attempt, dice, upload, sheet } = await listing(['Guns']);
    const withRifle = (level) =>
      upload(
        ana,
        'character import',
        gcsSheet({ name: 'Ana', skills: [{ name: 'Guns', specialization: 'Rifle', level }] }),
      );
    await withRifle(12);
    await dice('6 5 4 3 4 4 6 5 4 3 4 3');
    const roll = await attempt('Guns (Rifle)', { level: 14 });
    expect(text(await ana.click(roll.message, 'Try again'))).toContain('Guns (Rifle) 14 (this artifact only):');
    expect(await sheet()).toContain('Guns (Rifle) 12');
    expect(text(await attempt('Guns (Rifle)', { artifact: 'Lamp' }))).toContain('Guns (Rifle) 12:');
    await withRifle(15);
    expect(text(await attempt('Guns (Rifle)'))).toContain('Guns (Rifle) 15:');
  });

  test('that was imported with a speciality does not take the bare skill’s place on Try again', async () => {
    const { ana, attempt, dice, upload, fits } = await listing(['Guns (Pistol)']);
    const skills = [{ name: 'Guns', specialization: 'Rifle', level: 10 }];
    await upload(ana, 'character import', gcsSheet({ name: 'Ana', skills }));
    const roll = await attempt('Guns', { level: 10 });
    await dice(EVEN);
    await ana.click(roll.message, 'Try again');
    expect(await fits()).toEqual([true, true]);
  });

  test('is not overwritten by a GM who rolls it at another level', async () => {
    const { gm, sheet } = await listing(['Guns'], { skills: 'Guns 12' });
    const roll = await gm.command('enigma try', { artifact: 'Rod', character: 'Ana', skill: 'Guns', level: 8 });
    expect(text(roll)).toContain('Guns 8 (this artifact only):');
    expect(await sheet()).toContain('Guns 12');
  });

  test('is named in full where the bare skill comes to mind', async () => {
    const { ana, prepare } = await listing(['Guns'], { skills: 'Guns (Rifle) 12, Guns (Pistol) 9' });
    await prepare({ ...ROD, 'suggested-skills': ['Guns', 'Guns (Rifle)', 'Traps'] });
    const form = await ana.click((await ana.command('artifact show', { artifact: 'Rod' })).message, 'My turn');
    const ideas = form.modal.components[0].component.options.map(({ label }) => label);
    expect(ideas).toEqual(['Guns (Rifle) 12', 'Guns (Pistol) 9', 'Traps 5 (default, IQ−5)']);
  });
});

test.each([
  ['English (American)', 'English', 15],
  ['English', 'English (British)', 15],
  ['French', 'English, French', 15],
  ['French', 'English/French', 15],
  ['English / French', 'French', 15],
  ['English (Native)', 'English (British)', 15],
  ['Greek (Modern)', 'Greek (Koine)', 11],
])('a reader of %s with a manual in %s gets row %i', async (languages, language, row) => {
  const { prepare, attempt, rolls } = await listing(['Guns'], { languages });
  await prepare({ ...ROD, labels: 'manual', language });
  await attempt('Guns', { level: 10 });
  expect(await rolls('Rod')).toMatchObject([{ row }]);
});

test('a meaning that was given for one name is not pressed on a skill of the catalogue', async () => {
  const { gm, attempt, fits } = await listing(['Guns'], { skills: 'Driving (Car) 10' });
  await attempt('Driving (Car)', { 'stands-for': 'Driving (Automobile)' });
  const odds = await gm.command('enigma odds', { artifact: 'Rod', character: 'Ana', skill: 'Driving', level: 12 });
  expect(text(odds)).toContain('Driving 12, with');
  expect(await fits()).toEqual([false]);
});

test('a GM’s level for a skill that a player lacks stays off their sheet', async () => {
  const { gm, attempt, sheet } = await listing(['Guns']);
  await gm.command('enigma try', { artifact: 'Rod', character: 'Ana', skill: 'Guns', level: 8 });
  expect(await sheet()).not.toContain('Guns');
  expect(text(await attempt('Guns'))).toContain('Guns 8 (this artifact only):');
  expect(text(await attempt('Guns'))).toContain('Guns 8 (this artifact only):');
});

test('a level for one artifact does not come back once it has lapsed', async () => {
  const { ana, gm, attempt } = await listing(['Guns'], { skills: 'Guns 12' });
  await gm.command('enigma try', { artifact: 'Rod', character: 'Ana', skill: 'Guns', level: 8 });
  for (const level of [13, 12]) {
    await ana.command('character set', { skills: `Guns ${level}` });
    expect(text(await attempt('Guns'))).toContain(`Guns ${level}:`);
  }
});

test('a list’s suggestions leave out only the very skills that it has', async () => {
  const { ana } = await openTable();
  const { choices } = await ana.autocomplete('enigma intuition', 'skills', { skills: 'Research, sear' });
  expect(choices.map(({ value }) => value)).toEqual(['Research, Search']);
});

test('a level for one artifact holds however its speciality is capitalised', async () => {
  const { gm, attempt } = await listing(['Guns'], { skills: 'Guns 14' });
  await gm.command('enigma try', { artifact: 'Rod', skill: 'Guns (Rifle)', level: 10, character: 'Ana' });
  expect(text(await attempt('guns (rifle)'))).toContain('Guns (Rifle) 10 (this artifact only)');
});

test('a GM’s retyped command reads the labels of both a player’s character and their skill', async () => {
  const { gm, ana } = await openTable();
  await gm.command('gm claim');
  await ana.command('character set', { name: 'Doc', skills: 'Traps 13' });
  const character = 'Doc │ a player’s';
  const { choices } = await gm.autocomplete('enigma try', 'skill', { character, skill: 'tra' });
  expect(choices[0].name).toBe('Traps │ 13');
  const card = await gm.command('enigma try', { artifact: 'Orb', character, skill: choices[0].name });
  expect(text(card)).toMatch(/Doc · Orb.*Traps 13/s);
});

test('GM view weighs the speciality that Try again would roll, once the sheet has one', async () => {
  const { ana, gm, attempt } = await listing(['Guns (Pistol)'], { dx: 14 });
  const roll = await ana.click((await attempt('Guns')).message, 'Roll at default');
  await ana.command('character set', { skills: 'Guns (Rifle) 14' });
  expect(text(await gm.click(roll.message, 'GM view'))).toMatch(/with Guns \(Rifle\) 14: Injury 97.7%/);
});

test('Try again takes a name’s first meaning only from an attempt that was rolled with it', async () => {
  const { ana, gm, attempt, dice, rolls } = await listing(undefined, { skills: 'Firearms 10' });
  for (const skill of ['Firearms', 'Guns']) await gm.command('gm rule', { artifact: 'Rod', skill, fits: true });
  await dice(`${EVEN} 3 4 4  ${EVEN} 3 3 4  ${EVEN} 5 5 4  ${EVEN} 5 5 6`);
  await attempt('Firearms');
  const waiting = await attempt('Firearms', { 'stands-for': 'Surgery' });
  await ana.click((await ana.click(waiting.message, 'Withdraw')).message, 'Try again');
  await ana.click((await attempt('Firearms', { 'stands-for': 'Guns' })).message, 'Try again');
  expect((await rolls('Rod')).map(({ skill }) => skill)).toEqual(['Firearms', 'Firearms', 'Guns', 'Guns']);
});

test('Try again reads no level in a name that ends in a number and is not on the sheet', async () => {
  const { ana, gm, sheet } = await listing(['Protocol 7']);
  const roll = await gm.command('enigma try', { artifact: 'Rod', character: 'Ana', skill: 'Protocol 7 12' });
  expect(text(await ana.click(roll.message, 'Try again'))).toContain('Protocol 7 12 (this artifact only):');
  expect(await sheet()).not.toContain('Protocol');
});

test.each([
  ['Guns', 'Guns (any)'],
  ['Guns (SMG)', 'Guns (Submachine Gun)'],
  ['Guns (Rifle)', 'Guns (Pistol or Rifle)'],
])('an exception against %s gives way to a later one for %s', async (skill, later) => {
  const { gm, attempt, fits } = await listing(['Surgery']);
  await gm.command('gm rule', { artifact: 'Rod', skill, fits: false });
  await gm.command('gm rule', { artifact: 'Rod', skill: later, fits: true });
  await attempt(skill, { level: 10 });
  expect(await fits()).toEqual([true]);
});

test.each([
  [['Schusswaffen'], 'Schusswaffen'],
  [['Ballern'], 'Guns'],
  [['Guns'], 'Guns'],
])('against %s, a hunch judges a name that stands for %s as its attempts are judged', async (only, meaning) => {
  const { ana, attempt, dice, fits } = await listing(only, { skills: 'Ballern 10', intuition: true });
  await attempt('Ballern', { 'stands-for': meaning });
  expect(await fits()).toEqual([true]);
  await dice(EVEN);
  const hunch = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Ballern, Traps' });
  expect(text(hunch)).toMatch(/feeling about Ballern.*Weighing Ballern, Traps/s);
});

test('a hunch waits for a ruling on the skill that a name stands for, and is weighed at that name’s level', async () => {
  const { ana, gm, attempt, dice } = await listing(undefined, { skills: 'Firearms 10', intuition: true });
  await ana.click((await attempt('Firearms', { 'stands-for': 'Guns' })).message, 'Withdraw');
  await gm.command('gm rule', { artifact: 'Rod', skill: 'Traps', fits: false });
  const { message } = await ana.command('enigma intuition', { artifact: 'Rod', skills: 'Firearms, Traps' });
  expect(text(message)).toContain('does Guns fit?');
  expect(text(await gm.click(message, 'GM view'))).toContain('Firearms as Guns 10');
  expect(text(await gm.command('enigma odds', { artifact: 'Rod', character: 'Ana' }))).toContain('Firearms as Guns 10');
  await dice(EVEN);
  expect(text(await gm.click(message, 'Fits'))).toContain('feeling about Firearms');
});

test.each([
  ['Lute', 'Flute', true],
  ['Harp', 'Harpsichord', true],
  ['Lute or Harp', 'harp', false],
])('with an exception against the %s, that the %s fits is %s', async (ruled, tried, isFit) => {
  const { gm, attempt, fits } = await listing(['Musical Instrument']);
  await gm.command('gm rule', { artifact: 'Rod', skill: `Musical Instrument (${ruled})`, fits: false });
  await attempt(`Musical Instrument (${tried})`, { level: 10 });
  expect(await fits()).toEqual([isFit]);
});

test('a Research level leaves a speciality of it alone', async () => {
  const { ana } = await openTable();
  await ana.command('character set', { skills: 'Research (Archives) 15' });
  await ana.command('enigma research', { artifact: 'Orb', level: 11 });
  expect(text(await ana.command('character show'))).toContain('Research 11\nResearch (Archives) 15');
});

test('a hunch reads each skill of a quoted list', async () => {
  const { ana } = await openTable();
  await ana.command('character set', { intuition: true, languages: 'n/a' });
  expect(text(await ana.command('character show'))).not.toContain('Reads');
  const card = await ana.command('enigma intuition', { artifact: 'Orb', skills: '"Guns, Traps"' });
  expect(text(card)).toContain('Weighing Guns, Traps');
});
