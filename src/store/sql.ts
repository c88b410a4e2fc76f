import type { Database, Statement } from 'better-sqlite3';

/** A piece of SQL for use inside another. Each place in the source must always be given the same piece. */
class Part {
  constructor(
    readonly texts: TemplateStringsArray,
    readonly values: Value[],
  ) {}
}

type Value = string | number | bigint | boolean | null | undefined | Part;

export const part = (texts: TemplateStringsArray, ...values: Value[]): Part => new Part(texts, values);

export const among = (ids: string[]): Part => part`(SELECT value FROM json_each(${JSON.stringify(ids)}))`;

const textOf = (texts: TemplateStringsArray, values: Value[]): string =>
  String.raw(texts, ...values.map((value) => (value instanceof Part ? textOf(value.texts, value.values) : '?')));

function bound(values: Value[], into: unknown[] = []): unknown[] {
  for (const value of values) {
    if (value instanceof Part) bound(value.values, into);
    else into.push(typeof value === 'boolean' ? Number(value) : value);
  }
  return into;
}

/** Template tags that run SQL. Every value is bound, never spliced in, and a statement is prepared at its first use. */
export function createSql(db: Database) {
  const prepared = new Map<TemplateStringsArray, Statement>();
  function statement(texts: TemplateStringsArray, values: Value[]): Statement {
    // SQLite would plan a statement afresh each time that a bare limit is bound.
    if (!prepared.has(texts))
      prepared.set(texts, db.prepare(textOf(texts, values).replaceAll('LIMIT ?', 'LIMIT ? + 0')));
    return prepared.get(texts) as Statement;
  }

  return {
    rows: <Row>(texts: TemplateStringsArray, ...values: Value[]) =>
      statement(texts, values).all(bound(values)) as Row[],
    row: <Row>(texts: TemplateStringsArray, ...values: Value[]) =>
      statement(texts, values).get(bound(values)) as Row | undefined,
    column: <T = string>(texts: TemplateStringsArray, ...values: Value[]) =>
      statement(texts, values).pluck().all(bound(values)) as T[],
    cell: <T = string>(texts: TemplateStringsArray, ...values: Value[]) =>
      statement(texts, values).pluck().get(bound(values)) as T | undefined,
    /** Returns how many rows it changed. */
    run: (texts: TemplateStringsArray, ...values: Value[]) => statement(texts, values).run(bound(values)).changes,
  };
}

export type Sql = ReturnType<typeof createSql>;
