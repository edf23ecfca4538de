// The street plan. From each end inwards: a back row with the zone, a front row that screens it, and the middle row.
import type { District } from './districts';
import { building, depot, gantry, type Lot, ruin, tankFarm, tower } from './lots';
import { type Plot, type Site, spotsIn } from './Site';

const STREET = 2;
const SQUARE = 5;
const FRONT_ROW = 3;
const LEAST_LOT = 3;
const ZONE = { width: 7, depth: 4 };

/** Cuts a row into lots, with a street between each two. */
function lotsIn(site: Site, row: Plot): Plot[] {
  if (row.width < LEAST_LOT) return [];
  const most = Math.min(5, row.width - STREET - LEAST_LOT);
  if (most < LEAST_LOT) return [row];
  const width = site.luck.between(LEAST_LOT, most);
  return [{ ...row, width }, ...lotsIn(site, { ...row, x: row.x + width + STREET, width: row.width - width - STREET })];
}

function canal(site: Site, row: Plot, tile: string) {
  const bed = { x: 0, y: row.y + 1, width: row.width + 1, depth: 3 };
  site.put(spotsIn(bed), tile);
  const bridge = { ...bed, x: site.luck.between(2, bed.width - 4), width: 2 };
  site.put(spotsIn(bridge), '= ');
  site.keepClear(spotsIn({ ...bridge, y: row.y, depth: SQUARE }));
}

/** Builds on every lot but the square. */
export function layStreets(site: Site, { yards, channel }: District) {
  const { luck, width, depth } = site;
  const square = { x: (width - SQUARE) / 2, y: (depth - SQUARE) / 2, width: SQUARE, depth: SQUARE };
  const front = { x: 1, y: square.y - STREET - FRONT_ROW, width: width - 2, depth: FRONT_ROW };
  const back = { x: 0, y: 0, width, depth: front.y - STREET };
  const zone = { ...ZONE, x: luck.between(6, width - ZONE.width - 7), y: 0 };
  const stock = luck.shuffled([...yards, ruin, tankFarm, depot]);
  let built = 0;
  const yard: Lot = (...where) => stock[built++ % stock.length](...where);

  // A tower stands in the corners at the sides of the opening view, where it hides least.
  const corner = { ...back, x: width - 5, width: 5 };
  luck.pick([tower, tower, building])(site, corner);
  const eastOfZone = zone.x + zone.width + 1;
  for (const plot of lotsIn(site, { ...back, x: eastOfZone, width: corner.x - STREET - eastOfZone })) yard(site, plot);
  // At the near end this lot is between the camera and the zone, so it stands well back.
  for (const plot of lotsIn(site, { ...back, width: zone.x - 3 })) luck.pick([building, tankFarm])(site, plot);

  const fronts = lotsIn(site, front);
  const offZone = ({ x, width: across }: Plot) => Math.abs(2 * x + across - 2 * zone.x - zone.width);
  const [screen, ...others] = fronts.toSorted((a, b) => offZone(a) - offZone(b));
  building(site, screen);
  for (const [place, plot] of luck.shuffled(others).entries())
    (place ? yard : luck.pick([building, gantry]))(site, plot);

  const flank = { ...square, x: 0, width: square.x - STREET };
  const hasCanal = luck.oneIn(2);
  if (hasCanal) canal(site, flank, channel);
  else {
    const [outer, inner = outer] = lotsIn(site, { ...flank, y: flank.y + luck.between(0, 1), depth: 4 });
    const [roofed, open] = luck.shuffled([outer, inner]);
    luck.pick([building, gantry])(site, roofed);
    if (open !== roofed) yard(site, open);
  }
  return { square, zone, hasCanal };
}
