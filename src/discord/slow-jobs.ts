import { Refusal } from '../refusal.ts';
import type { Request } from './request.ts';

const KIB = 1024;

/** Each lane runs one job at a time, so that a small file never waits behind a large one, nor an export behind either. */
const LANES = [
  { uploadsUpTo: 0, room: 32 },
  // Twice, so that not even one stalled download holds up a small file.
  { uploadsUpTo: 64 * KIB, room: 16 },
  { uploadsUpTo: 64 * KIB, room: 16 },
  { uploadsUpTo: 1024 * KIB, room: 12 },
  { uploadsUpTo: Infinity, room: 4 },
];
const ROOM_FOR_A_USER = 2;

type Lane = (typeof LANES)[number];

/** Runs the jobs that share a key one after another. */
function createLines<Key>() {
  const lines = new Map<Key, { length: number; last: Promise<unknown> }>();
  return {
    lengthOf: (key: Key): number => lines.get(key)?.length ?? 0,
    join<T>(key: Key, job: () => Promise<T>): Promise<T> {
      const line = lines.get(key) ?? { length: 0, last: Promise.resolve() };
      // At once if it can be, so that the very next check for room counts it.
      const result = line.length === 0 ? job() : line.last.then(job, job);
      lines.set(key, Object.assign(line, { length: line.length + 1, last: result }));
      return result.finally(() => --line.length === 0 && lines.delete(key));
    },
  };
}

/** Bounds the memory that slow work takes, and shares it fairly. A job that waits has not yet downloaded anything. */
export function createSlowJobs() {
  const users = createLines<string>();
  const lanes = createLines<Lane>();

  function laneFor({ uploadBytes }: Request): Lane {
    const size = LANES.find(({ uploadsUpTo }) => uploadBytes <= uploadsUpTo)?.uploadsUpTo;
    return LANES.filter((each) => each.uploadsUpTo === size).reduce((shortest, each) =>
      lanes.lengthOf(each) < lanes.lengthOf(shortest) ? each : shortest,
    );
  }

  return {
    checkRoom(request: Request): void {
      if (users.lengthOf(request.user.id) >= ROOM_FOR_A_USER)
        throw new Refusal('Curio is still working on your earlier files. Try again when it has answered.');
      const lane = laneFor(request);
      if (lanes.lengthOf(lane) >= lane.room)
        throw new Refusal('Curio has too many files to work on just now. Try again in a minute.');
    },
    /** `reply` gets the work's outcome. The user's next job waits for it too, since a reply may hold a large file. */
    run: <T>(request: Request, work: () => Promise<T>, reply: (outcome: Promise<T>) => Promise<void>): Promise<void> =>
      users.join(request.user.id, () => reply(lanes.join(laneFor(request), work))),
  };
}
