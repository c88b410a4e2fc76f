import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { takeTurn } from '../../src/game/turns.ts';
import { MIB } from '../../src/model/units.ts';
import { openStore } from '../../src/store/store.ts';
import { scratchFolder } from '../support/table.ts';

test('long work keeps the log short, so that no checkpoint has much to copy', async () => {
  const path = join(scratchFolder(), 'curio.db');
  const store = openStore(path);
  onTestFinished(() => store.close());
  const answer = 'x'.repeat(MIB);
  for (let turn = 0; turn < 20; turn++)
    await takeTurn(store, () => store.deliveries.owe({ key: `${turn}`, revision: 1, spaceId: '1', answer }));
  expect(statSync(path).size).toBeGreaterThan(14 * MIB);
  expect(statSync(`${path}-wal`).size).toBeLessThan(6 * MIB);
});
