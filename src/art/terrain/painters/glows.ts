import { SIDES } from '../../../board/terrain';
import { alpha, type Brush, glow, inkedLine, line, mix, oval, PALETTE, path, ramp, scoped, tone } from '../../paint';
import { LAMP_HEIGHT } from '../layout/lamps';
import type { Subjects } from '../layout/part';
import type { Easel } from '../light/Easel';
import { drum } from '../materials/metal';
import { moved, TEXELS } from '../space';

const FLAME = 'M-11,-2Q-16,-12 -9,-23Q-8,-15 -4,-16Q-6,-28 3,-38Q2,-26 8,-20Q11,-22 11,-27Q17,-12 11,-2Q0,4 -11,-2Z';

/** With its root at (0, 0). */
export function paintFlame(brush: Brush) {
  for (const [layer, colour] of ['#e8481a', '#ffa228', '#fff2b0'].entries()) {
    scoped(brush, () => {
      brush.scale(1 - layer * 0.29, 1 - layer * 0.29);
      path(brush, FLAME, colour);
    });
  }
}

/** A taller flame over a fire's own, which seems to leap as it fades in and out. */
export function paintLeapingFlame(easel: Easel, { at, size }: Subjects['flame']) {
  easel.unlit('upright', at, (brush) => {
    brush.scale(-0.9 * size, 1.15 * size);
    paintFlame(brush);
  });
}

export function paintLamp(easel: Easel, { at, fixture }: Subjects['lamp']) {
  const { lampGlow } = easel.site.style;
  easel.finish = { fill: 0.8, grime: 0 };
  if (fixture === 'post') {
    easel.figure(moved(at, -0.3, 0.3, -LAMP_HEIGHT), 36, 116, (brush) => {
      const top = -LAMP_HEIGHT * TEXELS - 15;
      drum(brush, 6, 9, PALETTE.iron);
      inkedLine(brush, `M0,-9V${top + 8}q0,-8 8,-8H30M0,${top + 22}l17,-22`, PALETTE.iron, 2.6);
    });
  }
  easel.unlit('upright', at, (brush) => {
    if (fixture === 'hanging') line(brush, 'M0,-10V-22', PALETTE.ink, 2.5);
    path(brush, oval(0, 1, 7, 5), tone(lampGlow, 0.8));
    path(brush, 'M-12,0Q-10,-8 -3,-9V-13h6V-9Q10,-8 12,0Q0,-4 -12,0Z', '#39403f', PALETTE.ink, 1.2);
    line(brush, 'M-11,0Q0,-4 11,0', lampGlow, 1.2);
  });
}

export function paintHalo(easel: Easel, { at, colour, beam }: Subjects['halo']) {
  easel.unlit('upright', at, (brush) => {
    glow(brush, 0, 0, 63, colour, 0.68);
    if (!beam) return;
    const fading = ramp(brush, 0, 0, 0, 98, [alpha(colour, 0.1), alpha(colour, 0)]);
    for (const spread of [28, 39, 50, 61]) path(brush, `M-7,0h14L${spread},98H${-spread}Z`, fading);
    glow(brush, 0, 2, 19, tone(colour, 0.8), 0.8);
  });
}

export function paintFumes(easel: Easel, { at, colour }: Subjects['fumes']) {
  easel.unlit('upright', at, (brush) => {
    brush.scale(1, 0.82);
    glow(brush, 0, -12, 83, colour, 0.28);
  });
}

export function paintSteam(easel: Easel, { at }: Subjects['steam']) {
  easel.unlit('upright', at, (brush) => {
    for (const [x, y] of SIDES) glow(brush, x * 5, y * 4, 15, '#a8c8d0', 0.3);
  });
}

export function paintMote(easel: Easel, { at, colour, width, height }: Subjects['mote']) {
  easel.unlit('upright', at, (brush) => {
    brush.scale(width, height);
    glow(brush, 0, 0, 1, colour, 1);
    glow(brush, 0, 0, 0.6, tone(colour, 0.6), 1);
  });
}

export function paintBubble(easel: Easel, { at, liquid: { body, crust, bright } }: Subjects['bubble']) {
  easel.unlit('upright', at, (brush) => {
    path(brush, 'M-4,0a4,4 0 0 1 8,0a4,2 0 0 1 -8,0Z', mix(body, crust, 0.25), bright, 0.8);
    path(brush, oval(-1.3, -1.8, 1.1), tone(bright, 0.7));
  });
}
