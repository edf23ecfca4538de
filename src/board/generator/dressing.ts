// Cover and lights, added last so that they block no ladder or bridge.
import { SIDES } from '../terrain';
import { beside, cornersOf, grown, type Plot, type Site, type Spot, spotsIn } from './Site';

export function dressRoofs(site: Site) {
  for (const roof of site.roofs) {
    const [first, second] = site.luck.shuffled(cornersOf(roof, 1).filter((spot) => site.isFree(spot)));
    if (first) site.furnish([first], site.luck.pick('sw'));
    if (second && roof.width > 3) site.furnish([second], site.luck.pick('cb'));
  }
}

/** A barricade on the zone's front edge and a fire at its back. The rest is left for the gang. */
export function dressZone(site: Site, zone: Plot) {
  const x = zone.x + site.luck.between(1, zone.width - 3);
  site.furnish(spotsIn({ x, y: zone.y + zone.depth - 1, width: 2, depth: 1 }), 's');
  site.furnish([site.luck.pick(cornersOf(zone).slice(0, 2))], 'f');
  site.keepClear(spotsIn(zone));
}

/** Stores stand against walls and barricades in the open, each well apart from other cover. */
export function dressStreets(site: Site) {
  const isWall = (spot: Spot) => site.at(spot) === '##';
  const isBare = ([x, y]: Spot, reach: number) =>
    spotsIn(grown({ x, y, width: 1, depth: 1 }, reach)).every((spot) => isWall(spot) || site.at(spot)[1] === ' ');
  for (const spot of site.luck.shuffled(spotsIn(site.whole))) {
    if (!site.isFree(spot) || !isBare(spot, 1)) continue;
    if (SIDES.some((side) => isWall(beside(spot, side)))) {
      if (site.luck.oneIn(3)) site.furnish([spot], site.luck.pick('ccbbf'));
    } else if (isBare(spot, 2)) {
      const piece = site.luck.pick('sswwcbro');
      site.furnish('sw'.includes(piece) ? [spot, beside(spot, [1, 0])] : [spot], piece);
    }
  }
}
