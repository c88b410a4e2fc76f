import { isDeepStrictEqual } from 'node:util';

/** Stores only what differs from the blank record: rows stay small, and a new field needs no migration. */
export function pack<T extends object>(record: T, blank: T): Partial<T> {
  const packed: Partial<T> = {};
  for (const key in record) {
    if (!isDeepStrictEqual(record[key], blank[key])) packed[key] = record[key];
  }
  return packed;
}

export const toJson = <T extends object>(record: T, blank: T): string => JSON.stringify(pack(record, blank));

export const fromJson = <T extends object>(json: string, blank: T): T => Object.assign({ ...blank }, JSON.parse(json));
