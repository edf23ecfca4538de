import './tables.css';
import { Rich } from './Rich';
import type { Table } from './tables/table';

/** Where there is no room for their columns, the styles turn each row of these into a card. */
function shapeOf({ head, rows }: Table) {
  if (head.length > 8) return 'figures';
  return head.length > 2 && rows.flat().some((cell) => cell.length > 30) ? 'wordy' : '';
}

export const TableView = ({ head, rows }: Table) => (
  <table class={shapeOf({ head, rows })}>
    <thead>
      <tr>
        {head.map((name) => (
          <th key={name} scope="col">
            <Rich text={name} />
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name, ...cells]) => (
        <tr key={name}>
          <th scope="row">
            <Rich text={name} />
          </th>
          {cells.map((text, column) => (
            <td key={head[column + 1]} data-column={head[column + 1]}>
              {text ? <Rich text={text} /> : null}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
