import { describe, expect, test } from 'vitest';
import { EVEN, ROD } from '../support/artifacts.ts';
import { expectRefusal, labels, openTable, text, USERS } from '../support/table.ts';

const TRY = { artifact: 'Rod', skill: 'Guns', level: 10 };

async function atRod(changes = {}) {
  const table = await openTable();
  await table.prepare({ ...ROD, ...changes });
  for (const [seat, name] of [
    [table.ana, 'Ana'],
    [table.bo, 'Bo'],
  ]) {
    await seat.command('character set', { name });
  }
  async function land(row, seat = table.ana) {
    await table.gm.command('gm force', { artifact: 'Rod', character: seat.place.user.name, row });
    await table.dice(`${EVEN} 2 2 2`);
    return seat.command('enigma try', TRY);
  }
  return { ...table, land };
}

describe('what each row shows', () => {
  test.each([
    [0, /Ana takes 6 damage, and the device is destroyed/],
    [1, /Ana gets the full effect.*take 6 damage/],
    [2, /Bo gets the full effect.*take 6 damage/],
    [3, /Ana takes 4 damage/],
    [4, /Bo takes 4 damage/],
    [5, /Ana takes 2 damage/],
    [6, /Bo takes 2 damage/],
    [7, /Ana comes away .* unhurt/],
    [8, /Bo comes away .* unhurt/],
    [9, /Ana is stuck to it/],
    [10, /A theory.*> It is made for duels/s],
    [11, /none the wiser/],
    [12, /A hidden control.*> A turning ring/s],
    [13, /Power switch: found/],
    [14, /A theory.*> It is made for fine work/s],
    [15, /at −4 until it is mastered.\n> Cuts/],
    [16, /A lesser function.*> Seals a wound/s],
    [17, /Other function \(at −4\): Seals a wound\n.*Sterilises a room/],
    [18, /Main function: Cuts/],
    [19, /What it is: A laser scalpel.*Main function: Cuts.*Other function: Seals/s],
    [20, /What it is: A laser scalpel.*Lucky use: It toasts bread/s],
  ])('row %i', async (row, shown) => {
    const { land, bo } = await atRod();
    await land(11, bo);
    const card = text(await land(row));
    expect(card).toMatch(shown);
    expect(card.includes(ROD.truth)).toBe(row >= 19);
    expect(card.includes(ROD.primary)).toBe([15, 18, 19, 20].includes(row));
  });

  test('knowledge never gets worse', async () => {
    const { land } = await atRod();
    await land(18);
    expect(text(await land(15))).toMatch(/already use it with no penalty.\n> Cuts/);
  });

  test('a control goes to whoever finds it first, but each character masters every secondary function', async () => {
    const { land, bo } = await atRod();
    await land(12);
    await land(16);
    expect(text(await land(12, bo))).toContain('A recessed stud');
    expect(text(await land(16, bo))).toContain('> Seals a wound');
    expect(text(await land(16))).toContain('> Sterilises a room');
    expect(labels(await land(12))).toContain('Narrate');
  });

  test('a stated effect takes the place of a misfire’s damage', async () => {
    const table = await atRod({ effect: 'A clean, deep cut.' });
    expect(text(await table.land(1))).toContain('A clean, deep cut.');
    expect(await table.rolls('Rod')).toMatchObject([{ row: 1, damage: 0 }]);
  });

  test('with no bystander, the GM is asked to choose one', async () => {
    const card = await (await atRod()).land(4);
    expect(text(card)).toContain('A bystander takes 4 damage');
    expect(card.message.pinged.users).toEqual([USERS.gm.id]);
  });

  test('an indestructible device survives row 0', async () => {
    const table = await atRod({ indestructible: true });
    expect(text(await table.land(0))).toMatch(/6 damage.*vaporised/);
    expect((await table.history('Rod')).artifact.destroyed).toBe(false);
  });
});

test('labels help only those who read their language', async () => {
  const table = await atRod({ labels: 'labels', language: 'Old Vilani' });
  await table.bo.command('character set', { name: 'Bo', languages: 'Anglic, old vilani' });
  await table.dice(`${EVEN} 3 4 4 ${EVEN} 3 4 4`);
  await table.ana.command('enigma try', TRY);
  await table.bo.command('enigma try', TRY);
  expect((await table.rolls('Rod')).map(({ row }) => row)).toEqual([11, 13]);
});

describe('Research', () => {
  test.each([
    [{ skills: 'Research/TL7 12, Research/TL8 14' }, 'Research 9'],
    [{ iq: 25 }, 'Research 10'],
  ])('with %o is rolled at once, as %s', async (sheet, rolled) => {
    const { ana } = await openTable();
    await ana.command('character set', sheet);
    expect(text(await ana.command('enigma research', { artifact: 'Orb' }))).toContain(rolled);
  });

  test('at −5 finds a manual that serves everyone, whatever their languages', async () => {
    const table = await atRod({ research: true, labels: 'labels', language: 'Old Vilani' });
    await table.dice(`3 3 3 ${EVEN} 3 3 3`);
    expect(text(await table.ana.command('enigma research', { artifact: 'Rod', level: 14 }))).toMatch(
      /A manual.*Research 9 \(after −5/s,
    );
    await table.bo.command('enigma try', TRY);
    expect(await table.rolls('Rod')).toMatchObject([{ row: 13 }]);
  });

  test('rolls and finds nothing where there is no manual, once for each character', async () => {
    const table = await atRod();
    await table.dice('1 1 1');
    expect(text(await table.ana.command('enigma research', { artifact: 'Rod', level: 14 }))).toContain('No manual');
    expectRefusal(await table.ana.command('enigma research', { artifact: 'Rod' }), /one search/);
  });

  test('without the skill is at IQ−10, which an average mind cannot roll', async () => {
    const { ana, bo } = await atRod();
    expectRefusal(await ana.command('enigma research', { artifact: 'Rod' }), /default and −5 comes to 0/);
    await bo.command('character set', { name: 'Bo', iq: 15 });
    expect(text(await bo.command('enigma research', { artifact: 'Rod' }))).toContain(
      'Research 5 (default, IQ−5 · after −5',
    );
  });
});

describe('Intuition', () => {
  const HUNCH = { artifact: 'Rod', skills: 'Guns, Cooking, Surgery' };

  test.each([
    ['a critical success points to the best skill', '1 1 1', /feeling about Surgery/],
    ['a success points to one that fits', '4 4 3', /feeling about (Guns|Surgery)/],
    ['a failure gives no hunch', '4 4 4', /No hunch/],
    ['a critical failure points to one that does not fit', '6 6 6', /A hunch.*feeling about Cooking/s],
  ])('%s', async (_, faces, shown) => {
    const table = await atRod();
    await table.ana.command('character set', { name: 'Ana', intuition: true });
    await table.dice(faces);
    const card = text(await table.ana.command('enigma intuition', HUNCH));
    expect(card).toMatch(shown);
    expect(card).not.toMatch(/🎲|entered/);
    expectRefusal(await table.ana.command('enigma intuition', HUNCH), /one hunch/);
  });

  test('needs the advantage and two to six different skills', async () => {
    const { ana } = await atRod();
    expectRefusal(await ana.command('enigma intuition', HUNCH), /does not have Intuition/);
    await ana.command('character set', { name: 'Ana', intuition: true });
    expectRefusal(await ana.command('enigma intuition', { ...HUNCH, skills: 'Guns, guns' }), /two to six/);
    expectRefusal(await ana.command('enigma intuition', { ...HUNCH, skills: 'a,b,c,d,e,f,g' }), /two to six/);
  });

  test('can still be ruled on skill by skill, from an older card', async () => {
    const table = await atRod({ 'only-skills': undefined });
    await table.ana.command('character set', { name: 'Ana', intuition: true });
    const first = await table.ana.command('enigma intuition', { ...HUNCH, skills: 'Guns, Cooking' });
    const second = await table.gm.component(
      first.message,
      `${first.message.components[0].components[0].custom_id.replace('rule-all', 'rule')}:0:yes`,
    );
    expect(second.type).toBe(7);
    expect(text(second)).toContain('does Cooking fit');
    await table.dice('3 3 3');
    expect(text(await table.gm.click(second.message, "Doesn't fit"))).toContain('feeling about Guns');
  });
});

describe('a gadgeteer', () => {
  const ANALYSE = { artifact: 'Rod', level: 19 };

  test.each([
    ['yes', '3 3 4 4', /Solved.*40 min of analysis.*A laser scalpel/s],
    ['quick', '3 3 4 4', /Solved.*4 min of analysis/s],
    ['yes', '3 4 4 2', /Stumped.*20 min/s],
  ])('(%s) rolls %s at −4 for Complex and −5 for a tech level', async (gadgeteer, faces, shown) => {
    const table = await atRod({ invention: 'complex', tl: 9 });
    await table.ana.command('character set', { name: 'Ana', gadgeteer, tl: 8 });
    await table.dice(faces);
    const card = text(await table.ana.command('enigma gadgeteer', ANALYSE));
    expect(card).toMatch(shown);
    expect(card).not.toContain('🎲');
    expectRefusal(await table.ana.command('enigma gadgeteer', ANALYSE), /one analysis/);
  });

  test('pushed below level 3 by secrets fails like anyone else', async () => {
    const table = await atRod({ invention: 'amazing', tl: 12 });
    await table.ana.command('character set', { name: 'Ana', gadgeteer: 'yes', tl: 8 });
    await table.dice('1 1 1 1');
    expect(text(await table.ana.command('enigma gadgeteer', ANALYSE))).toContain('Stumped');
  });

  test('must be one', async () => {
    expectRefusal(await (await atRod()).ana.command('enigma gadgeteer', ANALYSE), /does not have Gadgeteer/);
  });
});

test('a TL5 engine in a TL3 world costs and weighs four times as much', async () => {
  const { ana } = await openTable();
  const card = await ana.command('enigma anachronism', { 'device-tl': 5, 'campaign-tl': 3, cost: 500, weight: 2.5 });
  expect(text(card)).toMatch(/×4.*\$2,000.*→ 10/s);
});
