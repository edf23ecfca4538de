// The baked pictures that effects are stamped from. Canvas cannot tint, so each colour is a picture of its own.
import seedrandom from 'seedrandom';
import type { Appearance } from '../../art/figures/appearance';
import { paintWeapon } from '../../art/figures/pictures/weaponIcon';
import { polar } from '../../art/geometry';
import { TAU } from '../../art/numbers';
import { alpha, type Brush, glow, mix, newBrush, oval, PALETTE, path, ramp, rect, tone } from '../../art/paint';

export interface Picture {
  key: string;
  paint(): OffscreenCanvas;
}

/** Of every round picture, in its own pixels. */
export const RADIUS = 48;
const VARIANTS = 3;
const MIDDLE = { x: RADIUS, y: RADIUS };

const round = (key: string, draw: (brush: Brush) => void): Picture => ({
  key,
  paint() {
    const brush = newBrush(RADIUS * 2, RADIUS * 2);
    draw(brush);
    return brush.canvas;
  },
});

export const halo = (colour: string) =>
  round(`glow ${colour}`, (brush) => glow(brush, RADIUS, RADIUS, RADIUS, colour, 1));

/** Round the rim from the top down, so that the lower lobes overlap the upper; and last the middle. */
function lobesOf(variant: number) {
  const luck = seedrandom.alea(`lobes ${variant}`);
  const rim = Array.from({ length: 9 }, (_, lobe) => ({
    ...polar(MIDDLE, ((lobe + luck() * 0.6) / 9) * TAU, 17 + luck() * 10),
    size: 11 + luck() * 9,
  }));
  return [...rim.sort((a, b) => a.y - b.y), { x: RADIUS - 3, y: RADIUS - 2, size: 24 }];
}

/** A hard-edged ball of fire or soot, shaded like the figures. */
export const billow = (colour: string, core: string, variant: number) =>
  round(`billow ${colour} ${core} ${variant % VARIANTS}`, (brush) => {
    const lobes = lobesOf(variant % VARIANTS);
    for (const { x, y, size } of lobes) path(brush, oval(x, y, size), colour);
    for (const { x, y, size } of lobes) {
      const inner = { x: x + (RADIUS - x) * 0.16 - 1.5, y: y + (RADIUS - y) * 0.16 - 3 };
      path(brush, oval(inner.x, inner.y, size * 0.74), mix(colour, core, 0.5));
    }
    for (const { x, y, size } of lobes)
      path(brush, oval(x + (RADIUS - x) * 0.42 - 2, y + (RADIUS - y) * 0.42 - 5, size * 0.5), core);
  });

/** A soft ball of smoke, lit from above. */
export const puff = (colour: string, variant: number) =>
  round(`puff ${colour} ${variant % VARIANTS}`, (brush) => {
    for (const { x, y, size } of lobesOf(variant % VARIANTS)) {
      const body = brush.createRadialGradient(x, y, size * 0.55, x, y, size * 1.05);
      body.addColorStop(0, colour);
      body.addColorStop(1, alpha(colour, 0));
      rect(brush, 0, 0, RADIUS * 2, RADIUS * 2, body);
    }
    brush.globalCompositeOperation = 'source-atop';
    const shading = ramp(brush, RADIUS - 12, 6, RADIUS + 12, RADIUS * 2 - 6, [
      tone(colour, 0.4),
      colour,
      tone(colour, -0.42),
    ]);
    rect(brush, 0, 0, RADIUS * 2, RADIUS * 2, shading);
  });

const TONGUES = [
  'M0,0C-22,0 -27,-22 -17,-40L-13,-28C-16,-52 -2,-62 2,-88C16,-68 8,-56 15,-42L20,-54C30,-28 24,0 0,0Z',
  'M0,0C-24,0 -28,-30 -20,-56L-12,-40C-6,-54 -16,-66 -7,-86C-2,-66 16,-58 14,-32L21,-42C28,-22 22,0 0,0Z',
  'M0,0C-22,0 -26,-20 -22,-36L-15,-30C-20,-56 8,-60 11,-82C20,-62 8,-54 13,-38L22,-48C27,-26 24,0 0,0Z',
];
const FLAME_LAYERS = [
  ['#e2401a', 1],
  ['#ff9a26', 0.76],
  ['#ffe98a', 0.46],
] as const;

/** It stands on the bottom of its picture. */
export const tongue = (variant: number) =>
  round(`tongue ${variant % VARIANTS}`, (brush) => {
    for (const [layer, [colour, size]] of FLAME_LAYERS.entries()) {
      brush.setTransform(size, 0, 0, size, RADIUS, RADIUS * 2 - 3 - layer * 2);
      path(brush, TONGUES[(variant + (layer >> 1)) % VARIANTS], colour);
    }
  });

/** A weapon out of anyone's hand, at twice the size that it has on a figure. */
export const looseWeapon = ({ weapons, livery }: Appearance, slot: number): Picture => ({
  key: `loose ${weapons[slot].id} ${livery.main}`,
  paint: () => paintWeapon(weapons[slot], livery, 1, 2).picture,
});

const LUMPS = [
  'M6,50L18,16L56,8L88,34L80,74L38,88Z',
  'M8,34L50,14L90,44L62,82L20,70Z',
  'M4,56L30,24L92,30L78,62L36,76Z',
];

/** A broken piece of something, inked like the figures. */
export const lump = (colour: string, variant: number) =>
  round(`lump ${colour} ${variant % VARIANTS}`, (brush) => {
    const shape = LUMPS[variant % VARIANTS];
    path(brush, shape, colour);
    brush.globalCompositeOperation = 'source-atop';
    path(brush, 'M48,48L96,30V96H30Z', tone(colour, -0.5));
    path(brush, 'M48,48L0,40V0H96V30Z', tone(colour, 0.2));
    brush.globalCompositeOperation = 'source-over';
    path(brush, shape, undefined, PALETTE.ink, 8);
  });
