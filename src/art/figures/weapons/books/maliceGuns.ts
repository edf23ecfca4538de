import { oval, quad } from '../../../paint';
import type { Paint } from '../../drawing/colours';
import { at, cel, cord, flat, group, lens, type Part, repeat, rivets, shine, stroke } from '../../drawing/parts';
import { FUSE } from '../explosives';
import {
  AXE_BIT,
  ammoBelt,
  arcs,
  BOLTER_BODY,
  box,
  canister,
  type Drawing,
  drawing,
  GRIP,
  holes,
  scope,
  slots,
  stock,
  teeth,
} from '../fittings';

const arrow = (shaft: Paint, head: Part) =>
  group(cord('M0,-10H72', shaft, 1.6), cel('M-4,-16L10,-10L-4,-4L0,-10Z', 'main', 1), head);

/** Lowered, so that its upper limb clears the face. */
const bow = (tipX: number, ...parts: Part[]) => drawing(tipX, 0, at(0, 10, 0, group(...parts)));

/** A halberd's axe, hook and spike, on a gun whose muzzle is at `x`. */
const halberdHead = (x: number, y: number) =>
  group(
    at(x - 20, y, 0, AXE_BIT, 0.85),
    cel(`M${x - 28},${y - 10}l4,-20l10,20Z`, 'edge', 2),
    cel(`M${x - 12},${y + 1}h20l24,4l-24,5h-20Z`, 'edge', 2),
  );

const gasCanister = (band: Paint, sign: Part) =>
  drawing(
    12,
    0,
    cel('M-11,-8Q0,-16 11,-8V15Q0,23 -11,15Z', 'white', 5, stroke('M-12,6H12', band, 15)),
    sign,
    holes(-5, -6, 3, 5, 1.3),
    FUSE,
  );

export const DRAWINGS: Record<string, Drawing> = {
  'malice-bow': bow(
    84,
    stroke('M24,-60L0,-10L24,40', 'bone', 1.4),
    cord('M22,-64Q26,-52 38,-42Q52,-28 48,-10Q52,8 38,22Q26,32 22,44', 'wood', 4),
    box(43, -18, 10, 17, 'leather'),
    arrow('bone', cel('M70,-15L85,-10L70,-5Z', 'edge', 1)),
  ),
  'malice-crossbow': drawing(
    84,
    -17,
    stroke('M50,-46L16,-16L50,18', 'bone', 1.4),
    cord('M48,-48Q70,-34 68,-14Q70,6 48,20', 'metal', 4),
    GRIP,
    cel('M-34,-15H72V-7L-6,-5L-33,3Z', 'wood', 3),
    box(6, -19, 14, 13, 'brass'),
    cord('M72,-12h9v11h-12', 'gun', 1.8),
    at(14, -8, 0, arrow('bone', cel('M58,-14L71,-10L58,-6Z', 'edge', 1))),
  ),
  'double-action-revolver': drawing(
    52,
    -16,
    cel('M-4,-8h11q-1,10 -4,20h-13q1,-12 6,-20Z', 'bone', 2),
    stroke('M7,-5q0,8 8,6q3,-2 2,-6M-4,-21l-7,-4', 'ink', 2.4),
    cel('M-6,-22H46V-26h6V-9H24L19,-4H-4Z', 'gun', 3),
    slots(28, -21, 4, 5, 3, 'metal'),
    stroke('M24,-13H51', 'ink', 1.4),
    box(3, -22, 17, 16, 'metal'),
    stroke('M6,-17h11m-11,6h11', 'ink', 1.6),
  ),
  'human-stalker-bolter': drawing(
    118,
    -15,
    stock('wood'),
    cord('M80,-10L66,6', 'gun', 2),
    scope(0, -34, 'laser'),
    box(56, -19, 50, 8, 'metal'),
    cel('M100,-19L106,-23H118V-7H106L100,-11Z', 'gun', 3),
    slots(108, -20, 2, 5, 10),
    BOLTER_BODY,
    box(56, -22, 26, 14, 'olive'),
    stroke('M64,-23l-3,15m10,-15l-3,15', 'bone', 3),
  ),
  'hot-shot-volley-gun': drawing(
    108,
    -14,
    cord('M24,2Q16,34 -28,14', 'hazard', 3.6),
    cord('M32,2Q26,42 -28,22', 'rubber', 3),
    stock('gun'),
    GRIP,
    box(56, -23, 44, 18, 'metal'),
    repeat(5, (fin) => box(60 + fin * 8, -27, 4, 26, 'gun')),
    cel('M-14,-27H50L60,-22V-4L50,1H-14Z', 'rubber', 5),
    flat('M-4,-21h48v5h-48Zm0,9h30v4h-30Z', 'laser', 1.2),
    box(99, -20, 7, 12, 'brass'),
    lens(107, -14, 4.4, 'laser'),
  ),
  'infantry-multilaser': drawing(
    122,
    -14,
    cord('M56,0L38,26M56,0L74,26M32,26h12m24,0h12', 'gun', 3),
    cord('M14,2Q2,30 -26,12', 'laser', 3),
    GRIP,
    repeat(2, (bank) =>
      group(
        box(58, -29 + bank * 17, 58, 12, 'gun'),
        stroke(`M60,${-23 + bank * 17}h54`, 'ink', 1.6),
        lens(118, -23 + bank * 17, 4.6, 'laser'),
      ),
    ),
    cel('M-20,-22L-12,-31H60V3H-20Z', 'bone', 6),
    box(0, -24, 42, 8, 'laser'),
    shine(20, -20, 24, 'laser'),
    cel('M62,-42l12,5V9l-12,5Z', 'main', 3),
    rivets([68, -31], [68, 4]),
  ),
  'leviathan-rifle': drawing(
    146,
    -15,
    cord('M98,-10L84,14M98,-10L112,14', 'gun', 2.4),
    GRIP,
    at(-4, -38, 0, scope(0, 0, 'plasma'), 1.35),
    box(60, -19, 68, 8, 'metal'),
    cel('M122,-21L130,-27H146V-3H130L122,-9Z', 'casing', 3),
    slots(133, -23, 2, 7, 16),
    box(18, -6, 22, 19, 'gun'),
    cel('M-40,-24H74L84,-19V-8L-8,-4L-20,-4L-26,6H-40Z', 'casing', 5),
    holes(48, -16, 4, 8, 2.2),
    box(0, -20, 34, 8, 'main'),
    box(-43, -25, 6, 32, 'rubber'),
  ),
  'punisher-gatling-cannon': drawing(
    124,
    -13,
    ammoBelt(0, 6),
    cord('M4,-32l4,-10h26l4,10', 'gun', 3),
    repeat(5, (barrel) => box(48, -31 + barrel * 7.5, 76, 5, 'metal')),
    box(46, -34, 34, 42, 'olive'),
    holes(55, -22, 3, 8, 2.4),
    holes(55, -4, 3, 8, 2.4),
    box(108, -34, 8, 42, 'gun'),
    cel('M-22,-22L-12,-33H48V7H-22Z', 'gun', 6),
    box(-4, -26, 42, 10, 'main'),
    cel(oval(28, 8, 16), 'hazard', 5),
    cel(oval(28, 8, 6), 'gun', 2),
  ),
  'shotgun-halberd': drawing(
    112,
    -18,
    box(-46, -13, 150, 7, 'wood'),
    slots(-40, -13, 3, 5, 7, 'bone'),
    GRIP,
    box(30, -21, 82, 7, 'metal'),
    box(-2, -23, 36, 18, 'gun'),
    slots(6, -19, 4, 6, 9, 'blood'),
    box(40, -13, 22, 10, 'leather'),
    halberdHead(112, -12),
  ),
  'launcher-halberd': drawing(
    112,
    -20,
    box(-46, -12, 150, 7, 'gun'),
    slots(-40, -12, 3, 5, 7, 'hazard'),
    GRIP,
    box(50, -28, 56, 16, 'olive'),
    box(103, -30, 9, 20, 'gun'),
    cel('M20,-27L24,-31H48L52,-27V-2L48,2H24L20,-2Z', 'metal', 5),
    repeat(3, (shell) => box(26, -27 + shell * 9, 20, 6, 'brass')),
    halberdHead(110, -9),
  ),
  'kalina-ann': drawing(
    112,
    -20,
    GRIP,
    cel('M-44,-35L-30,-30V-10L-44,-5Z', 'brass', 3),
    cel(quad(-32, -31, 132, 22), 'casing', 6, stroke('M-32,-20H100', 'blood', 6)),
    repeat(3, (band) => box(-16 + band * 42, -33, 6, 26, 'gold')),
    box(98, -34, 14, 28, 'gun'),
    cord('M4,-33l4,-9h26l4,9', 'gun', 2.6),
    cel('M66,-8H108L150,2Q128,22 92,20L84,8H66Z', 'metal', 4),
    flat('M146,3Q126,19 94,18L92,14Q122,14 140,2Z', 'white'),
    rivets([76, 0], [96, 2]),
  ),
  'sonic-compound-bow': bow(
    90,
    stroke('M26,-58L0,-10L26,38M30,-56V36', 'plasma', 1.3),
    cord('M28,-56L52,-40L46,-22V2L52,20L28,36', 'casing', 5),
    repeat(2, (cam) => group(cel(oval(27, -57 + cam * 94, 7), 'metal', 2), lens(27, -57 + cam * 94, 2.6, 'plasma'))),
    box(41, -20, 12, 21, 'main'),
    arrow('metal', cel('M66,-13L78,-18V-2L66,-7Z', 'white', 2)),
    arcs('M83,-19q5,9 0,18M90,-24q8,14 0,28'),
  ),
  'mark-iii-grenade': drawing(
    14,
    0,
    cel(quad(-13, -12, 26, 32), 'rubber', 5, stroke('M-14,4H14', 'hazard', 15)),
    slots(-5, -1, 3, 5, 10),
    FUSE,
  ),
  'sedative-gas-grenade': gasCanister('power', stroke('M-4,2H4L-4,10H4', 'ink', 1.8)),
  'poison-gas-grenade': gasCanister(
    'toxic',
    group(
      flat(oval(0, 4.5, 4.5) + quad(-2.5, 7, 5, 5), 'ink'),
      flat(oval(-1.8, 4.5, 1.1) + oval(1.8, 4.5, 1.1), 'toxic'),
    ),
  ),
};

const bayonet = (paint: Paint) => group(box(-22, 3, 14, 6, 'leather'), cel('M-9,3H14L26,5Q14,12 -9,10Z', paint, 2));

/** About the muzzle. */
export const FITTINGS: Record<string, Part> = {
  bayonet: bayonet('edge'),
  'mono-bayonet': bayonet('power'),
  thresher: group(teeth(-24, 15, 5), canister(-26, 4, 42, 13, 'hazard'), rivets([-18, 10], [10, 10])),
  'auxiliary-launcher': group(box(-38, 5, 32, 12, 'olive'), box(-9, 3, 6, 16, 'gun')),
  'weapon-platform': cord('M-44,8L-60,38M-44,8L-28,38M-66,38h12m20,0h12', 'gun', 3),
};
