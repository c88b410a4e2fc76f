import { expect } from 'vitest';

/** CI's seed is fixed. `SEED=7 RUNS=300 npx vitest run test/properties` tries others. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
});

export const isFixedSeed = process.env.SEED === undefined && process.env.RUNS === undefined;

/**
 * Checks that the games went far enough, as the fixed seed's should. One thing may be missed, since what a random
 * player can press depends on whether a follow-up has arrived yet.
 */
export function expectReached(reached, wanted) {
  const missed = wanted.filter((each) => !reached.has(each));
  if (isFixedSeed) expect(missed.length, `never reached: ${missed}`).toBeLessThanOrEqual(1);
}

export const PATIENCE = 3_600_000;

/** All that play has changed. Revisions are left out, since they must keep growing. */
export function stateOfPlay(db) {
  const all = (sql) => db.prepare(sql).all();
  return {
    conditions: all("SELECT id, condition FROM artifacts WHERE condition <> '{}' ORDER BY id"),
    definitions: all("SELECT * FROM definitions WHERE fields <> '{}' ORDER BY artifact_id"),
    progress: all("SELECT artifact_id, character_id, state FROM progress WHERE state <> '{}' ORDER BY 1, 2"),
    notes: all('SELECT id, words, closed_by FROM notes WHERE NOT undone ORDER BY id'),
    events: all('SELECT artifact_id, count(*), sum(number) FROM events WHERE NOT undone GROUP BY 1'),
  };
}
