import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { spellingKey } from '../../src/rules/names.ts';
import { foundrySheet, gcsSheet } from '../support/sheets.ts';
import { expectRefusal, labels, openTable, scratchFolder, text } from '../support/table.ts';

const set = async (seat, values) => text(await seat.command('character set', values));

describe('/character set', () => {
  test.each([' and ', ', and ', ' & ', '/', ' | ', ' - ', '。', '\u3000'])(
    'reads two skills with %j between',
    async (between) => {
      const { ana } = await openTable();
      const card = await ana.command('character set', { skills: `Guns at １２${between}Stealth 11` });
      expect(text(card)).toContain('\nGuns 12\nStealth 11\n');
    },
  );

  test.each(['""', '“”'])('reads each entry of a list that has %s around it', async ([open, close]) => {
    const { ana } = await openTable();
    const card = await set(ana, { languages: `${open}Latin, Greek${close}`, skills: `${open}Guns 12, Law 9${close}` });
    expect(card).toContain('Reads Latin\nReads Greek\nGuns 12\nLaw 9\n');
  });

  test('does not take “all” for a language, or for none', async () => {
    const { ana } = await openTable();
    expectRefusal(await ana.command('character set', { languages: 'all' }), /the name of one language/);
  });

  test.each(['French (Native/None)', 'French (spoken only)', 'Latin (cannot read)', 'Language: French'])(
    'does not guess whether they read %s',
    async (unclear) => {
      const { ana } = await openTable();
      expect(await set(ana, { languages: 'English (Native)' })).toContain('Reads English (Native)');
      expectRefusal(
        await ana.command('character set', { languages: `Tree-Speak, ${unclear}` }),
        `“${unclear}” is more`,
      );
      expect(text(await ana.command('character show')).match(/Reads .*/g)).toEqual(['Reads English (Native)']);
    },
  );

  test('reads languages that are joined by “and”', async () => {
    const { ana } = await openTable();
    const card = await ana.command('character set', { languages: 'English, French and German' });
    expect(text(card)).toContain('Reads French\nReads German');
  });

  test.each([
    ['Guns 12 Stealth 11', 'Guns 12\nStealth 11'],
    ['Guns/TL8 Pistol 12 First Aid-11', 'First Aid 11\nGuns/TL8 (Pistol) 12'],
    ['Area Knowledge (Area 51 base) 12', 'Area Knowledge (Area 51 base) 12'],
    ['枪械 12，急救 11', '2 skills'],
    ['銃器 12、応急処置 11', '2 skills'],
    ['Lockpicking IQ-5, Guns DX−4, Traps IQ+1', 'Guns 9\nLockpicking 7\nTraps 13'],
  ])('reads skills:%s', async (skills, shown) => {
    expect(await set((await openTable()).ana, { iq: 12, dx: 13, skills })).toContain(shown);
  });

  test('level 0 removes the one skill that it can mean, and otherwise says what there is', async () => {
    const { ana } = await openTable();
    await set(ana, { skills: 'Guns (Rifle) 12, Guns (Pistol) 11, Stealth 9' });
    expect(await set(ana, { skills: 'Guns 0' })).toMatch(/Nothing was changed.*Guns \(Rifle\), Guns \(Pistol\)/);
    expect(await set(ana, { skills: 'Cooking 0' })).toContain('no skill called just Cooking');
    expect(await set(ana, { skills: 'Guns (Pistol) 0, Guns 0' })).toContain('1 skill\n\nStealth 9');
  });

  test('level 0 leaves a skill of another tech level alone', async () => {
    const { ana } = await openTable();
    await set(ana, { skills: 'Guns/TL4 9, Guns/TL8 14, Driving/TL8 (Mecha) 12' });
    await set(ana, { skills: 'Guns/TL4 0' });
    expect(await set(ana, { skills: 'Guns/TL4 0' })).toMatch(/Nothing was changed.*They have Guns\/TL8;/);
    expect(await set(ana, { skills: 'Driving/TL6 0' })).toContain('Nothing was changed');
    expect(await set(ana, { skills: 'Driving/TL8 0' })).toContain('1 skill\n\nGuns/TL8 14');
  });

  test('asks before a near miss makes a new character, and heads a new one as new', async () => {
    const { ana } = await openTable();
    expect(await set(ana, { name: 'Sonia' })).toMatch(/^A new character/);
    const ask = async () => (await ana.command('character set', { name: 'Sonai', iq: 12 })).message;
    expect(text(await ana.click(await ask(), 'Yes, Sonia'))).toMatch(/^Saved.*Sonia\nGURPS: IQ 12/s);
    expect(text(await ana.click(await ask(), 'No'))).toMatch(/^A new character.*Sonai/s);
  });

  test('shows a GM a player’s character, and makes a namesake only when asked', async () => {
    const { gm, ana } = await openTable();
    await gm.command('gm claim');
    await set(ana, { name: 'Doc', iq: 14 });
    expect(text(await gm.command('character show', { name: 'Doc' }))).toContain('IQ 14');
    expect(await set(gm, { name: 'Doc' })).toContain('IQ 14');
    const question = await gm.command('character set', { name: 'Doc', iq: 9 });
    expect(text(await gm.command('character list'))).toContain('no characters');
    expect(text(await gm.click(question.message, 'Make my own'))).toContain('IQ 9');
    expect(text(await ana.command('character show'))).toContain('IQ 14');
  });

  test('leaves out the line of a game that the character does not play', async () => {
    const { ana, bo } = await openTable();
    expect(await set(ana, { iq: 12, will: 14 })).toMatch(/GURPS: IQ 12 · Will 14 · 0 skills\n\/character/);
    expect(await set(bo, { int: 12 })).toMatch(/Bo\nEXP: INT 12\n\/character/);
  });
});

describe('/character import', () => {
  const DOC = { name: 'Doc', skills: [{ name: 'Guns', level: 12 }], traits: ['Language: Latin', 'Intuition'] };

  test('brings every attribute, and says what it skipped and what it did not find', async () => {
    const { ana, upload } = await openTable();
    const scores = { DX: 12, HT: 11, Per: 13, Will: 14 };
    const skills = [...DOC.skills, { name: 'Stealth', level: 922337203685477 }];
    const card = text(await upload(ana, 'character import', foundrySheet({ ...DOC, scores, skills })));
    expect(card).toContain('IQ 10 · DX 12 · HT 11 · Per 13 · Will 14 · Intuition');
    expect(card).toMatch(
      /Skipped.*\nStealth\nNot found.*\nDanger Sense.*\nGadgeteer.*\nLuck.*\nA tech level.*\n\/character/,
    );
  });

  test('names a sheet with no name after its file', async () => {
    const { ana, discord } = await openTable();
    for (const filename of ['Old_Tom.gcs', 'guard.v2.gcs'])
      await (await ana.command('character import', { file: discord.attach(filename, gcsSheet()) })).settled();
    expect(text(await ana.command('character list'))).toMatch(/guard.v2 \(active here\)\nOld Tom/);
  });

  test('again replaces what the file gave, and keeps what was added by hand', async () => {
    const { ana, upload } = await openTable();
    await upload(ana, 'character import', gcsSheet(DOC));
    await set(ana, { skills: 'Cooking 11', languages: 'Latin, Greek', 'danger-sense': true });
    const later = { name: 'Doc', skills: [{ name: 'Traps', level: 13 }], traits: ['Language: French'] };
    const card = text(await upload(ana, 'character import', gcsSheet(later)));
    expect(card).toContain('IQ 10 · Danger Sense · 2 skills\n\nReads French\nReads Greek\nCooking 11\nTraps 13');
    expect(card).toContain('Kept from before\nDanger Sense, Greek, Cooking');
  });

  test('keeps a skill that was typed with another tech level than the file’s', async () => {
    const { ana, upload } = await openTable();
    await set(ana, { name: 'Doc', skills: 'Guns/TL4 (Pistol) 9, First Aid/TL8 10' });
    const skills = [
      { name: 'Guns', specialization: 'Pistol', tl: 8, level: 14 },
      { name: 'First Aid', tl: 8, level: 12 },
    ];
    for (const _ of ['first', 'again']) {
      const card = text(await upload(ana, 'character import', gcsSheet({ name: 'Doc', skills })));
      expect(card).toContain('3 skills\n\nFirst Aid 12\nGuns (Pistol) 14\nGuns/TL4 (Pistol) 9');
      expect(card).toContain('Kept from before\nGuns/TL4 (Pistol)\n');
      await set(ana, { skills: 'Guns (Pistol) 15' });
    }
  });

  test.each([
    [8, [10], 'Guns 12, Guns/TL10 7', '2 skills\n\nGuns 12\nGuns/TL10 9\n'],
    [8, [4, 10], 'Guns 12', '3 skills\n\nGuns 12\nGuns/TL10 9\nGuns/TL4 9\n'],
    [8, [10, 8], 'Guns 12, Guns/TL10 7', '2 skills\n\nGuns/TL10 9\nGuns/TL8 9\n'],
    [undefined, [4, 10], 'Guns 12', '3 skills\n\nGuns 12\nGuns/TL10 9\nGuns/TL4 9\n'],
  ])('at TL %s, with Guns at TL %j, replaces only its own among %s', async (tl, skillTls, typed, after) => {
    const { ana, upload } = await openTable();
    await set(ana, { name: 'Doc', tl, skills: typed });
    const skills = skillTls.map((tl) => ({ name: 'Guns', tl, level: 9 }));
    expect(text(await upload(ana, 'character import', gcsSheet({ name: 'Doc', tl, skills })))).toContain(after);
  });

  test('is not replaced or removed by a skill that is then typed with another tech level', async () => {
    const { ana, upload } = await openTable();
    const skills = [{ name: 'Guns', specialization: 'Pistol', tl: 8, level: 14 }];
    await upload(ana, 'character import', gcsSheet({ name: 'Doc', tl: 8, skills }));
    expect(await set(ana, { skills: 'Guns/TL4 (Pistol) 0' })).toContain('Nothing was changed');
    const both = await set(ana, { skills: 'Guns/TL8 (Pistol) 15, Guns/TL4 (Pistol) 9' });
    expect(both).toContain('2 skills\n\nGuns/TL4 (Pistol) 9\nGuns/TL8 (Pistol) 15');
  });

  test('keeps a typed skill that the file has with no usable level', async () => {
    const { ana, upload } = await openTable();
    await set(ana, { name: 'Doc', skills: 'Stealth 12' });
    const file = gcsSheet({ name: 'Doc', skills: [{ name: 'Stealth', level: 0 }] });
    expect(text(await upload(ana, 'character import', file))).toMatch(
      /Stealth 12\nSkipped.*\nStealth\nKept from before\nStealth/,
    );
  });

  test('finds a character that has been renamed', async () => {
    const { ana, upload } = await openTable();
    await set(ana, { name: 'Butler' });
    await upload(ana, 'character import', gcsSheet(DOC));
    expectRefusal(await ana.command('character rename', { to: 'butler' }), /already have a character called Butler/);
    await ana.command('character rename', { to: 'Holliday' });
    const question = await upload(ana, 'character import', gcsSheet({ ...DOC, name: DOC.name.toUpperCase(), iq: 15 }));
    await (await ana.click(question.message, 'Update Holliday')).settled();
    expect(text(await ana.command('character show', { name: 'holliday' }))).toContain('IQ 15');
    expect(text(await ana.command('character list'))).toContain('2 characters');
  });

  test('still asks once another character has the sheet’s name', async () => {
    const { ana, upload } = await openTable();
    await upload(ana, 'character import', gcsSheet({ name: 'Guard', iq: 9 }));
    await ana.command('character rename', { to: 'Sergeant' });
    await set(ana, { name: 'Guard', iq: 11 });
    const question = await upload(ana, 'character import', gcsSheet({ name: 'Guard', iq: 14 }));
    expect(labels(question)).toEqual(['Update Guard', 'Update Sergeant', 'Cancel']);
    expect(text(await (await ana.click(question.message, 'Update Sergeant')).settled())).toMatch(/Sergeant.*IQ 14/s);
    expect(text(await ana.command('character show', { name: 'Guard' }))).toContain('IQ 11');
  });

  test('does not take “A new character” for one who has that name by now', async () => {
    const { ana, upload } = await openTable();
    await upload(ana, 'character import', gcsSheet({ name: 'Guard', iq: 9 }));
    await ana.command('character rename', { to: 'Sergeant' });
    const question = await upload(ana, 'character import', gcsSheet({ name: 'Guard', iq: 14 }));
    await ana.command('character rename', { to: 'Guard' });
    expectRefusal(await (await ana.click(question.message, 'A new character')).settled(), /nothing was imported/);
    expect(text(await ana.command('character show'))).toContain('IQ 9');
  });

  test('makes another from the same template, and leaves the renamed one alone', async () => {
    const { ana, upload } = await openTable();
    const template = gcsSheet({ name: 'Guard', iq: 9 });
    await upload(ana, 'character import', template);
    await ana.command('character rename', { to: 'Sergeant' });
    await set(ana, { iq: 12 });
    const question = await upload(ana, 'character import', template);
    expect(labels(question)).toEqual(['Update Sergeant', 'A new character', 'Cancel']);
    expect(text(await (await ana.click(question.message, 'A new character')).settled())).toMatch(/Guard.*IQ 9/s);
    expect(text(await ana.command('character show', { name: 'Sergeant' }))).toContain('IQ 12');
  });
});

test('every command that a message suggests with its options works as typed', async () => {
  const { ana, upload } = await openTable();
  const messages = [
    await upload(ana, 'character import', gcsSheet({ name: 'Doc Holliday' })),
    await ana.command('enigma intuition', { artifact: 'Lamp', skills: 'Guns, Traps' }),
    await ana.command('enigma gadgeteer', { artifact: 'Lamp', character: 'Doc Holliday' }),
    await ana.command('help'),
  ];
  const suggested = messages.flatMap((message) => [...text(message).matchAll(/\/(\w+ \w+) ([\w-]+:.*)/g)]);
  expect(suggested.length).toBeGreaterThanOrEqual(10);
  for (const [line, path, options] of suggested) {
    const values = [...options.matchAll(/([\w-]+):(.+?)(?= [\w-]+:|$)/g)].map(([, name, value]) => [
      name,
      value === 'True' ? true : Number(value) || value,
    ]);
    expect((await ana.command(path, Object.fromEntries(values))).message.embeds, line).toHaveLength(1);
  }
  expect(text(await ana.command('character show'))).toContain('TL 8 · Danger Sense · Intuition · Gadgeteer');
});

test.each([
  ['Mk--2', 'Mk—2'],
  ['"Ace"', '«Ace»'],
  ['Vault │ Orb', 'vault │ orb'],
])('the artifact and the character %s are found as %s', async (name, typed) => {
  const { ana } = await openTable();
  await set(ana, { name, int: 10 });
  await ana.command('aid roll', { artifact: name });
  const vault = await ana.command('aid roll', { artifact: 'Vault' });
  if (vault.message.ephemeral) await ana.click(vault.message, 'No, start');
  expect(text(await ana.command('artifact show', { artifact: typed }))).toContain(`artifact\n${name}\n`);
  expect(text(await ana.command('character show', { name: typed }))).toContain(`Character\n${name}\n`);
});

describe('a database from version 1', () => {
  const TWINS = ['Mk--2', 'Mk—2'];

  async function upgraded() {
    const databasePath = join(scratchFolder(), 'curio.db');
    copyFileSync(packageFile('test', 'fixtures', 'v1.db'), databasePath);
    const db = new Sqlite(databasePath);
    const place = db.prepare("SELECT space_id, channel_id FROM artifacts WHERE name = 'Rod'").get();
    for (const [at, name] of TWINS.entries()) {
      const row = { id: `twin-number${at}`, name, key: spellingKey(name) };
      db.prepare(
        `INSERT INTO artifacts SELECT @id, space_id, channel_id, preparer_id, preparer_seat, game, @name, @key, 1, 0, '{}'
         FROM artifacts WHERE name = 'Rod'`,
      ).run(row);
      db.prepare("INSERT INTO definitions VALUES (?, '{}')").run(row.id);
      db.prepare(
        "INSERT INTO characters SELECT @id, space_id, user_id, @name, @key, '{}' FROM characters WHERE name = 'Zoë'",
      ).run(row);
    }
    db.close();
    return (await openTable({ databasePath })).channel({ id: place.channel_id }, place.space_id);
  }

  test.each([
    ['artifact show', 'artifact'],
    ['character show', 'name'],
  ])('keeps names that come to share a key, and /%s reaches both', async (path, option) => {
    const { ana } = await upgraded();
    const titleOf = async (name) => text(await ana.command(path, { [option]: name })).split('\n')[1];
    for (const name of TWINS) expect(await titleOf(name.toLowerCase())).toBe(name);
    expectRefusal(await ana.command(path, { [option]: 'Mk-2' }), /More than one/);
    const { choices } = await ana.autocomplete(path, option, { [option]: 'mk-' });
    expect(choices).toHaveLength(2);
    for (const { name, value } of choices) expect(await titleOf(value)).toBe(name);
  });

  test('lets the GM edit one of those names, and leaves the other alone', async () => {
    const { gm } = await upgraded();
    const { message: panel } = await gm.command('artifact edit', { artifact: 'Mk—2' });
    const story = labels(panel).find((label) => label.includes('Story'));
    await gm.submit(await gm.click(panel, story), { description: 'Dented.' });
    expect(text(await gm.command('artifact show', { artifact: 'Mk—2' }))).toContain('Dented.');
    expect(text(await gm.command('artifact show', { artifact: 'Mk--2' }))).not.toContain('Dented.');
  });

  test('has skills of unknown origin, which neither a roll overwrites nor an import drops', async () => {
    const { ana, upload } = await upgraded();
    const roll = await ana.command('enigma try', {
      artifact: 'Lantern',
      character: 'Zoë',
      skill: 'Guns (Pistol)',
      level: 14,
    });
    expect(text(roll)).toContain('Guns (Pistol) 14 (this artifact only)');
    const reimport = async (...skills) =>
      text(await upload(ana, 'character import', gcsSheet({ name: 'Zoë', skills })));
    expect(await reimport()).toContain('Reads Latin\nGuns (Pistol) 10');
    expect(await reimport({ name: 'Guns', specialization: 'Pistol', level: 15 })).toContain('Latin\nGuns (Pistol) 15');
  });
});

test('a deleted character’s sheet says so when its page is turned', async () => {
  const { ana, upload } = await openTable();
  const skills = Array.from({ length: 200 }, (_, at) => ({ name: `Lore (${at})`, level: 10 }));
  const sheet = await upload(ana, 'character import', gcsSheet({ name: 'Doc', skills }));
  await ana.click((await ana.command('character delete')).message, 'Delete');
  expectRefusal(await ana.click(sheet.message, 'Next'), /no longer here/);
});

test('an import keeps a skill with no tech level beside the same with one', async () => {
  const { ana, upload } = await openTable();
  const skills = [
    { name: 'First Aid', tl: 8, level: 14 },
    { name: 'First Aid', level: 9 },
  ];
  const card = await upload(ana, 'character import', gcsSheet({ name: 'Doc', skills }));
  expect(text(card)).toContain('First Aid 9\nFirst Aid/TL8 14');
});
