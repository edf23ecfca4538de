import { type Cell, floorAt, NOWHERE, SIDES, shifted, type Terrain } from '../../../board/terrain';
import { type Liquid, SLUDGE, type Style } from '../themes';

/** What lies at the bottom of a ground cell. */
export type Bed = 'solid' | 'sludge' | 'pit';

/** A bridge has sludge under it if sludge reaches its span from any side. */
function bridgesSludge(terrain: Terrain, bridge: Cell) {
  return SIDES.some(([dx, dy]) => {
    let cell = bridge;
    while (cell !== NOWHERE && floorAt(terrain, cell).id === 'grating') cell = shifted(terrain, cell, dx, dy);
    return floorAt(terrain, cell).id === 'sludge';
  });
}

export function findBeds(terrain: Terrain): Bed[] {
  return Array.from({ length: terrain.width * terrain.height }, (_, cell) => {
    const { id } = floorAt(terrain, cell);
    if (id === 'plate') return 'solid';
    return id === 'sludge' || (id === 'grating' && bridgesSludge(terrain, cell)) ? 'sludge' : 'pit';
  });
}

export const sludgeOf = (style: Style) => style.sludge ?? SLUDGE;

export function liquidIn(bed: Bed | undefined, style: Style): Liquid | undefined {
  if (bed === 'pit') return style.pit;
  return bed === 'sludge' ? sludgeOf(style) : undefined;
}
