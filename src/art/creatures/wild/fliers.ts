// Winged bodies, which hover over their bases until they are brought down.
import { fangs, glare, horn, spots, stripes } from '../../figures/drawing/features';
import { blob, tube } from '../../figures/drawing/outlines';
import { at, cel, flat, GRIME, group, type Part, repeat, stroke } from '../../figures/drawing/parts';
import { offset } from '../../geometry';
import { lerp, TAU } from '../../numbers';
import { oval } from '../../paint';
import { type Coat, type Creature, coat, coated, type Framing } from '../creature';
import { beyond, headOf } from '../rigs/walker';

interface Flier extends Framing {
  coat: Coat;
  altitude: number;
  /** Raised, and reaching left from its root at (0, 0). */
  wing: Part;
  body: (gape: number) => Part;
  head: { x: number; y: number };
}

const flier = ({ coat, altitude, wing, body, head, ...framing }: Flier): Creature => ({
  ...framing,
  travels: 'flying',
  shape(gesture) {
    const { phase, pace, thrust, gape, crouch, slump, death } = gesture;
    const beat = (1 - Math.cos(phase * TAU)) / 2;
    const middle = { x: thrust * 26, y: lerp(-altitude - beat * 9 + thrust * 16 + crouch * 30, -16, slump) };
    const pitch = thrust * 22 + pace * 12 + slump * 10 + death * 50;
    const spread = (side: number) =>
      at(
        middle.x - side * 7,
        middle.y - 8 * (1 - slump),
        lerp(pitch * 0.6 - side * (beat * 56 - Math.abs(thrust) * 20), -side * lerp(side * 12, 22, death), slump),
        wing,
        side * (side < 0 ? 0.85 : 1),
        lerp(1 - beat * 0.3, 0.45, slump),
      );
    return {
      part: coated(
        coat,
        gesture,
        group(beyond(spread(-1)), spread(1), at(middle.x, middle.y, pitch, body(gape), 1, lerp(1, 0.8, slump))),
      ),
      head: offset(middle, pitch, head.x, head.y),
      mouth: offset(middle, pitch, head.x + 14, head.y + 10),
      chest: middle,
      back: offset(middle, 0, 0, 44 * (1 - slump)),
      top: lerp(-altitude - 62, -50, slump),
    };
  },
});

export const CARRION_BAT = flier({
  coat: coat('#75606c', '#bd7f84', '#d8ff5a'),
  portrait: { x: 0, y: -4, size: 96 },
  altitude: 112,
  head: { x: 8, y: -18 },
  wing: group(
    cel(
      'M0,-4L-34,-52L-104,-50Q-86,-36 -92,-12Q-72,-20 -62,6Q-44,-8 -32,18Q-18,6 0,22Z',
      'belly',
      6,
      group(GRIME, flat('M-70,-34l8,-3l2,8l-7,3ZM-46,-14l6,2l-3,7Z', 'ink')),
    ),
    stroke('M-34,-52L-92,-12M-34,-52L-62,6M-34,-52L-32,18', 'peltLine', 3),
    cel(tube('0,-2,7 -14,-22,5 -34,-52,5 -68,-56,3 -104,-50,1'), 'pelt', 2),
    horn(-34, -54, 0, 15, 3.6),
  ),
  body: (gape) =>
    group(
      repeat(2, (leg) =>
        at(
          -8 + leg * 16,
          24,
          10 - leg * 24,
          group(cel(tube('0,0,5 -2,12,3 2,20,3'), 'peltDark', 2), horn(0, 20, 190, 11, -3), horn(4, 19, 150, 11, 3)),
        ),
      ),
      cel(
        blob('-18,-14 0,-22 18,-12 18,8! 12,10! 10,28! 2,24! -4,34! -10,22! -18,20!'),
        'pelt',
        6,
        stroke('M-8,4q8,5 18,0M-7,11q7,5 15,0M-5,18q5,3 10,0', 'bone', 2),
      ),
      cel(blob('12,-30! 18,-48 32,-58! 30,-38 24,-24!'), 'pelt', 2, flat('M18,-30L28,-50L25,-30Z', 'gum')),
      cel(blob('-8,-22! -17,-40 -14,-62! 0,-46 6,-32!'), 'pelt', 2, flat('M-5,-28L-12,-52L1,-34Z', 'gum')),
      cel(blob(`-14,-12! -8,-30 10,-35 26,-26 28,-10 20,${2 + gape * 9} 4,${gape * 8}`), 'pelt', 5),
      flat(blob(`2,-10! 26,-11! 20,${-1 + gape * 9} 8,${-1 + gape * 8}`), 'maw', 1.4),
      fangs(4, -10, 1, 6, 13),
      fangs(19, -11, 1, 6, 13),
      cel('M11,-13L16,-26L21,-13Z', 'belly', 1),
      glare(5, -22, 0.85),
      at(23, -22, 0, glare(0, 0, 0.62), -1),
    ),
});

export const RIPPERJACK_HIDE = coat('#4a7f9c', '#c4e8dc', '#ffe23a');

/** Raised, and reaching left. */
export const RIPPERJACK_WING = group(
  horn(-60, -8, -150, 16, -3.6),
  horn(-34, 16, -160, 16, -3.6),
  horn(-76, -44, -84, 24, -4.4),
  cel(
    blob('6,-18! -24,-40 -56,-50 -82,-44! -62,-30 -62,-6! -42,-8 -34,18! -16,12 4,30!'),
    'pelt',
    8,
    group(
      stroke('M0,-4Q-30,-34 -80,-44M0,2Q-34,-22 -62,-6M0,8Q-22,0 -34,18', 'peltLine', 3),
      spots('-30,-33,4.4 -45,-39,3.4 -58,-42,2.4 -22,-18,3 -38,-24,2.4', 'belly'),
      GRIME,
    ),
  ),
);

export const RIPPERJACK = flier({
  coat: RIPPERJACK_HIDE,
  portrait: { x: 0, y: 4, size: 92 },
  altitude: 126,
  head: { x: 8, y: -2 },
  wing: RIPPERJACK_WING,
  body: (gape) =>
    group(
      cel(
        tube('0,18,9 -6,38,6 -24,52,4.5 -20,68,3.4 -2,68,2.5'),
        'pelt',
        3,
        stroke('M-14,30l16,6M-22,40l12,12M-32,58h14', 'belly', 3),
      ),
      cel('M-6,60L22,62L-4,76L0,68Z', 'bone', 2),
      cel(blob('-22,-30! -8,-20 8,-25 22,-20 36,-30! 32,-4 22,18 4,32! -14,14 -20,-6'), 'pelt', 6),
      at(
        8,
        6,
        0,
        group(
          flat(blob('-20,-6! 0,-2 20,-6! 12,12 0,20! -12,12'), 'maw', 2.4),
          fangs(-17, -4, 5, 6.8, 11),
          fangs(-8, 14, 3, 5.4, -8),
        ),
        1,
        0.9 + gape * 0.4,
      ),
      horn(-12, 4, 168 + gape * 24, 26, -4),
      horn(28, 4, 192 - gape * 24, 24, 3.6),
      glare(-2, -11, 0.9),
      at(19, -11, 0, glare(0, 0, 0.8), -1),
    ),
});

const WYRM_HEAD = {
  length: 30,
  jaw: cel(blob('-4,-1! 27,1! 18,7 0,8'), 'belly', 2),
  skull: group(
    horn(-2, -12, -66, 24, 4),
    horn(4, -15, -44, 20, 3.4),
    fangs(12, 0, 3, 5, 5),
    cel(blob('-10,0 -5,-15 10,-17 22,-10 33,-5 32,4! 26,0! 4,2'), 'pelt', 4),
    glare(10, -8, 0.85),
  ),
};

export const WINGED_BEAST = flier({
  coat: coat('#5aa04a', '#f0dc8a', '#ffb02e'),
  portrait: { x: -2, y: 6, size: 80 },
  altitude: 92,
  head: { x: 26, y: -30 },
  wing: group(
    cel(
      'M0,-2L-20,-44L-72,-50Q-58,-36 -62,-18Q-46,-22 -40,-2Q-22,-8 0,14Z',
      'belly',
      4,
      stroke('M-70,-40Q-52,-30 -56,-22Q-42,-26 -36,-6Q-20,-12 0,8', 'main', 9),
    ),
    stroke('M-20,-44L-62,-18M-20,-44L-40,-2', 'peltLine', 2.4),
    cel(tube('0,0,5 -20,-43,4 -44,-50,2.6 -72,-50,1'), 'pelt', 2),
  ),
  body: (gape) =>
    group(
      cel('M-40,36L-58,30L-50,50Z', 'belly', 2),
      cel(
        tube('18,-26,7 12,-12,9 2,4,13 -8,20,8 -18,38,4.5 -34,44,3 -46,38,2'),
        'pelt',
        4,
        group(stroke('M24,-20Q18,8 -2,26', 'belly', 8), stripes(-14, -6, 2, 9, 14)),
      ),
      cel(tube('-2,12,7 8,22,4 4,32,2.6'), 'pelt', 2),
      horn(4, 31, 130, 10, 2.6),
      horn(2, 32, 180, 10, 2.6),
      cel('M3,-20L24,-13L21,-4L0,-11Z', 'main', 2),
      cel(oval(17, -2, 4), 'gold', 1),
      at(19, -26, -gape * 10, headOf(WYRM_HEAD, gape)),
    ),
});
