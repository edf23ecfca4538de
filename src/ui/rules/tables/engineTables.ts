import * as attackTables from './attackTables';
import * as boardTables from './boardTables';
import * as harmTables from './harmTables';
import * as scenarioTables from './scenarioTables';
import type { Table } from './table';

/** By the name in the `<!-- table: name -->` above each one's copy in docs/rules.md. */
export const ENGINE_TABLES: Record<string, () => Table> = {
  ...boardTables,
  ...attackTables,
  ...harmTables,
  ...scenarioTables,
};
