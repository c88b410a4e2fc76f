import { Refusal } from '../refusal.ts';
import type { Request } from './request.ts';

const KIB = 1024;
const ROOM_FOR_A_USER = 2;

/** Runs that many jobs at a time, in order. One starts at once if it can, so that the very next check for room counts it. */
function createLine(width: number) {
  const waiting: (() => void)[] = [];
  let length = 0;
  return {
    length: (): number => length,
    async join(job: () => Promise<void>): Promise<void> {
      if (++length > width) await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        await job();
      } finally {
        length--;
        waiting.shift()?.();
      }
    },
  };
}

/** Bounds the memory that slow work takes, and shares it fairly. A job that waits has not yet downloaded anything. */
export function createSlowJobs() {
  const users = new Map<string, ReturnType<typeof createLine>>();
  // A small file never waits behind a large one, nor behind a single stalled download or long export.
  const largest = { uploadsUpTo: Infinity, room: 4, line: createLine(1) };
  const lanes = [
    { uploadsUpTo: 0, room: 32, line: createLine(3) },
    { uploadsUpTo: 64 * KIB, room: 32, line: createLine(2) },
    { uploadsUpTo: 1024 * KIB, room: 12, line: createLine(1) },
  ];
  const laneFor = ({ uploadBytes }: Request) => lanes.find(({ uploadsUpTo }) => uploadBytes <= uploadsUpTo) ?? largest;

  return {
    checkRoom(request: Request): void {
      if ((users.get(request.user.id)?.length() ?? 0) >= ROOM_FOR_A_USER)
        throw new Refusal('Curio is still working on your earlier files. Try again when it has answered.');
      const { line, room } = laneFor(request);
      if (line.length() >= room)
        throw new Refusal('Curio has too many files to work on just now. Try again in a minute.');
    },
    /** The job includes its reply, since a long file is read as it is sent. */
    run(request: Request, job: () => Promise<void>): Promise<void> {
      const { id } = request.user;
      const own = users.get(id) ?? createLine(1);
      users.set(id, own);
      return own
        .join(() => laneFor(request).line.join(job))
        .finally(() => users.get(id)?.length() === 0 && users.delete(id));
    },
  };
}
