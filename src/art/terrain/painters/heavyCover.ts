// Each of these fills its cell and stands at least chest high.
import { steps } from '../../numbers';
import {
  type Brush,
  glow,
  inkedLine,
  line,
  onPaint,
  oval,
  PALETTE,
  path,
  quad,
  ramp,
  rect,
  text,
  tone,
} from '../../paint';
import { sludgeOf } from '../layout/beds';
import type { Easel, Painting } from '../light/Easel';
import {
  drum,
  fanBlades,
  gauge,
  handwheel,
  hazard,
  nearArc,
  pipe,
  plate,
  rivet,
  rivetedPlate,
  roundShade,
  vent,
} from '../materials/metal';
import { drips } from '../materials/stains';
import { centredBox, moved, type Vector } from '../space';
import type { PiecePainter } from './lowCover';

const { ink, iron, steel, brass, oxide, teal, bone } = PALETTE;

function dome(brush: Brush, colour: string) {
  path(brush, 'M-34,-72a34,27 0 0 1 68,0a34,17 0 0 1 -68,0Z', roundShade(brush, 34, tone(colour, 0.14)), ink, 1.4);
  brush.translate(0, -88);
  drum(brush, 10, 7, iron);
}

function lid(brush: Brush, colour: string) {
  brush.translate(0, -70);
  drum(brush, 35.5, 8, iron);
  brush.translate(0, -8);
  drum(brush, 17, 6, colour);
  pipe(brush, 'M0,-7v-8q0,-7 7,-7h12q7,0 7,7V1', 6, oxide);
}

export const tank: PiecePainter = (easel, { corner, luck }) => {
  const { style } = easel.site;
  const colour = luck.pick([steel, steel, tone(teal, 0.2), '#b08a5c']);
  const band = luck.pick([oxide, PALETTE.hazard, oxide]);
  const domed = luck.chance(0.55);
  const foot = moved(corner, 0.5, 0.5);
  easel.finish = { fill: 0.75, grime: 0.8, small: true };
  easel.figure(foot, 46, 114, (brush) => {
    drum(brush, 37, 7, iron);
    brush.translate(0, -7);
    drum(brush, 34, 72, colour, [0.1, 0.52, 0.95]);
    path(brush, `${nearArc(34, -60)}v13a34,17 0 0 1 -68,0Z`, roundShade(brush, 34, band));
    for (const turn of steps(0.25, 3, 0.3))
      for (const y of [-13, -65]) rivet(brush, Math.cos(turn) * 33, y + Math.sin(turn) * 17, 2);
    onPaint(brush, () => drips(brush, luck, -30, -50, 56, 7));
    text(brush, luck.pick(['T4', 'H2', 'O9', 'X1']), -4, -36, 12, band === oxide ? bone : ink);
    if (!domed) return lid(brush, colour);
    pipe(brush, 'M12,-10h18q9,0 9,9V10', 6, brass);
    gauge(brush, -14, -8, 6.5);
    handwheel(brush, 11, -9, 5.5);
    dome(brush, colour);
  });
  if (domed) return;
  const { body, bright, crust } = style.pit ?? sludgeOf(style);
  easel.unlit('upright', foot, (brush) => {
    const porthole = oval(-6, -12, 9.5);
    path(brush, porthole, ramp(brush, 0, -21, 0, -3, [crust, bright, body, body]));
    inkedLine(brush, porthole, iron, 2.6);
  });
};

function casing(colour: string, dress?: Painting): Painting {
  return (brush, width, height) => {
    rivetedPlate(brush, 0, 0, width, height, colour);
    dress?.(brush, width, height);
  };
}

function chimney(easel: Easel, foot: Vector, radius: number, height: number, colour: string) {
  easel.figure(foot, radius + 3, height + radius, (brush) => {
    drum(brush, radius, height, colour, [0.3, 0.6]);
    path(brush, oval(0, -height, radius - 2.5, radius / 2 - 1.4), ink);
  });
}

const engine: PiecePainter = (easel, { corner }) => {
  easel.cuboid(
    centredBox(corner, 0.82, 0.82, 0.86),
    casing(brass, (brush, width, height) => vent(brush, 7, 9, width - 14, height - 18)),
    casing(brass),
    casing(brass, (brush, width, height) => {
      path(brush, oval(width / 2, height / 2, 17), steel);
      fanBlades(brush, width / 2, height / 2, 17);
    }),
  );
  for (const y of [0.3, 0.68]) chimney(easel, moved(corner, 0.35, y, 0.86), 7, 12 + y * 12, steel);
  easel.unlit('left', moved(corner, 0.09, 0.91, 0.86), (brush) => {
    for (const y of steps(18, 38, 6)) rect(brush, 12, y, 25, 2.4, '#ff8a30');
  });
};

const generator: PiecePainter = (easel, { corner, luck }) => {
  const colour = luck.pick([tone(teal, 0.15), tone(oxide, 0.1)]);
  easel.cuboid(
    centredBox(corner, 0.86, 0.8, 0.92),
    casing(colour, (brush, width) => {
      for (const x of [14, width - 14]) gauge(brush, x, 40, 6);
    }),
    casing(colour),
    casing(colour, (brush, width, height) => {
      vent(brush, 6, 8, width - 12, 22);
      pipe(brush, `M10,${height}V46q0,-7 7,-7H${width - 6}`, 5, brass);
    }),
  );
  for (const x of [0.3, 0.7]) {
    easel.figure(moved(corner, x, 0.45, 0.92), 12, 28, (brush) => {
      drum(brush, 9, 15, '#d0783c', [0.2, 0.4, 0.6, 0.8]);
      path(brush, oval(0, -18, 3.5), bone, ink);
    });
  }
  easel.unlit('left', moved(corner, 0.07, 0.9, 0.92), (brush) => {
    path(brush, quad(10, 10, 31, 17), '#0c3a44', ink, 2);
    line(brush, 'M12,20h7l3,-7l5,11l3,-6h9', '#7ff0ff', 1.5);
  });
};

export const machine: PiecePainter = (easel, placing) => {
  const { corner, luck } = placing;
  easel.cuboid(centredBox(corner, 0.96, 0.96, 0.14), (brush, width, height) => hazard(brush, 0, 0, width, height));
  luck.pick([engine, generator])(easel, { ...placing, corner: moved(corner, 0, 0, 0.14) });
};

/** A hooded saint, winged, leaning on a sword. */
export const statue: PiecePainter = (easel, { corner }) => {
  const { stone } = easel.site.style;
  const bronze = '#7fb0a0';
  const block: Painting = (brush, width, height) => {
    plate(brush, 0, 0, width, height, stone);
    if (height > 12 && height < 30) plate(brush, 9, 5, width - 18, height - 10, brass);
  };
  easel.cuboid(centredBox(corner, 0.92, 0.92, 0.12), block);
  easel.cuboid(centredBox(moved(corner, 0, 0, 0.12), 0.68, 0.68, 0.32), block);
  easel.figure(moved(corner, 0.5, 0.5, 0.44), 36, 88, (brush) => {
    inkedLine(brush, oval(0, -70, 13), PALETTE.hazard, 2.4);
    for (const side of [1, -1]) {
      brush.scale(-1, 1);
      const wing = 'M8,-54Q16,-78 29,-80Q35,-56 30,-34L26,-41L24,-22L20,-31L16,-16Z';
      path(brush, wing, tone(bronze, side > 0 ? -0.05 : -0.38), ink, 1.4);
      line(brush, 'M26,-70Q28,-54 26,-41M20,-64Q22,-48 20,-31', tone(bronze, -0.6));
    }
    path(
      brush,
      'M-17,2Q0,11 17,2L12,-34L16,-52Q10,-60 0,-60T-16,-52L-12,-34Z',
      roundShade(brush, 17, bronze),
      ink,
      1.4,
    );
    line(brush, 'M-7,-32L-10,4M7,-32L10,4M-14,-50L-3,-39M14,-50L3,-39', tone(bronze, -0.62), 1.4);
    path(brush, 'M-9,-57Q-11,-73 0,-80Q11,-73 9,-57Q0,-52 -9,-57Z', roundShade(brush, 11, tone(bronze, 0.1)), ink, 1.4);
    path(brush, 'M-5,-59Q-5,-69 0,-72Q5,-69 5,-59Z', ink);
    path(brush, 'M-3,-33h6V0l-3,6l-3,-6Z', ramp(brush, -3, 0, 3, 0, [bone, steel]), ink);
    inkedLine(brush, 'M-9,-34h18M0,-34v-12', brass, 2.4);
  });
  for (const [x, y] of [
    [0.2, 0.92],
    [0.62, 0.92],
    [0.92, 0.74],
    [0.92, 0.26],
  ]) {
    easel.unlit('upright', moved(corner, x, y, 0.12), (brush) => {
      path(brush, quad(-1.8, -7, 3.6, 7), '#e8d4a0', ink, 0.8);
      glow(brush, 0, -10, 7, PALETTE.lamp, 0.9);
      path(brush, oval(0, -10, 1.5, 2.8), '#fff2b0');
    });
  }
};
