import { spanOf } from '../../../campaign/tables/table';
import { groupedBy } from '../../../content/groupedBy';
import { percent } from '../../../present/wording';
import { sum } from '../../../rules/dice';
import { useCampaign } from '../context';

/** The chance of each outcome of a table that is rolled on one die. Nothing is shown if its book is not in use. */
export function Odds({ table: id }: { table: string }) {
  const table = useCampaign().game.rules.tables[id];
  if (!table) return null;
  const facesOf = (rows: typeof table.rows) => sum(rows.map(spanOf).map(({ least, most }) => most - least + 1));
  return (
    <ul class="table-odds" aria-label={`Odds: ${table.name}`}>
      {Array.from(
        groupedBy(table.rows, ({ name }) => name),
        ([name, rows]) => (
          <li key={name} data-tone={rows[0].tone} style={{ flexGrow: facesOf(rows) }}>
            <b class="display">{percent(facesOf(rows) / facesOf(table.rows))}</b> {name}
          </li>
        ),
      )}
    </ul>
  );
}
