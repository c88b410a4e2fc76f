import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { library } from '../../src/files/library.ts';
import { FORM_TITLES, fieldsOf } from '../../src/model/fields.ts';
import { BOX, EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, fileText, inputsOf, labels, openForm, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };
const exported = async (seat, values = {}) =>
  parse(fileText(await (await seat.command('artifact export', values)).settled())).artifacts;
const formsOn = (panel) => labels(panel).filter((label) => Object.values(FORM_TITLES).includes(label));

describe('the panel', () => {
  test.each(['gurps', 'exp'])('has an input for every %s field', async (game) => {
    const { gm } = await openTable();
    const panel = await gm.command('artifact create', { name: 'Thing', game });
    expect(panel.message.ephemeral).toBe(true);
    const inputs = [];
    for (const form of formsOn(panel)) inputs.push(...inputsOf(await gm.click(panel.message, form)));
    expect(inputs).toEqual(['name', ...fieldsOf(game).map(([id]) => id)]);
  });

  test('saves answers, clears what is emptied, and redraws itself', async () => {
    const table = await openTable();
    await table.prepare({ ...BOX, weapon: 'Axe' });
    const { message: panel } = await table.gm.command('artifact edit', { artifact: 'Box' });
    const answers = {
      durability: 'sturdy',
      weapon: '',
      'discharge-identifies': 'no',
      circles: 'a: Warm.\r\n\r\nF: It says: stop.',
    };
    const saved = await table.gm.submit(await table.gm.click(panel, 'Dangers'), answers);
    expect(saved).toMatchObject({ type: 7, message: { id: panel.id } });
    await table.gm.submit(await table.gm.click(panel, 'Story'), { name: 'Crate' });
    expect(await exported(table.gm)).toEqual([
      {
        ...BOX,
        name: 'Crate',
        revealed: true,
        durability: 'sturdy',
        'discharge-identifies': false,
        circles: { A: 'Warm.', F: 'It says: stop.' },
      },
    ]);
  });

  test('saving a form untouched changes nothing, for any library artifact', async () => {
    const { gm } = await openTable();
    for (const { name } of library()) {
      const panel = await gm.command('artifact library', { name });
      for (const form of formsOn(panel)) await gm.submit(await gm.click(panel.message, form));
    }
    const expected = library().map(({ definition, ...header }) => ({ ...header, ...definition }));
    expect(await exported(gm)).toEqual(expect.arrayContaining(expected));
  });

  test('a mistake saves nothing, and hands the form back as it was typed', async () => {
    const { gm } = await openTable();
    const { message: panel } = await gm.command('artifact create', { name: 'Rod', game: 'gurps' });
    const refusal = await gm.submit(await gm.click(panel, 'Difficulty'), {
      'only-skills': 'Guns\nSurgery',
      complexity: 'hard',
    });
    expectRefusal(refusal, /Complexity must be a whole number from -5 to 5/);
    expect((await exported(gm))[0]).not.toHaveProperty('only-skills');
    await gm.submit(await gm.click(refusal.message, 'Back to the form'), { complexity: '−3' });
    expect((await exported(gm))[0]).toMatchObject({ 'only-skills': ['Guns', 'Surgery'], complexity: -3 });
  });

  test('“none” or “any” clears a field, unless it is a choice or in quotes', async () => {
    const { gm, prepare } = await openTable();
    await prepare({ ...ROD, language: 'Latin', image: 'https://example.com/rod.png' });
    await gm.submit(await openForm(gm, 'Rod', 'First look'), { image: 'none' });
    await gm.submit(await openForm(gm, 'Rod', 'Difficulty'), {
      'only-skills': 'Any',
      language: 'None',
      labels: 'none',
    });
    await gm.submit(await openForm(gm, 'Rod', 'Story'), { effect: '"None."', primary: 'None.' });
    await gm.submit(await openForm(gm, 'Rod', 'Discoveries'), { clues: '- none' });
    expect(await exported(gm)).toEqual([
      {
        ...ROD,
        revealed: true,
        'only-skills': undefined,
        primary: undefined,
        clues: undefined,
        labels: 'none',
        effect: 'None.',
      },
    ]);
  });

  test('a language of “???” is one that nobody reads, from a form or a file', async () => {
    const { gm, prepare } = await openTable();
    await prepare({ ...ROD, labels: 'manual' }, { ...ROD, name: 'Wand', labels: 'manual', language: '???' });
    await gm.submit(await openForm(gm, 'Rod', 'Difficulty'), { language: '???' });
    expect((await exported(gm)).map(({ language }) => language)).toEqual(['???', '???']);
  });

  test.each([
    ['Discoveries', 'controls', ['+ is on a stud', '— is on a dial', '1. A ring', 'None', '"Press"']],
    ['Difficulty', 'only-skills', ['Throwing or Sling', 'Sword, Heavy', 'Any']],
  ])('adding to a list in %s leaves its other entries as they are', async (title, id, entries) => {
    const { gm, upload } = await openTable();
    let answer = await upload(gm, 'artifact import', `name: Rod\ngame: gurps\n${id}: ${JSON.stringify(entries)}`);
    // Each doubtful skill is asked about.
    while (!text(answer).includes('Imported')) answer = await (await gm.click(answer.message, 'Keep')).settled();
    const form = await openForm(gm, 'Rod', title);
    const { value } = form.modal.components.find(({ component }) => component.custom_id === id).component;
    await gm.submit(form, { [id]: `${value}\n\n- Traps` });
    expect((await exported(gm))[0][id]).toEqual([...entries, 'Traps']);
  });

  test.each([
    ['+ and - buttons\n-5 on a dial', ['+ and - buttons', '-5 on a dial']],
    ['- a lever', ['a lever']],
    ['A lever\n2. A dial', ['A lever', 'A dial']],
    ['"— is on a dial"\n"Press"', ['— is on a dial', '"Press"']],
    ['- a lever\n– a dial', ['a lever', 'a dial']],
    ['• a lever', ['a lever']],
  ])('%j is read alike as a list’s first entries, as more of them, and in a file', async (controls, entries) => {
    const { gm, prepare } = await openTable();
    await prepare(
      { name: 'Empty', game: 'gurps' },
      { name: 'Filed', game: 'gurps', controls },
      { name: 'Started', game: 'gurps', controls: ['A ring'] },
    );
    await gm.submit(await openForm(gm, 'Empty', 'Discoveries'), { controls });
    await gm.submit(await openForm(gm, 'Started', 'Discoveries'), { controls: `A ring\n${controls}` });
    expect((await exported(gm)).map((each) => each.controls)).toEqual([entries, entries, ['A ring', ...entries]]);
  });

  test('a new skill loses its bullet, whatever is typed beside it', async () => {
    const { gm, prepare } = await openTable();
    await prepare(ROD);
    await gm.submit(await openForm(gm, 'Rod', 'Difficulty'), { 'only-skills': 'Guns\nArmoury\n- Physician' });
    expect((await exported(gm))[0]['only-skills']).toEqual(['Guns', 'Armoury', 'Physician']);
  });

  test('a list too long for a form is left whole', async () => {
    const table = await openTable();
    const clues = Array.from({ length: 20 }, (_, index) => `${index}`.padEnd(1000, 'x'));
    await table.prepare({ ...ROD, clues });
    const form = await table.gm.click(
      (await table.gm.command('artifact edit', { artifact: 'Rod' })).message,
      'Discoveries',
    );
    expect(inputsOf(form)).not.toContain('clues');
    await table.gm.submit(form);
    expect((await exported(table.gm))[0].clues).toEqual(clues);
  });

  test('Hide takes a revealed artifact and its cards out of play', async () => {
    const table = await openTable();
    await table.prepare(BOX);
    const { message: card } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
    expect(
      labels(await table.gm.click((await table.gm.command('artifact edit', { artifact: 'Box' })).message, 'Hide')),
    ).toContain('Reveal');
    expectRefusal(await table.ana.click(card, 'Roll'), /no longer here/);
  });
});

test('editing a quick artifact puts it behind the screen, with its progress', async () => {
  const table = await openTable();
  await table.gm.command('gm claim');
  await table.dice(`${EVEN} 3 4 4`);
  const { message } = await table.ana.command('enigma try', TRY);
  await table.gm.submit(await openForm(table.gm, 'Rod', 'Story'), { truth: 'A whisk.' });
  expect(text(await table.ana.click(message, 'Try again'))).toMatch(/Waiting for the GM.*1 attempt/s);
  expect((await table.history('Rod', table.ana)).events[0]).not.toHaveProperty('row');
});

test('players may use a hidden artifact’s name, and the clash is settled privately at reveal', async () => {
  const table = await openTable();
  await table.prepare({ ...ROD, revealed: false });
  expect(text(await table.ana.command('enigma try', TRY))).toContain('row');
  const { choices } = await table.gm.autocomplete('artifact delete', 'artifact', { artifact: 'ro' });
  expect(new Set(choices.map(({ value }) => value)).size).toBe(2);
  expectRefusal(await table.gm.command('artifact delete', { artifact: 'Rod' }), /More than one/);
  const clash = await table.gm.command('artifact reveal', { artifact: 'Rod' });
  expectRefusal(clash, /also called Rod/);
  expect(text(await table.gm.click(clash.message, 'Delete theirs'))).toContain(ROD.description);
  expect(await table.rolls('Rod')).toEqual([]);
});

test('an old question about a clash never deletes an artifact that the players have started since', async () => {
  const { gm, ana, bo, prepare, stored } = await openTable();
  await prepare({ ...ROD, revealed: false });
  await ana.command('enigma try', TRY);
  const old = await gm.command('artifact reveal', { artifact: 'Rod' });
  await ana.click((await ana.command('artifact delete', { artifact: 'Rod' })).message, 'Delete');
  await bo.command('enigma try', TRY);
  const again = await gm.click(old.message, 'Delete theirs');
  expect(stored().artifacts).toHaveLength(2);
  expect(text(await gm.click(again.message, 'Delete theirs'))).toContain(ROD.description);
});

test('a question about a clash reveals the artifact that it was put for, whatever has its name by then', async () => {
  const { gm, ana, prepare } = await openTable();
  await prepare({ ...ROD, revealed: false });
  await ana.command('enigma try', TRY);
  const question = await gm.command('artifact reveal', { artifact: 'Rod' });
  await gm.submit(await openForm(gm, 'Rod', 'Story'), { name: 'Wand' });
  await prepare({ ...ROD, description: 'A later secret.', revealed: false });
  const card = text(await gm.click(question.message, 'Delete theirs'));
  expect(card).toContain('Wand');
  expect(card).not.toContain('A later secret.');
});

test('a name that the players spell with another dash is the same clash', async () => {
  const { gm, ana, prepare } = await openTable();
  await prepare({ ...ROD, name: 'Mk-2', revealed: false });
  await ana.command('enigma try', { ...TRY, artifact: 'Mk–2' });
  expectRefusal(await gm.command('artifact reveal', { artifact: 'Mk-2' }), /also called Mk–2/);
  expectRefusal(await openForm(gm, 'Mk–2', 'Hide'), /already an artifact called Mk-2/);
  expectRefusal(await gm.command('artifact create', { name: 'Mk–2', game: 'exp' }), /already an artifact/);
  await prepare({ ...ROD, name: 'Mk–2', truth: 'A whisk.' });
  expect(await exported(gm)).toMatchObject([{ truth: 'A whisk.', revealed: false }]);
});

test('one that is to be revealed at once is kept hidden beside the players’ own', async () => {
  const { gm, ana } = await openTable();
  await ana.command('enigma try', TRY);
  const panel = await gm.command('artifact create', { name: 'Rod', game: 'gurps', truth: 'A whisk.', reveal: true });
  expectRefusal(panel, /still hidden/);
  expect(await exported(gm)).toMatchObject([{ truth: 'A whisk.', revealed: false }]);
  expectRefusal(await gm.click(panel.message, 'Reveal'), /also called Rod/);
});

test('deleting asks first, and then removes every row', async () => {
  const table = await openTable();
  await table.prepare(BOX);
  const { message: card } = await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
  const question = await table.gm.command('artifact delete', { artifact: 'Box' });
  expect(table.stored().artifacts).toHaveLength(1);
  expectRefusal(await table.gm.click(question.message, 'Delete'), /Box is deleted/);
  expect(table.stored()).toMatchObject({ artifacts: [], definitions: [], progress: [], actions: [], events: [] });
  expectRefusal(await table.ana.click(card, 'Roll'), /no longer here/);
});

describe('files', () => {
  test('what one channel exports, another imports unchanged', async () => {
    const table = await openTable();
    const other = table.channel();
    await table.prepare(ROD, { ...BOX, revealed: false });
    const file = await (await table.gm.command('artifact export')).settled();
    expect(file.message.ephemeral).toBe(true);
    await other.upload(other.gm, 'artifact import', `\ufeff${fileText(file).replaceAll('\n', '\r\n')}`);
    expect(await exported(other.gm)).toEqual([
      { ...BOX, revealed: false },
      { ...ROD, revealed: true },
    ]);
  });

  test('importing again updates the text and keeps the progress', async () => {
    const table = await openTable();
    await table.prepare(BOX);
    await table.ana.command('aid roll', { artifact: 'Box', int: 10 });
    expect(text(await table.upload(table.gm, 'artifact import', 'name: box\ngame: exp\ntruth: A kettle.'))).toContain(
      'updated, progress kept',
    );
    expect(await table.history('Box')).toMatchObject({
      artifact: { truth: 'A kettle.', revealed: true },
      events: [{}],
    });
  });

  test('changes that are too many for a card come as a file, and so does putting them back', async () => {
    const { gm, prepare, upload } = await openTable();
    const names = Array.from({ length: 60 }, (_, at) => `Rod ${at}`);
    await prepare(...names.map((name) => ({ ...ROD, name })));
    const answer = await upload(gm, 'artifact import', JSON.stringify(names.map((name) => ({ name, game: 'gurps' }))));
    expectRefusal(answer, /attached file/);
    expect(fileText(answer).match(/Removed: Description/g)).toHaveLength(60);
    const restored = await (await gm.click(answer.message, 'Put back')).settled();
    expectRefusal(restored, /attached file/);
    expect(fileText(restored).match(/Restored: Description/g)).toHaveLength(60);
  });

  test('one mistake imports nothing, and claims nothing', async () => {
    const table = await openTable();
    const before = table.stored();
    const file = JSON.stringify({ artifacts: [ROD, { ...BOX, tl: 26 }] });
    expectRefusal(
      await table.upload(table.gm, 'artifact import', file),
      /not imported. Line 1: tl must be a whole number from 1 to 25/,
    );
    expect(table.stored()).toEqual(before);
  });

  const laughs = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`).join('\n');
  const entities = Array.from({ length: 30 }, (_, at) => `<!ENTITY a${at + 1} "${`&a${at};`.repeat(9)}">`).join('');

  test.each([
    ['nested YAML', 'artifact import', `artifacts: []\nx:\n${'- '.repeat(1_000_000)}`, /nested/],
    ['nested JSON', 'artifact import', '{"a":'.repeat(1_000_000), /nested/],
    [
      'self-expanding YAML',
      'artifact import',
      `artifacts: [{name: X, game: exp}]\na0: &a0 ha\n${laughs}`,
      /outside any artifact/,
    ],
    [
      'a YAML list that holds itself',
      'artifact import',
      '- &a {name: X, game: gurps, clues: [*a]}',
      /Line 1: the text starts with a mark/,
    ],
    ['millions of YAML entries', 'artifact import', `artifacts: [${'a,'.repeat(4_000_000)}]`, /far more parts/],
    ['a nested sheet', 'character import', '{"a":'.repeat(1_000_000), /nested|deep/],
    ['nested XML', 'character import', `<gca5>${'<a>'.repeat(1_000_000)}`, /nested|deep/],
    [
      'self-expanding XML',
      'character import',
      `<!DOCTYPE gca5 [<!ENTITY a0 "ha">${entities}]><gca5>&a30;</gca5>`,
      /DOCTYPE/,
    ],
  ])('%s is refused', async (_, path, content, cause) => {
    const table = await openTable();
    expectRefusal(await table.upload(table.gm, path, content), cause);
  });
});

test('a player who solves a quick artifact of the same name earns nothing of the one that is then imported', async () => {
  const table = await openTable();
  await table.ana.command('enigma try', { ...TRY, modifier: 40 });
  const file = JSON.stringify({ ...ROD, revealed: true });
  expect(text(await table.upload(table.gm, 'artifact import', file))).toContain(
    'hidden · the players have one of this name',
  );
  expect(text(await table.ana.command('artifact show', { artifact: 'Rod' }))).not.toContain(ROD.truth);
});

test('the panel says when players have earned what the GM is about to write', async () => {
  const table = await openTable();
  await table.ana.command('enigma try', { ...TRY, modifier: 40 });
  expectRefusal(await table.gm.command('artifact edit', { artifact: 'Rod' }), /already earned/);
});

test.each([['Ana'], [undefined]])('an import cautions when it replaces earned text (by %s)', async (character) => {
  const { gm, ana, prepare, upload } = await openTable();
  const importing = (fields) => upload(gm, 'artifact import', JSON.stringify({ ...ROD, ...fields }));
  await prepare(ROD);
  await ana.command('artifact watch', { artifact: 'Rod' });
  expect(text(await importing({ truth: 'A whisk.' }))).not.toContain('already earned');
  await gm.command('gm identify', { artifact: 'Rod', character });
  expect(text(await importing({ truth: 'A whisk.', complexity: 1 }))).not.toContain('already earned');
  const answer = await importing({ truth: 'A fork.' });
  expectRefusal(answer, /already earned/);
  expectRefusal(await gm.click(answer.message, 'Put back'), /already earned/);
});

test('that caution claims no earlier text when the edit itself is what gives it away', async () => {
  const { gm, ana, prepare, dice } = await openTable();
  const shown = async () => text(await ana.command('artifact show', { artifact: 'Box' }));
  await prepare({ ...BOX, weapon: '1d6', 'discharge-identifies': false });
  await ana.command('artifact watch', { artifact: 'Box' });
  await gm.command('gm set', { artifact: 'Box', character: 'Ana', circle: 'E' });
  await dice('1');
  await ana.command('aid roll', { artifact: 'Box', int: 10 });
  expect(await shown()).not.toContain(BOX.use);
  const saved = await gm.submit(await openForm(gm, 'Box', 'Dangers'), { 'discharge-identifies': 'yes' });
  expectRefusal(saved, /This changes what players have already earned/);
  expect(await shown()).toContain(BOX.use);
});

test('remarks that overflow the panel do not crowd that caution out', async () => {
  const { gm, prepare } = await openTable();
  await prepare({ ...ROD, 'only-skills': Array.from({ length: 20 }, (_, at) => `Mechanic (Alien craft ${at})`) });
  await gm.command('gm identify', { artifact: 'Rod' });
  expectRefusal(
    await gm.command('artifact edit', { artifact: 'Rod' }),
    /already earned.*Check the rest of the list too/s,
  );
});

test('that caution counts every character, and no hint', async () => {
  const { gm, ana, bo, prepare, dice } = await openTable();
  const panel = async () => text(await gm.command('artifact edit', { artifact: 'Rod' }));
  await prepare(ROD);
  await ana.command('artifact watch', { artifact: 'Rod' });
  await gm.command('gm tell', { artifact: 'Rod', character: 'Ana', text: 'It hums.' });
  expect(await panel()).not.toContain('already earned');
  await gm.command('gm identify', { artifact: 'Rod', character: 'Ana' });
  for (let number = 0; number < 12; number++) {
    await bo.command('character set', { name: `Extra ${number}` });
    await dice(`${EVEN} 2 2 2`);
    await bo.command('enigma try', { ...TRY, character: `Extra ${number}` });
  }
  expect(await panel()).toContain('already earned');
});

test('a quick artifact that is exported and imported again is still the one artifact', async () => {
  const table = await openTable();
  await table.gm.command('gm claim');
  await table.ana.command('enigma try', { ...TRY, complexity: 2 });
  const before = await exported(table.gm);
  await table.upload(table.gm, 'artifact import', JSON.stringify({ artifacts: before }));
  expect(await exported(table.gm)).toEqual(before);
  expect(table.stored().artifacts).toHaveLength(1);
});

describe('an export of everything', () => {
  const exportAll = async (seat) => (await seat.command('artifact export')).settled();

  test('names the sealed artifacts and the namesakes that it leaves out', async () => {
    const { gm, ana, db, prepare } = await openTable();
    await prepare({ ...ROD, revealed: false });
    expect(text(await exportAll(gm))).not.toContain('Left out');
    await ana.command('enigma try', TRY);
    await ana.command('artifact discover', { game: 'exp' });
    const sealed = db.prepare("SELECT name FROM artifacts WHERE kind = 'sealed'").pluck().get();
    const file = await exportAll(gm);
    expect(parse(fileText(file)).artifacts).toEqual([{ ...ROD, revealed: false }]);
    expect(text(file)).toContain(`Left out, as sealed: ${sealed}.`);
    expect(text(file)).toContain('Left out, as the players’ namesake of a prepared one: Rod.');
  });

  test('tells a new GM of an earlier GM’s artifacts, but not of the hidden ones', async () => {
    const { gm, ana, prepare } = await openTable();
    await prepare(ROD, { ...BOX, revealed: false });
    await gm.click((await gm.command('gm remove', { who: { user: USERS.gm.id } })).message, 'Remove the last GM');
    const claim = async () => (await ana.click((await ana.command('artifact export')).message, "I'm the GM")).settled();
    expectRefusal(await claim(), /Left out, as on hold: Rod\./);
    await ana.command('enigma try', { ...TRY, artifact: 'Lantern' });
    expectRefusal(await claim(), /every secret.*Left out, as on hold: Rod\./s);
  });

  test('says when it has more artifacts than an import takes', async () => {
    const { gm, ana, prepare, upload } = await openTable();
    await prepare(...Array.from({ length: 200 }, (_, n) => ({ name: `Urn ${n}`, game: 'exp', revealed: false })));
    await ana.command('enigma try', TRY);
    const file = await exportAll(gm);
    expect(text(await upload(gm, 'artifact import', fileText(file)))).toContain('not imported');
    expect(text(file)).toContain('reads it back, up to 200 artifacts and 8 MiB at a time');
  });
});
