import './plan.css';

const CELLS: Record<string, { kind: string; name: string }> = {
  '@': { kind: 'self', name: 'The fighter' },
  '#': { kind: 'wall', name: 'Wall' },
  c: { kind: 'piece', name: 'Crates' },
  M: { kind: 'piece', name: 'Machinery' },
  '.': { kind: 'in-sight', name: 'In sight' },
  x: { kind: 'out-of-sight', name: 'Out of sight' },
  0: { kind: 'exposed', name: 'No cover' },
  1: { kind: 'light', name: 'Light cover' },
  2: { kind: 'heavy', name: 'Heavy cover' },
};

const Cell = ({ symbol }: { symbol: string }) => <span class={`plan-cell ${CELLS[symbol].kind}`}>{symbol}</span>;

/** A text plan of sight or cover, as a coloured grid with its key. */
export function Plan({ plan }: { plan: string }) {
  const rows = plan.split('\n').map((row) => row.split(' '));
  return (
    <figure class="plan">
      <div
        class="diagram"
        role="img"
        aria-label="A plan of the case just described"
        style={{ '--columns': rows[0].length }}
      >
        {rows.flat().map((symbol, cell) => (
          <Cell key={cell} symbol={symbol} />
        ))}
      </div>
      <figcaption>
        {Object.entries(CELLS)
          .filter(([symbol]) => plan.includes(symbol))
          .map(([symbol, { name }]) => (
            <div key={symbol}>
              <Cell symbol={symbol} /> {name}
            </div>
          ))}
      </figcaption>
    </figure>
  );
}
