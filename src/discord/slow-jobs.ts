import { Refusal } from '../refusal.ts';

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

/** Runs the jobs that share a key one after another. */
function createLines<Key>() {
  const lines = new Map<Key, { length: number; last: Promise<unknown> }>();
  return {
    lengthOf: (key: Key): number => lines.get(key)?.length ?? 0,
    join<T>(key: Key, job: () => Promise<T>): Promise<T> {
      const line = lines.get(key) ?? { length: 0, last: Promise.resolve() };
      const result = line.last.then(job, job);
      lines.set(key, Object.assign(line, { length: line.length + 1, last: result }));
      return result.finally(() => --line.length === 0 && lines.delete(key));
    },
  };
}

interface SlowJob<T> {
  userId: string;
  uploadBytes: number;
  work(): Promise<T>;
  /** Gets the work's outcome, or a refusal. The user's next job waits for this too, since a reply may hold a large file. */
  reply(outcome: Promise<T>): Promise<void>;
}

/** Bounds the memory that slow work takes, and shares it fairly. A job that waits has not yet downloaded anything. */
export function createSlowJobs() {
  const users = createLines<string>();
  const lanes = createLines<object>();
  const refuse = (why: string) => Promise.reject(new Refusal(why));

  function inLane<T>({ uploadBytes, work }: SlowJob<T>): Promise<T> {
    const size = LANES.find(({ uploadsUpTo }) => uploadBytes <= uploadsUpTo)?.uploadsUpTo;
    const [lane] = LANES.filter((each) => each.uploadsUpTo === size).sort(
      (a, b) => lanes.lengthOf(a) - lanes.lengthOf(b),
    );
    if (lane && lanes.lengthOf(lane) < lane.room) return lanes.join(lane, work);
    return refuse('Curio has too many files to work on just now. Try again in a minute.');
  }

  return <T>(job: SlowJob<T>): Promise<void> =>
    users.lengthOf(job.userId) < ROOM_FOR_A_USER
      ? users.join(job.userId, () => job.reply(inLane(job)))
      : job.reply(refuse('Curio is still working on your earlier files. Try again when it has answered.'));
}
