import { distance } from '../../art/figures/skeleton';
import { lerp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { WeaponFamily } from '../../content/items';
import { burst, during, type Effect, shockwave, spray, together, WHITE_HOT } from './impacts';
import { headingOf, polar } from './Sketchpad';

type Tracer = (from: Point, to: Point, colour: string) => Effect;
/** The share of a shot's time at which it lands. */
const ARRIVAL = 0.5;

const along = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});
const jostled = (point: Point, reach: number) => polar(point, Math.random() * Math.PI * 2, Math.random() * reach);

/** A round in flight, with a tail `length` pixels long. */
const round =
  (width: number, length: number, start = 0, end = ARRIVAL): Tracer =>
  (from, to, colour) =>
    during(start, end, (pad, progress) => {
      const share = 0.12 + progress * 0.88;
      const head = along(from, to, share);
      const tail = along(from, to, Math.max(0, share - length / distance(from, to)));
      pad.light(head, width * 6, colour, 0.7);
      pad.streak(tail, head, width, colour);
      pad.streak(along(tail, head, 0.4), head, width * 0.5, WHITE_HOT);
    });

const volley =
  (count: number, spread: number, tracerOf: (index: number) => Tracer): Tracer =>
  (from, to, colour) =>
    together(...Array.from({ length: count }, (_, index) => tracerOf(index)(from, jostled(to, spread), colour)));

const beam =
  (width: number, muzzleWidth: number): Tracer =>
  (from, to, colour) =>
    during(0, 0.85, (pad, progress) => {
      const head = along(from, to, Math.min(1, 0.3 + progress * 4));
      const strength = 1 - progress ** 2;
      const layer = (size: number, paint: string, opacity: number) =>
        pad.streak(from, head, width * size * strength, paint, opacity, muzzleWidth * size * strength);
      layer(2.4, colour, 0.22);
      layer(1, colour, 0.95);
      layer(0.38, WHITE_HOT, 1);
    });

/** Beads left along the path, which swell or shrink as they fade. */
const wake =
  (paint: string, radius: number, growth: number): Tracer =>
  (from, to) => {
    const count = Math.min(26, Math.ceil(distance(from, to) / 13));
    const beads = Array.from({ length: count }, (_, index) => {
      const share = (index + 0.5) / count;
      const centre = jostled(along(from, to, share), 3);
      return during(share * ARRIVAL, share * ARRIVAL + 0.45, (pad, age) =>
        pad.disc({ x: centre.x, y: centre.y - age * 5 }, radius * (1 + growth * age), paint, 0.55 * (1 - age)),
      );
    });
    return together(...beads);
  };

const orb: Tracer = (from, to, colour) =>
  during(0, ARRIVAL, (pad, progress) => {
    const centre = along(from, to, 0.12 + progress * 0.88);
    pad.light(centre, 52, colour, 1);
    pad.disc(centre, 9, colour);
    pad.disc(centre, 6, WHITE_HOT);
  });

const lightning: Tracer = (from, to, colour) =>
  during(0, 0.8, (pad) => {
    let tail = from;
    for (let kink = 1; kink <= 8; kink++) {
      const head = jostled(along(from, to, kink / 8), kink < 8 ? 11 : 0);
      pad.streak(tail, head, 4, colour, 0.8, 4);
      pad.streak(tail, head, 1.5, WHITE_HOT, 1, 1.5);
      tail = head;
    }
  });

interface ShotStyle {
  colour: string;
  /** Sizes of the muzzle flash and of the burst on landing, in pixels. */
  flash: number;
  blast: number;
  tracers: Tracer[];
}

const THROWN: ShotStyle = { colour: '#c9d6dc', flash: 0, blast: 10, tracers: [round(4, 40)] };
const STYLES: Record<WeaponFamily, ShotStyle> = {
  stub: { colour: '#ffd27a', flash: 22, blast: 15, tracers: [round(4.5, 90)] },
  auto: {
    colour: '#ffc24a',
    flash: 26,
    blast: 16,
    tracers: [volley(3, 7, (index) => round(3.8, 55, index * 0.14, 0.36 + index * 0.14))],
  },
  shotgun: {
    colour: '#ffb050',
    flash: 36,
    blast: 18,
    tracers: [volley(8, 26, (index) => round(3, 34, 0, 0.42 + index * 0.02))],
  },
  las: { colour: '#ff3b30', flash: 14, blast: 18, tracers: [beam(4.5, 4.5)] },
  bolt: { colour: '#ff8a2a', flash: 30, blast: 22, tracers: [wake('#b9b4a8', 3, 1.4), round(6.5, 46)] },
  plasma: { colour: '#4fd8ff', flash: 22, blast: 26, tracers: [wake('#8feaff', 5, -0.9), round(13, 70), orb] },
  melta: { colour: '#ff7a1e', flash: 24, blast: 28, tracers: [wake('#ffc060', 6, 1.2), beam(15, 5)] },
  cannon: { colour: '#ffb84a', flash: 46, blast: 30, tracers: [wake('#8f8c86', 4, 1.6), round(8, 130)] },
  blade: THROWN,
  blunt: THROWN,
  chain: THROWN,
  shock: { colour: '#7fe4ff', flash: 12, blast: 16, tracers: [lightning] },
};

function muzzleFlash(at: Point, heading: number, { colour, flash }: ShotStyle): Effect {
  return during(0, 0.42, (pad, progress) => {
    const size = flash * (1 - progress ** 2);
    pad.light(at, flash * 2.6, colour, 1 - progress);
    for (const [share, paint] of [
      [1, colour],
      [0.6, WHITE_HOT],
    ] as const) {
      for (const turn of [-0.9, 0, 0.9]) {
        const length = size * share * (turn ? 0.55 : 1.2);
        pad.streak(polar(at, heading + turn, length), polar(at, heading + turn, length * 0.25), length * 0.36, paint);
      }
    }
  });
}

/** Past the target, and to one side of it. */
function wideOf(target: Point, heading: number) {
  const side = Math.random() < 0.5 ? -1 : 1;
  return polar(
    polar(target, heading + Math.PI / 2, side * (48 + Math.random() * 14)),
    heading,
    50 + Math.random() * 40,
  );
}

export function shotEffect(family: WeaponFamily, from: Point, target: Point, hit: boolean): Effect {
  const style = STYLES[family];
  const { colour, blast } = style;
  const to = hit ? target : wideOf(target, headingOf(from, target));
  const heading = headingOf(from, to);
  const landing = hit
    ? together(burst(to, colour, blast), spray(to, colour, 8, blast + 22, 3.4, heading + Math.PI, 3.4))
    : spray(to, colour, 4, 20, 2, heading, 2);
  return together(
    ...style.tracers.map((tracer) => tracer(from, to, colour)),
    muzzleFlash(from, heading, style),
    during(ARRIVAL, 1, hit && blast > 20 ? together(shockwave(to, colour, blast * 1.3), landing) : landing),
  );
}
