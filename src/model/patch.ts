import { isDeepStrictEqual } from 'node:util';

/** Without its undefined values, so that spreading it over a record changes only what was given. */
export function given<T extends object>(values: T): Partial<T> {
  const defined: Partial<T> = {};
  for (const key in values) if (values[key] !== undefined) defined[key] = values[key];
  return defined;
}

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
