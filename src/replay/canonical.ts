/** A copy is several times as quick to write out as the original would be through a replacer. */
function withSortedKeys(value: unknown): unknown {
  if (!value || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys((value as typeof sorted)[key]);
  return sorted;
}

/** The same text for the same data, in whatever order its fields were written. */
export const canonical = (value: unknown) => JSON.stringify(withSortedKeys(value));
