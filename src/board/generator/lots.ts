// What can fill a lot between the streets.
import { cornersOf, ladderTowards, type Plot, rimOf, type Site, spotsIn } from './Site';

export type Lot = (site: Site, plot: Plot) => void;

/** A way through a building, from a door in one street to a door in the next. */
function passage(site: Site, { x, y, width, depth }: Plot) {
  const hall = { x: x + (width >> 1), y: y - 1, width: 1, depth: depth + 2 };
  site.put(spotsIn({ ...hall, y, depth }), '.D');
  site.put(spotsIn({ ...hall, y: y + 1, depth: depth - 2 }), '. ');
  site.keepClear(spotsIn(hall));
}

export const building: Lot = (site, plot) => {
  site.put(spotsIn(plot), '##');
  site.put(spotsIn(plot, 1), '. ');
  site.roofs.push(plot);
  // The back row has no street behind it.
  if (plot.y > 0 && !site.luck.oneIn(3)) passage(site, plot);
};

/** A building whose east part rises a second storey. */
export const tower: Lot = (site, plot) => {
  building(site, plot);
  const upper = { ...plot, x: plot.x + 2, width: plot.width - 2 };
  site.put(spotsIn(upper, 1), '##');
  site.put(spotsIn(upper, 2), '. ');
  const y = plot.y + site.luck.between(0, 1);
  site.put([[upper.x - 1, y, 1]], `.${ladderTowards([1, 0])}`);
  site.keepClear([[upper.x, y, 2]]);
  site.furnish([cornersOf(upper, 2)[2]], 'w');
  site.furnish([cornersOf(upper, 2)[1]], site.luck.pick('bc'));
};

/** An open deck on legs, with stores beneath it. */
export const gantry: Lot = (site, plot) => {
  const deck = { ...plot, width: Math.min(plot.width, 3), depth: Math.min(plot.depth, 3) };
  site.put(spotsIn(deck, 1), '= ');
  site.roofs.push(deck);
  site.furnish([cornersOf(plot)[3]], site.luck.pick('bc'));
};

export const ruin: Lot = (site, plot) => {
  const corner = site.luck.pick(cornersOf(plot));
  for (const spot of rimOf(plot)) {
    const away = Math.abs(spot[0] - corner[0]) + Math.abs(spot[1] - corner[1]);
    if (away < 2) site.furnish([spot], '#');
    else if (away === 2) site.furnish([spot], 'u');
    else if (site.luck.oneIn(3)) site.furnish([spot], site.luck.pick('rru'));
  }
};

export const tankFarm: Lot = (site, plot) => {
  site.furnish(spotsIn({ ...plot, width: Math.min(plot.width - 1, 3), depth: 1 }), 'T');
  const [, , left, right] = cornersOf(plot);
  site.furnish([left], 'b');
  site.furnish([right], 'M');
};

export const depot: Lot = (site, plot) => {
  const [first, second, , last] = cornersOf(plot);
  site.furnish([first, [first[0], first[1] + 1, 0]], 'c');
  site.furnish([second], site.luck.pick('Mf'));
  site.furnish([last, [last[0] - 1, last[1], 0]], site.luck.pick('ws'));
};

export const pool: Lot = (site, plot) => {
  const [bank, ...dry] = site.luck.shuffled(cornersOf(plot));
  site.put(spotsIn(plot), '~ ');
  site.put([dry[0]], '. ');
  site.put([bank], '.b');
};
