import { isDeepStrictEqual } from 'node:util';

/** Without its undefined values, so that spreading it over a record changes only what was given. */
export function given<T extends object>(values: T): Partial<T> {
  const defined: Partial<T> = {};
  for (const key in values) if (values[key] !== undefined) defined[key] = values[key];
  return defined;
}

export const anyGiven = (values: object): boolean => Object.keys(given(values)).length > 0;

/** Stores only what differs from the blank record: rows stay small, and a new field needs no migration. */
function pack<T extends object>(record: T, blank: T): Partial<T> {
  const packed: Partial<T> = {};
  for (const key in record) {
    if (record[key] !== blank[key] && !isDeepStrictEqual(record[key], blank[key])) packed[key] = record[key];
  }
  return packed;
}

export const toJson = <T extends object>(record: T, blank: T): string => JSON.stringify(pack(record, blank));

export const fromJson = <T extends object>(json: string, blank: T): T => Object.assign({ ...blank }, JSON.parse(json));

/** Turns one record into another: new values, and splices for long lists so that it stays as small as the change. */
export interface Patch {
  set?: Record<string, unknown>;
  splice?: Record<string, [start: number, removed: number, ...added: unknown[]]>;
}

const LONG_LIST = 8;

function spliceBetween(from: unknown[], to: unknown[]): [number, number, ...unknown[]] {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isDeepStrictEqual(from[head], to[head])) head++;
  while (head + tail < shorter && isDeepStrictEqual(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return [head, from.length - head - tail, ...to.slice(head, to.length - tail)];
}

export function patchBetween<T extends object>(from: T, to: T): Patch {
  const patch: Patch = {};
  for (const [key, value] of Object.entries(pack(to, from))) {
    const old = from[key as keyof T];
    if (Array.isArray(old) && Array.isArray(value) && value.length > LONG_LIST) {
      patch.splice = { ...patch.splice, [key]: spliceBetween(old, value) };
    } else patch.set = Object.assign(patch.set ?? {}, { [key]: value });
  }
  return patch;
}

export function patched<T extends object>(record: T, { set, splice = {} }: Patch): T {
  const lists = Object.entries(splice).map(([key, change]) => [
    key,
    (record[key as keyof T] as unknown[]).toSpliced(...change),
  ]);
  return { ...record, ...set, ...Object.fromEntries(lists) };
}
