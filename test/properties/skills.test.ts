import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogue, isCatalogued, isKnown, usualSpecialities } from '../../src/rules/gurps/catalogue.ts';
import { covers } from '../../src/rules/gurps/skills.ts';
import { likelySkills } from '../../src/rules/gurps/spelling.ts';
import { openTable, text } from '../support/table.ts';

const NAMES = [...catalogue().values()].map(({ name }) => name);
const anySkill = fc.constantFrom(...NAMES);

/** One character dropped, swapped with the next, added or changed. A slip that spells another skill is that skill. */
const slipIn = (name, characters) =>
  fc
    .tuple(fc.nat(name.length - 1), fc.nat(3), fc.constantFrom(...characters))
    .map(([at, kind, other]) => {
      const [letter, next = ''] = name.slice(at);
      return name.slice(0, at) + [next, next + letter, letter + other + next, other + next][kind] + name.slice(at + 2);
    })
    .filter((typed) => !isCatalogued(typed) || covers(name, typed));

const LETTERS = 'abcdefghijklmnopqrstuvwxyz -.';
const withSlip = (characters) => anySkill.chain((name) => fc.tuple(fc.constant(name), slipIn(name, characters)));

test('the catalogue keeps the Basic Set’s 275 skills apart', () => expect(new Set(NAMES).size).toBe(275));

test('every catalogue skill is proposed for one slip', () => {
  for (const name of NAMES) {
    for (const typed of fc.sample(slipIn(name, LETTERS), { seed: 1, numRuns: 20 })) {
      expect(isCatalogued(typed) || likelySkills(typed).includes(name), typed).toBe(true);
    }
  }
});

test('each usual speciality is known, is told from the others, and has room among a question’s answers', () => {
  for (const name of NAMES) {
    const skills = usualSpecialities(name).map((speciality) => `${name} (${speciality})`);
    expect(skills.length).toBeLessThanOrEqual(23);
    for (const skill of skills) expect(skills.filter((each) => isKnown(each) && covers(each, skill))).toEqual([skill]);
  }
});

const device = (name, only) => ({ name, game: 'gurps', indestructible: true, 'only-skills': only });

test('one slip in a catalogue skill never rolls as a wrong skill without a question', async () => {
  const table = await openTable();
  const cases = fc.sample(withSlip(`${LETTERS}1!(/,`), { seed: 2, numRuns: 120 });
  await table.prepare(...cases.map(([name], at) => device(`Rod ${at}`, [name])));
  let asked = 0;
  for (const [at, [, skill]] of cases.entries()) {
    const { modal, message } = await table.ana.command('enigma try', { artifact: `Rod ${at}`, skill, level: 12 });
    if (modal || message.embeds.length === 0) asked++;
  }
  const fits = table.db
    .prepare("SELECT secret ->> 'appropriate' FROM events WHERE type = 'enigma-attempt'")
    .pluck()
    .all();
  expect(fits).toEqual(Array(cases.length - asked).fill(1));
  expect(Math.min(asked, fits.length)).toBeGreaterThan(0);
});

test('what a player is asked does not depend on whether their skill is listed', async () => {
  const unknown = fc.constantFrom('Xenotech', 'Science!', '枪械', 'Guns Rifle', 'Mechanik', 'Driving (Car)');
  const typedAndListed = fc.oneof(
    withSlip(LETTERS),
    fc.oneof(anySkill, unknown).map((name) => [name, name]),
  );
  const cases = fc.sample(fc.tuple(typedAndListed, anySkill, fc.boolean(), fc.boolean()), { seed: 3, numRuns: 60 });

  async function questions(isListed) {
    const { ana, db, prepare } = await openTable();
    await prepare(...cases.map((_, at) => device(`Rod ${at}`, ['Guns'])));
    // As a GM who has kept every doubtful entry would leave them.
    const relist = db.prepare(`UPDATE definitions SET fields = json_set(fields, '$."only-skills"', json(?))
      WHERE artifact_id = (SELECT id FROM artifacts WHERE name = ?)`);
    for (const [at, [[listed], other]] of cases.entries())
      relist.run(JSON.stringify(isListed ? [other, listed] : [other]), `Rod ${at}`);
    const asked = [];
    for (const [at, [[, skill], , onSheet, withLevel]] of cases.entries()) {
      if (onSheet) await ana.command('character set', { skills: `${skill} 11` });
      const values = { artifact: `Rod ${at}`, skill, ...(withLevel && { level: 12 }) };
      const { modal, message } = await ana.command('enigma try', values);
      const buttons = () => message.components.flatMap((row) => row.components.map(({ label }) => label));
      asked.push(modal ? [modal.title, modal.components] : message.ephemeral ? [text(message), buttons()] : 'nothing');
    }
    return asked;
  }
  const whenListed = await questions(true);
  expect(await questions(false)).toEqual(whenListed);
  expect(whenListed).toContain('nothing');
  expect(JSON.stringify(whenListed)).toMatch(/(?=.*Did you mean)(?=.*stand for)(?=.*Roll at default)/);
});
