import { spanOf } from '../../../campaign/tables/table';
import { groupedBy } from '../../../content/groupedBy';
import { sum } from '../../../rules/dice';
import { useCampaign } from '../context';
import { OddsBar } from './OddsBar';

/** The chance of each outcome of a table that is rolled on one die. Nothing is shown if its book is not in use. */
export function Odds({ table: id }: { table: string }) {
  const table = useCampaign().game.rules.tables[id];
  if (!table) return null;
  const facesOf = (rows: typeof table.rows) => sum(rows.map(spanOf).map(({ least, most }) => most - least + 1));
  const outcomes = Array.from(
    groupedBy(table.rows, ({ name }) => name),
    ([name, rows]) => ({ name, tone: rows[0].tone, chance: facesOf(rows) / facesOf(table.rows) }),
  );
  return <OddsBar label={table.name} outcomes={outcomes} />;
}
