/** CI's seed is fixed. `SEED=7 RUNS=300 npx vitest run test/properties` tries others. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
});

/** A check that the games went far enough, which only the fixed seed is sure to pass. */
export const isFixedSeed = process.env.SEED === undefined && process.env.RUNS === undefined;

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
