import type { Colours, Paint } from '../../figures/drawing/colours';
import { FLAME } from '../../figures/drawing/ornaments';
import { blob } from '../../figures/drawing/outlines';
import { at, cel, flat, group, NOTHING, type Part, repainted, repeat } from '../../figures/drawing/parts';
import { offset } from '../../geometry';
import { TAU } from '../../numbers';
import { mix, oval } from '../../paint';
import type { Creature, Framing, Seat } from '../creature';
import { onPost } from '../rigs/guns';
import { backToFront, cameraOf, drawSolid, type Extent, extentOf, precedence, type Solid, type Vertex } from './solids';

type Trim = Pick<Solid, 'tumble' | 'side' | 'faces'>;

/** A solid from a profile written as `f,z f,z ...`. */
export const hull = (profile: string, across: Solid['across'], paint: Paint, trim: Trim = {}): Solid => ({
  profile: profile.split(' ').map((point) => point.split(',').map(Number) as [number, number]),
  across,
  paint,
  ...trim,
});

/** Its faces are the back, the top and the front, from 0. */
export const block = (
  [rear, fore]: Solid['across'],
  across: Solid['across'],
  [foot, top]: Solid['across'],
  paint: Paint,
  trim?: Trim,
) => hull(`${rear},${foot} ${rear},${top} ${fore},${top} ${fore},${foot}`, across, paint, trim);

/** With its twin on the other side. */
export const paired = (solid: Solid): Solid[] => [solid, { ...solid, across: [-solid.across[1], -solid.across[0]] }];

const TREADS = 14;

export function wheel(f: number, across: Solid['across'], radius: number, spin: number): Solid {
  const rim = (tread: number) => ((tread + spin * 4) / TREADS) * TAU;
  const hub = group(
    cel(oval(0, 0, 11), 'metal', 2),
    repeat(3, (spoke) => at(0, 0, spoke * 120 + spin * 240, flat('M-3,-9h6l-3,6Z', 'ink'))),
    flat(oval(0, 0, 3), 'main', 1),
  );
  return {
    profile: Array.from({ length: TREADS }, (_, tread) => [
      f + Math.sin(rim(tread)) * radius,
      radius + Math.cos(rim(tread)) * radius,
    ]),
    across,
    paint: 'rubber',
    smooth: true,
    side: at(f, -radius, 0, hub, radius / 20),
  };
}

interface Vehicle extends Framing {
  /** `spin` is how far the wheels have turned. */
  solids: (spin: number) => Solid[];
  seats: [Vertex, Seat['posture']][];
  /** The space that the riders fill. Whatever is in front of it hides them. */
  cabin: Extent;
  engine: Vertex;
  height: number;
  pintles?: Vertex[];
}

const BURNT: Paint[] = [
  'main',
  'mainDark',
  'trim',
  'gun',
  'metal',
  'casing',
  'scrap',
  'hazard',
  'olive',
  'leather',
  'wood',
  'bone',
  'brass',
  'edge',
  'hide',
];
const scorched = (colours: Colours) => ({
  ...Object.fromEntries(BURNT.map((paint) => [paint, mix(colours[paint], '#33261f', 0.76)])),
  glass: colours.ink,
  laser: colours.rubber,
  lamp: colours.rubber,
});

/** Darker than the crew's own colours, so that they stand out against it. */
const weathered = ({ main, trim }: Colours) => ({ main: mix(main, '#37332f', 0.32), trim: mix(trim, '#8a7a5c', 0.3) });

const SMOKE = cel(blob('-6,0 -14,-16 -8,-28 -20,-44 -8,-62 12,-66 24,-50 14,-34 18,-20 8,-10'), 'casing', 6);
const BLAZE = group(at(6, -24, 8, SMOKE), at(-16, 4, -10, FLAME, 1.3), at(4, 6, 0, FLAME, 2));
const LOOSE_WHEEL = group(
  cel(oval(0, 5, 23, 12), 'rubber', 2),
  cel(oval(0, -2, 23, 12), 'rubber', 3),
  cel(oval(0, -2, 10, 5), 'rust', 2),
);

export const vehicle = ({ solids, seats, cabin, engine, height, pintles = [], ...framing }: Vehicle): Creature => ({
  ...framing,
  travels: 'driving',
  shape({ phase, slump, death }, guns, heading) {
    const camera = cameraOf(heading, slump);
    const { see } = camera;
    const wrecked = death > 0.5;
    const whole = solids(phase % 0.5);
    const shed = wrecked ? whole.findLast(({ smooth }) => smooth) : undefined;
    const sorted = backToFront(
      whole.filter((solid) => solid !== shed),
      camera,
    );
    const screening: Solid[] = [];
    for (const solid of sorted) {
      const hides = (other: Extent) => precedence(extentOf(solid), other, camera) === 1;
      if (hides(cabin) || screening.map(extentOf).some(hides)) screening.push(solid);
    }
    const drawn =
      (some: Solid[]): Part =>
      (brush, colours) =>
        repainted(weathered, group(...some.map((solid) => drawSolid(solid, camera))))(brush, colours);
    const posts = pintles.map(see);
    const armament = group(...posts.map((post, gun) => onPost(guns[gun], post, 40)).reverse());
    const [fire, chest] = [see(engine), see([0, 0, height / 2])];
    const body = group(drawn(sorted), armament);
    return {
      part: group(
        wrecked ? group(repainted(scorched, body), at(-46, 40, 0, LOOSE_WHEEL)) : body,
        slump > 0.5 ? at(fire.x, fire.y, 0, wrecked ? BLAZE : SMOKE) : NOTHING,
      ),
      screen: screening.length || guns.length ? group(drawn(screening), armament) : undefined,
      head: chest,
      mouth: fire,
      chest,
      back: offset(see([cabin[0][0], 0, height]), 0, 0, -16),
      top: see([0, 0, height]).y - 24,
      seats: seats.map(([place, posture]) => ({ ...see(place), posture, order: see([place[0], place[1], 0]).y })),
      pintles: posts,
    };
  },
});
