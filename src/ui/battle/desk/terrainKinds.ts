// What the GM can put in a cell.
import ruin from 'icon:ancient-ruins';
import barrels from 'icon:barrel';
import sandbags from 'icon:barricade';
import machine from 'icon:big-gear';
import wall from 'icon:brick-wall';
import lowWall from 'icon:broken-wall';
import none from 'icon:broom';
import tank from 'icon:chemical-tank';
import wreck from 'icon:city-car';
import statue from 'icon:colombian-statue';
import crater from 'icon:dig-hole';
import doorway from 'icon:doorway';
import sludge from 'icon:dripping-goo';
import flames from 'icon:fire';
import brazier from 'icon:fire-bowl';
import air from 'icon:hole';
import ladder from 'icon:ladder';
import plate from 'icon:metal-plate';
import grating from 'icon:rope-bridge';
import door from 'icon:steel-door';
import rubble from 'icon:stone-pile';
import crates from 'icon:wooden-crate';
import { FLOORS, PIECES } from '../../../board/tiles';

export interface TerrainKind {
  name: string;
  icon: string;
  change: { floor: string } | { piece: string };
}

const ICONS = {
  none,
  wall,
  tank,
  machine,
  statue,
  crates,
  barrels,
  sandbags,
  lowWall,
  brazier,
  rubble,
  crater,
  ruin,
  ladder,
  door,
  doorway,
  flames,
  wreck,
  air,
  plate,
  grating,
  sludge,
};
const PIECE_NAMES: Record<string, string> = {
  ' ': 'Clear',
  T: 'Tank',
  '^': 'Ladder N',
  '>': 'Ladder E',
  v: 'Ladder S',
  '<': 'Ladder W',
};

export const PIECE_KINDS = Object.entries(PIECES).map(
  ([piece, { id, name }]): TerrainKind => ({ name: PIECE_NAMES[piece] ?? name, icon: ICONS[id], change: { piece } }),
);

export const FLOOR_KINDS = ['.', '=', '~', ' '].map((floor): TerrainKind => {
  const { id, name } = FLOORS[floor];
  return { name: id === 'air' ? 'Hole' : name, icon: ICONS[id], change: { floor } };
});
