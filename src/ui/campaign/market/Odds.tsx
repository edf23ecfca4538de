import { spanOf } from '../../../campaign/tables/table';
import { percent } from '../../../present/wording';
import { useCampaign } from '../context';

/** The chance of each row of a table that is rolled on one die. Nothing is shown if its book is not in use. */
export function Odds({ table: id }: { table: string }) {
  const table = useCampaign().game.rules.tables[id];
  if (!table) return null;
  const sides = Math.max(...table.rows.map((row) => spanOf(row).most));
  return (
    <ul class="table-odds" aria-label={`Odds: ${table.name}`}>
      {table.rows.map((row) => {
        const { least, most } = spanOf(row);
        return (
          <li key={row.on} data-tone={row.tone} style={{ flexGrow: most - least + 1 }}>
            <b class="display">{percent((most - least + 1) / sides)}</b> {row.name}
          </li>
        );
      })}
    </ul>
  );
}
