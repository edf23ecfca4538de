// How the game is cut into files: a few large ones for the way into a battle, which the page and its workers share.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

/** A module goes with the first of these that needs it. The rest is cut as Vite sees fit. */
const STEPS = { title: 'src/main.ts', screens: 'src/ui/Screens.tsx', stage: 'src/scenes/openStage.ts' };
const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\)/g;
const PRELOADER = '\0vite/preload-helper.js';

function reachedFrom(ids, importsOf) {
  const reached = new Set(ids);
  for (const id of reached) for (const next of importsOf(id)) reached.add(next);
  return reached;
}

/** Whatever a worker may load is kept apart, since it cannot run the page's code. */
function chunkNames(graph, workers) {
  const needs = (id) => graph.getModuleInfo(id).importedIds;
  const mayLoad = (id) => [...needs(id), ...graph.getModuleInfo(id).dynamicallyImportedIds];
  const shared = reachedFrom([...workers, PRELOADER], mayLoad);
  const names = new Map();
  for (const [step, file] of Object.entries(STEPS))
    for (const id of reachedFrom([normalizePath(resolve(file))], needs))
      if (!names.has(id)) names.set(id, shared.has(id) ? `${step}-shared` : step);
  return names;
}

/** Vite would build each worker apart, with its own copy of the engine and the books. */
export function chunks() {
  const workers = new Set();
  let names;
  return {
    name: 'chunks',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: ['new Worker(', 'vite:preloadError'] },
      handler(source, id) {
        // Vite's preloader takes for granted that it is in a page.
        if (id === PRELOADER)
          return source.replace('deps && ', 'globalThis.document && $&').replace('window.', 'globalThis.');
        const code = source.replace(NEW_WORKER, (_, path) => {
          const worker = normalizePath(resolve(id, '..', path));
          workers.add(worker);
          return `new Worker(import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: worker })}`;
        });
        return { code, map: null };
      },
    },
    buildEnd(error) {
      if (!error) names = chunkNames(this, workers);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ debugName: 'steps', name: (id) => names.get(id) }],
      },
    }),
  };
}
