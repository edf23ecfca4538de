import { glare, horn, spots } from '../../figures/drawing/features';
import { blob, jointed, tube } from '../../figures/drawing/outlines';
import { at, cel, flat, GRIME, group, lens, repeat, stroke } from '../../figures/drawing/parts';
import { offset } from '../../geometry';
import { lerp } from '../../numbers';
import { oval } from '../../paint';
import { type Creature, coat, coated } from '../creature';
import { beyond, footfall, paw, walker } from '../rigs/walker';

export const GIANT_RAT = walker({
  coat: coat('#968272', '#e0968c', '#ff3a30'),
  portrait: { x: 2, y: 0, size: 92 },
  height: [38, 22],
  withers: 34,
  stride: 15,
  tail: {
    x: -42,
    y: 8,
    part: cel(
      tube('4,0,7 -20,8,5.5 -42,-2,4.5 -46,-26,3.5 -32,-42,2.5 -38,-58,1'),
      'belly',
      3,
      stroke('M-10,-4v20M-22,0v16M-30,-2l-8,12M-38,-10h-14M-38,-22l-14,-4', 'bellyLine', 1.4),
    ),
  },
  trunk: cel(
    blob(
      '-50,6 -48,-14! -54,-22! -40,-26! -42,-37! -26,-35! -22,-46! -10,-37! -2,-44! 6,-32! 16,-36! 20,-24! 42,-14 44,8 20,20 -28,22',
    ),
    'pelt',
    9,
    group(
      flat('M-56,-30L-30,-18L-32,-26L-14,-18L-14,-26L2,-18L4,-25L26,-14L20,-50H-50Z', 'peltDark'),
      stroke('M-4,-12q-5,10 0,20M4,-11q-5,10 0,20M12,-10q-4,8 0,14', 'peltLine', 2),
      spots('-22,-14,3.4 -15,-9,2.2', 'gum', 1),
      GRIME,
    ),
  ),
  legs: [
    { x: -28, y: 4, radii: [17, 10, 4, 4], ankle: { x: -10, y: -7 }, bend: -1, foot: paw(0.85, 'belly') },
    { x: 22, y: 8, radii: [9, 6, 4, 3.6], ankle: { x: -1, y: -7 }, bend: 1, foot: paw(0.75, 'belly') },
  ],
  head: {
    x: 42,
    y: 0,
    length: 42,
    jaw: group(horn(28, 2, 5, 11, 2.6, 'flare'), cel(blob('-6,-2! 32,1! 26,8 0,12'), 'pelt', 3)),
    skull: group(
      cel(oval(10, -27, 8, 11), 'peltDark', 2),
      cel('M32,-3h8l-1,16l-6,-2Z', 'flare', 1),
      cel(blob('-16,8! -11,0! -18,-6! -8,-20 12,-22 30,-14 46,-7 40,0! 10,1'), 'pelt', 5),
      cel(blob('-2,-16! -14,-22 -15,-36 -8,-33! -4,-40 5,-30'), 'belly', 3, flat(oval(-4, -25, 3.4, 6), 'gum')),
      cel(oval(45, -7, 4.4, 3.8), 'gum', 1),
      glare(17, -12, 0.95),
      stroke('M34,-6l-14,7m15,-5l-9,10', 'white', 0.9),
    ),
  },
});

const SPIDER_COAT = coat('#8d7560', '#f0d9a0', '#ff4630');
const ABDOMEN = group(
  repeat(7, (hair) => at(0, 0, -120 + hair * 26, horn(0, -32, -10, 14, 3.4, 'peltDark'), 1.15, 1)),
  cel(
    blob('-48,8 -36,-24 0,-34 32,-18 38,8 14,28 -24,28'),
    'pelt',
    10,
    group(
      repeat(4, (mark) =>
        at(-32 + mark * 17, -10 - Math.sin(mark) * 6, -30 + mark * 14, flat('M-6,-20L6,-4L-5,14L0,-4Z', 'belly', 1.2)),
      ),
      GRIME,
    ),
  ),
);
const spiderHead = (gape: number) =>
  group(
    horn(40, 14, 170 - gape * 60, 24, 5),
    cel(blob('-24,2 -14,-20 14,-24 38,-14 42,6 22,18 -10,18'), 'pelt', 7, stroke('M-18,-12Q0,-22 16,-18', 'belly', 5)),
    horn(25, 20, 176 - gape * 44, 26, 5.5),
    cel(oval(25, 14, 8, 10), 'belly', 3),
    cel(oval(39, 11, 6, 9), 'belly', 2),
    flat(blob('6,-14 20,-23 38,-19 44,-4 30,3 14,0'), 'ink'),
    lens(23, -6, 6),
    lens(37, -7, 4.6),
    lens(12, -12, 3.2),
    lens(21, -18, 2.6),
    lens(32, -17, 2.4),
  );
/** Where each knee and foot rests, from the rearmost forwards. */
const SPIDER_LEGS = [
  [-52, -62, -92, 2],
  [-26, -58, -48, 20],
  [14, -50, 4, 26],
  [52, -34, 62, 22],
];

export const WOLF_SPIDER: Creature = {
  portrait: { x: -6, y: 4, size: 104 },
  shape(gesture) {
    const { phase, pace, thrust, gape, crouch, slump, death } = gesture;
    const rolled = death > 0.5;
    const middle = { x: 16 + thrust * 24, y: lerp(-50, -22, Math.max(slump, crouch * 0.6)) + Math.min(0, thrust) * 12 };
    const pitch = thrust * (thrust < 0 ? 24 : 8);
    const leg = (index: number, far: number) => {
      const [kneeX, kneeY, footX, footY] = SPIDER_LEGS[index];
      const { ahead, lift } = footfall(phase, (index + far) / 2);
      const raised = index === 3 ? Math.abs(thrust) * 56 : 0;
      const root = offset(middle, pitch, -14 + index * 7, 8 - far * 12);
      const knee = {
        x: kneeX + far * 34 + ahead * pace * 7 + thrust * 10,
        y: kneeY - far * (index === 3 ? 62 : 44) * (1 - slump * 0.5) - lift * pace * 8 + slump * 26 - raised * 0.5,
      };
      const foot = {
        x: footX * (1 + slump * 0.15) + far * (index === 3 ? 46 : 40) + ahead * pace * 17 + raised * 0.5,
        y: footY - far * 40 - lift * pace * 16 - raised,
      };
      const shin = { x: lerp(knee.x, foot.x, 0.8), y: lerp(knee.y, foot.y, 0.48) };
      const curled = [
        { x: kneeX * 0.8 + far * 18, y: 14 },
        { x: kneeX * 0.7 + far * 18, y: 40 },
        { x: kneeX * 0.2 + far * 14, y: 34 },
      ];
      const [upper, lower, tip] = rolled ? curled : [knee, shin, foot];
      const part = group(
        repeat(3, (bristle) =>
          horn(
            lerp(upper.x, lower.x, bristle / 3),
            lerp(upper.y, lower.y, bristle / 3),
            Math.sign(tip.x - upper.x) * (30 + bristle * 30),
            14,
            2.4,
            'peltDark',
          ),
        ),
        cel(jointed([root, upper], [5.5, 6.5]), 'pelt', 3),
        cel(
          jointed([upper, lower, tip], [6, 5, 1.2]),
          'pelt',
          3,
          spots(`${lower.x},${lower.y},8 ${upper.x},${upper.y},9`, 'belly'),
        ),
      );
      return far ? beyond(part) : part;
    };
    const body = group(
      repeat(4, (index) => leg(index, 1)),
      at(middle.x - 56, Math.min(-26, middle.y - 14 - pitch * 0.6), 12 + pitch * 0.5, ABDOMEN),
      repeat(4, (index) => leg(index, 0)),
      at(middle.x, middle.y, pitch, spiderHead(gape)),
    );
    return {
      part: coated(SPIDER_COAT, gesture, rolled ? at(0, -44, 0, body, 1, -1) : body),
      head: offset(middle, pitch, 22, -4),
      mouth: offset(middle, pitch, 38, 18),
      chest: middle,
      back: { x: middle.x - 50, y: middle.y - 56 },
      top: middle.y - 56,
    };
  },
};
