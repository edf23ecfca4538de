const sortingKeys = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for the same data, in whatever order its fields were written. */
export const canonical = (value: unknown) => JSON.stringify(value, sortingKeys);
