// A square town of any size on four storeys, built from the map generator's lots, with a deployment zone along each end.
import { columnName } from '../../src/board/cellNames';
import { hangCatwalks, standLadders } from '../../src/board/generator/catwalks';
import { dressRoofs, dressStreets } from '../../src/board/generator/dressing';
import { Luck } from '../../src/board/generator/Luck';
import { building, depot, gantry, pool, ruin, tankFarm, tower } from '../../src/board/generator/lots';
import { ladderTowards, Site, spotsIn } from '../../src/board/generator/Site';
import { readLevel } from '../../src/board/level';

const LOT = { width: 5, depth: 4 };
const STREET = 2;
const ZONE = 4;

/** A tower with a fourth storey. */
function spire(site, plot) {
  tower(site, plot);
  const top = { x: plot.x + 3, y: plot.y + 2, width: 2, depth: 2 };
  site.put(spotsIn(top, 2), '##');
  site.put(spotsIn(top, 3), '. ');
  site.put([[top.x - 1, top.y, 2]], `.${ladderTowards([1, 0])}`);
}

const areaOf = (x, y, toX, toY) => [`${columnName(x)}${y + 1}:${columnName(toX)}${toY + 1}`];

export function townOf(side, seed) {
  const luck = new Luck(`town ${seed}`);
  const site = new Site(side, side, luck);
  const stock = luck.shuffled([building, building, gantry, ruin, tankFarm, depot, pool]);
  const lots = [spire, tower, ...stock];
  let built = 0;
  for (let y = ZONE + 1; y + LOT.depth < side / 2; y += LOT.depth + STREET)
    for (let x = luck.between(1, 3); x + LOT.width < side; x += LOT.width + STREET)
      lots[built++ % lots.length](site, { x, y, ...LOT });
  hangCatwalks(site);
  standLadders(site);
  dressRoofs(site);
  dressStreets(site);
  const [last, middle, inset] = [side - 1, side >> 1, side >> 2];
  return readLevel({
    format: 'hive-ulysses-level',
    version: 1,
    name: `Town ${seed}`,
    deployment: [areaOf(inset, side - ZONE, last - inset, last), areaOf(inset, 0, last - inset, ZONE - 1)],
    prize: areaOf(middle - 2, middle - 1, middle + 1, middle),
    storeys: site.storeys(),
  });
}
