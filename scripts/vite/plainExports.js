// Vitest reads each import through a getter on every use, which slows the rules' inner loops badly.

/** Runs as a module ends. No export is ever reassigned, so each can be a plain value. */
function flatten(exports) {
  for (const [name, value] of Object.entries(exports))
    if (value !== undefined) Object.defineProperty(exports, name, { value, writable: false });
  // V8 keeps a bare object as a hash table, until it serves as a prototype.
  for (const _ in Object.create(exports)) break;
}

export const plainExports = () => ({
  name: 'plain-exports',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: (code, id) =>
    /\.ts$/.test(id) ? { code: `${code}\n;(${flatten})(__vite_ssr_exports__);`, map: null } : undefined,
});
