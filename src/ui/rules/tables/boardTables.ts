import { CRAWL } from '../../../battle/queries/movement';
import { RUN, WALK } from '../../../battle/world';
import { routesFrom } from '../../../board/paths';
import type { Terrain } from '../../../board/terrain';
import { FLOORS, PIECES } from '../../../board/tiles';
import type { Table } from './table';

const COVER = ['None', 'Light', 'Heavy'];

const costTo = (terrain: Terrain, goal: number) =>
  routesFrom(terrain, 0, { budget: RUN }).find(({ cell }) => cell === goal)?.cost;

/** Found by crossing it, between two plain cells. */
function movementOver(floor: string, piece: string) {
  const crossing = costTo({ width: 3, height: 1, storeys: 1, floors: `.${floor}.`, pieces: ` ${piece} ` }, 2);
  if (crossing === undefined) return 'Impassable';
  const { passage, climbs } = PIECES[piece];
  const ladder: Terrain = { width: 2, height: 1, storeys: 2, floors: '.. .', pieces: '>   ' };
  return [
    `${passage === 'vault' ? 'Vaulted for' : 'Costs'} ${crossing - 1}`,
    FLOORS[floor].railed && 'railed, with room to walk below',
    climbs && `${costTo(ladder, 3)} to climb a storey`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function terrain(): Table {
  const floors = Object.entries(FLOORS).map(([symbol, { id, name, blocksSight }]) => [
    id === 'air' ? 'Pit' : name,
    movementOver(symbol, ' '),
    blocksSight ? 'Between storeys' : 'No',
    COVER[0],
  ]);
  const pieces = Object.entries(PIECES)
    .filter(([, { name }]) => name)
    .map(([symbol, { name, blocksSight, cover }]) => [
      name,
      movementOver('.', symbol),
      blocksSight ? 'Yes' : 'No',
      COVER[cover],
    ]);
  const alike = new Map<string, string[]>();
  for (const [name, ...effects] of new Map([...floors, ...pieces].map((row) => [row[0], row])).values()) {
    const others = alike.get(effects.join())?.[0];
    alike.set(effects.join(), [others ? `${others}, ${name.toLowerCase()}` : name, ...effects]);
  }
  return { head: ['Terrain', 'Movement', 'Blocks sight', 'Cover'], rows: [...alike.values()] };
}

export const activations = (): Table => ({
  head: ['Activation', 'Moves', 'Does'],
  rows: [
    [
      'Walk and attack',
      `Up to ${WALK}`,
      'One shot or finishing blow, before or after the walk; either may be left out',
    ],
    ['Run', `Up to ${RUN}`, 'Nothing else'],
    ['Charge', `Up to ${RUN}`, 'Ends next to a standing enemy, and fights it'],
    ['Fight', 'No', 'Only when engaged'],
    ['Disengage', `Up to ${RUN}, if the test passes`, 'Only when engaged'],
    ['Stand watch', 'No', "Saves a shot for an enemy's move"],
    ['Withdraw', 'No', 'Leaves the battle'],
    ['Crawl', `Up to ${CRAWL}`, 'The only choice when Down'],
  ],
});
