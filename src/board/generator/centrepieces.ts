// The prize ground in the middle of the map, five cells square.
import { building } from './lots';
import { cornersOf, grown, type Plot, type Site, spotsIn } from './Site';

interface Centrepiece {
  /** For the blurb. */
  prize: string;
  storey: number;
  build(site: Site, square: Plot): void;
}

export const CENTREPIECES: Centrepiece[] = [
  {
    prize: 'a walled shrine',
    storey: 0,
    build(site, square) {
      const { x, y } = square;
      site.furnish([[x + 2, y + 2, 0]], 'S');
      site.furnish([...spotsIn({ x, y, width: 2, depth: 1 }), [x, y + 1, 0]], 'w');
      site.furnish([[x + 4, y, 0]], 'f');
      site.keepClear(spotsIn(square));
    },
  },
  {
    prize: 'a gantry over the sludge',
    storey: 1,
    build(site, square) {
      const deck = grown(square, -1);
      site.put(spotsIn(deck), '~ ');
      site.put(spotsIn(deck, 1), '= ');
      site.put([[square.x + 2, square.y + 2, 1]], '=b');
      site.roofs.push(deck);
      site.furnish([cornersOf(square)[0]], 'M');
    },
  },
  {
    prize: 'the roof of a blockhouse',
    storey: 1,
    build(site, square) {
      building(site, grown(square, -1));
      site.furnish([cornersOf(square)[1]], 'f');
    },
  },
  {
    prize: 'a bridge over a shaft',
    storey: 0,
    build(site, square) {
      const { x, y } = square;
      site.put(spotsIn({ x, y: y + 1, width: 5, depth: 3 }), '  ');
      site.put([...spotsIn(grown(square, -1)).filter(([a, b]) => a === x + 2 || b === y + 2), [x, y + 2, 0]], '= ');
      site.keepClear([[x + 2, y, 0]]);
      site.furnish(spotsIn({ x, y, width: 2, depth: 1 }), 's');
    },
  },
];
