/** Without its undefined values, so that spreading it over a record changes only what was given. */
export function given<T extends object>(values: T): Partial<T> {
  const defined: Partial<T> = {};
  for (const key in values) if (values[key] !== undefined) defined[key] = values[key];
  return defined;
}
