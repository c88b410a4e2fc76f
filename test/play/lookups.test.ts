import { expect, test } from 'vitest';
import { ROD } from '../support/artifacts.ts';
import { openTable, text } from '../support/table.ts';

test('a card lists the latest hints, and says that the history has the earlier ones', async () => {
  const { gm, ana, prepare, history } = await openTable();
  await prepare(ROD);
  const tell = (number) => gm.command('gm tell', { artifact: 'Rod', text: `Hint ${number}.` });
  const card = async () => text(await ana.command('artifact show', { artifact: 'Rod' }));
  for (let number = 1; number <= 20; number++) await tell(number);
  expect(await card()).not.toContain('Earlier hints');
  await tell(21);
  expect(await card()).toMatch(/Earlier hints: in the history.*Hint 21\./s);
  expect(await card()).not.toContain('Hint 1.');
  expect(JSON.stringify(await history('Rod', ana))).toContain('Hint 1.');
});
