// What is fixed to the walls where people live.
import { steps } from '../../numbers';
import {
  alpha,
  type Brush,
  glow,
  inkedLine,
  line,
  oval,
  PALETTE,
  path,
  quad,
  ramp,
  rect,
  scoped,
  text,
  tone,
} from '../../paint';
import { TEXELS } from '../space';
import type { FittingArt, Setting } from './fitting';
import { plate, vent } from './metal';
import { drips } from './stains';

const { ink, iron, steel, bone } = PALETTE;
const CLOTHS = ['#c8483c', '#3f9aa0', '#d8a43c', '#8a5ab0'];

function neonSign(brush: Brush, { bay, style, luck, half }: Setting, y: number, tallest: number) {
  const word = luck.pick(style.signs.filter((sign) => bay.span > 1 || sign.length <= 4));
  const size = Math.min(tallest, (half * 3.3) / word.length);
  const reach = size * word.length * 0.24 + 5;
  path(brush, quad(-reach, y - size * 0.62, reach * 2, size * 1.2), '#100a16', bay.neon, 1.6);
  glow(brush, 0, y, half, bay.neon, 0.5);
  text(brush, word, 0, y, size, tone(bay.neon, 0.7));
  brush.strokeStyle = alpha(bay.neon, 0.4);
  brush.lineWidth = 2.6;
  brush.strokeText(word, 0, y);
}

export const neon: FittingArt = {
  lit(brush) {
    line(brush, 'M-12,10V40M12,10V40M6,56q2,26 14,30V108', ink, 1.8);
  },
  glowing: (brush, setting) => neonSign(brush, setting, 46, 28),
};

export const shop: FittingArt = {
  lit(brush, { half, luck }) {
    const reach = half - 8;
    plate(brush, -reach, 46, reach * 2, 64, iron);
    for (const y of steps(86, 108, 5)) plate(brush, 3 - reach, y, reach * 2 - 6, 5, steel);
    const cloth = luck.pick(CLOTHS);
    for (const [index, x] of steps(-reach - 3, reach, 10).entries())
      path(brush, `M${x},42h10v13q-5,6 -10,0Z`, index % 2 ? bone : cloth, ink, 1);
  },
  glowing(brush, setting) {
    const { half, luck } = setting;
    const reach = half - 12;
    path(brush, quad(-reach, 61, reach * 2, 23), ramp(brush, 0, 61, 0, 84, ['#8a4a1c', '#ffd488']), ink, 1.5);
    for (const x of steps(3 - reach, reach - 6, 8)) {
      const height = luck.between(5, 14);
      rect(brush, x, 84 - height, luck.between(3, 6), height, luck.pick(['#2a1620', '#4a2420', '#1c3038']));
    }
    neonSign(brush, setting, 26, 21);
  },
};

const windowsOf = (half: number) => steps(TEXELS / 2 - half, half, TEXELS);

export const windows: FittingArt = {
  lit(brush, { half, luck }) {
    for (const x of windowsOf(half)) {
      drips(brush, luck, x - 18, 68, 32, 3, ink);
      plate(brush, x - 19, 24, 38, 42, tone(iron, -0.1));
      rect(brush, x - 15, 28, 30, 34, '#141a2c');
      path(brush, `M${x - 15},52l20,-24h7l-27,32Z`, '#8aa0d038');
      inkedLine(brush, `M${x - 17},${luck.between(32, 44)}L${x + 17},${luck.between(40, 58)}`, '#96744c', 5);
      plate(brush, x - 22, 65, 44, 5, steel);
      const beneath = luck.next();
      if (beneath < 0.3) vent(brush, x - 13, 74, 26, 20, steel);
      else if (beneath < 0.5) path(brush, `M${x - 12},68h16v22l-8,-3l-8,4Z`, luck.pick(CLOTHS), ink);
    }
  },
  glowing(brush, { half, luck }) {
    for (const x of windowsOf(half)) {
      if (luck.chance(0.36)) continue;
      const colour = luck.pick(['#ffc468', '#ffc468', '#ff9a50', '#7fe0e8', '#f08ac8']);
      rect(brush, x - 17, 27, 34, 36, ramp(brush, 0, 27, 0, 63, [tone(colour, -0.45), colour]));
      const inside = luck.next();
      if (inside < 0.25) path(brush, `${oval(x + 5, 46, 4.5)}M${x - 4},63q0,-12 9,-12t9,12Z`, '#1c1220');
      else if (inside < 0.6) for (const y of steps(29, 48, 4)) rect(brush, x - 17, y, 34, 2, alpha(ink, 0.55));
      else path(brush, `M${x - 17},27h13q-2,20 -13,28Z`, tone(luck.pick(CLOTHS), -0.35));
      line(brush, `${quad(x - 17, 27, 34, 36)}M${x},27v36`, ink, 2);
      glow(brush, x, 48, 32, colour, 0.25);
    }
  },
};

export const posters: FittingArt = {
  lit(brush, { half, luck }) {
    for (const x of steps(20 - half, half - 15, 27)) {
      scoped(brush, () => {
        brush.translate(x, luck.between(44, 60));
        brush.rotate(luck.between(-0.1, 0.1));
        path(brush, 'M-13,-19h26v30l-7,8h-19Z', luck.pick([bone, bone, ...CLOTHS]), alpha(ink, 0.7));
        text(brush, luck.pick(['WANTED', 'OBEY', 'TOIL', 'FIGHT']), 0, -13, 8, ink);
        path(brush, `${oval(0, -2, 4.5)}M-8,10q0,-8 8,-8t8,8Z`, '#2a2024');
        rect(brush, -9, 13, 13, 1.5, ink);
      });
    }
  },
};

export const graffiti: FittingArt = {
  lit(brush, { half, luck, bay }) {
    brush.translate(0, 54);
    brush.rotate(luck.between(-0.2, 0.05));
    const word = luck.pick(['RATS', 'RUN', 'OURS', 'RISE']);
    text(brush, word, 2, 2, half * 0.7, ink);
    text(brush, word, 0, 0, half * 0.7, tone(bay.neon, 0.3));
    line(brush, `M${-half * 0.65},${half * 0.4}q${half * 0.6},-6 ${half * 1.3},-2`, bone, 2.5);
  },
};
