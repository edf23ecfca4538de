// The upper level: catwalks between the roofs, and ladders up to them.
import { SIDES } from '../terrain';
import { PIECES } from '../tiles';
import { beside, ladderTowards, type Plot, rimOf, type Site, type Spot } from './Site';

const LONGEST_SPAN = 10;
/** A bend counts as this many cells of length, so that a straight span is preferred. */
const BEND = 3;
const SPANS_AT_EACH_END = 3;

/** The spots strictly between two, along the row and then along the column. */
function pathBetween([x, y]: Spot, [toX, toY]: Spot) {
  const path: Spot[] = [];
  while (x !== toX || y !== toY) {
    if (x !== toX) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
    path.push([x, y, 1]);
  }
  return path.slice(0, -1);
}

/** It must clear what is below, and touch other floors only at its two ends. */
function canSpan(site: Site, path: readonly Spot[]) {
  const isClear = (spot: Spot) =>
    site.at(spot) === '  ' && PIECES[site.at([spot[0], spot[1], 0])[1]].passage !== 'none';
  const floorsTouched = (spot: Spot) => SIDES.filter((side) => site.at(beside(spot, side)) !== '  ');
  return path.every(isClear) && path.flatMap(floorsTouched).length === 2;
}

export function hangCatwalks(site: Site) {
  const roofs = site.roofs.flatMap((roof) => [roof, site.twinPlot(roof)]);
  const landings = (roof: Plot) => rimOf(roof, 1).filter((spot) => site.at(spot)[1] === ' ');
  const spans = site.roofs.flatMap((from, a) =>
    roofs.flatMap((to, b) =>
      landings(from).flatMap((start) =>
        landings(to).flatMap((end) => {
          const [across, down] = [Math.abs(start[0] - end[0]), Math.abs(start[1] - end[1])];
          if (to === from || across + down < 3 || across + down > LONGEST_SPAN + 1) return [];
          return { start, end, joins: [a, b >> 1], cost: across + down + (across && down ? BEND : 0) };
        }),
      ),
    ),
  );
  const joined = new Set<string>();
  for (const { start, end, joins } of site.luck.shuffled(spans).sort((a, b) => a.cost - b.cost)) {
    const [pair, path] = [joins.sort().join(), pathBetween(start, end)];
    if (joined.has(pair) || !canSpan(site, path)) continue;
    site.put(path, '= ');
    site.keepClear([start, end]);
    if (joined.add(pair).size === SPANS_AT_EACH_END) return;
  }
}

/** Each roof gets a ladder on two of its sides, where there is room. */
export function standLadders(site: Site) {
  for (const roof of site.roofs) {
    const isCentral = site.twinPlot(roof).y === roof.y && site.twinPlot(roof).x === roof.x;
    let wanted = isCentral ? 1 : 2;
    for (const side of site.luck.shuffled(SIDES)) {
      const footOf = (top: Spot) => beside(top, [-side[0], -side[1]], -1);
      const tops = rimOf(roof, 1).filter(
        (top) =>
          site.at(top)[1] === ' ' && site.isFree(footOf(top)) && site.at(beside(footOf(top), [0, 0], 1)) === '  ',
      );
      if (!wanted || !tops.length) continue;
      const top = site.luck.pick(tops);
      site.put([footOf(top)], `.${ladderTowards(side)}`);
      site.keepClear([top, beside(footOf(top), [-side[0], -side[1]])]);
      wanted--;
    }
  }
}
