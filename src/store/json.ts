/** Stores only what differs from the blank record: rows stay small, and a new field needs no migration. */
export function pack<T extends object>(record: T, blank: T): Partial<T> {
  const differs = (key: keyof T) =>
    record[key] !== blank[key] && JSON.stringify(record[key]) !== JSON.stringify(blank[key]);
  return Object.fromEntries(Object.entries(record).filter(([key]) => differs(key as keyof T))) as Partial<T>;
}

export const toJson = <T extends object>(record: T, blank: T): string => JSON.stringify(pack(record, blank));

export const fromJson = <T extends object>(json: string, blank: T): T => ({ ...blank, ...JSON.parse(json) });
