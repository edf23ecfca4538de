import { oval } from '../../paint';
import { at, cel, cord, flat, group, repeat, rivets, spike } from '../drawing/parts';
import { ammoBelt, arcs, box, type Drawing, dags, drawing, GRIP, gauntlet, holes, slots, twoHanded } from './fittings';

export const ORK_WEAPONS = {
  choppa: drawing(
    74,
    0,
    box(-16, -3.5, 50, 7, 'wood'),
    slots(10, -3.5, 3, 4, 7, 'bone'),
    cel(
      'M26,-8H68L76,-14V22H60l-3,-6l-4,6H44l-2,-4l-3,4H26Z',
      'scrap',
      5,
      group(flat('M26,16H76V23H26Z', 'edge'), flat('M26,-9H52L46,0L36,-2L26,6Z', 'rust')),
    ),
    holes(66, 0, 1, 0, 3.4),
    rivets([32, -2], [32, 8]),
  ),
  'uge-choppa': twoHanded(
    drawing(
      122,
      0,
      box(-24, -4, 134, 8, 'gun'),
      slots(40, -4, 4, 5, 8, 'bone'),
      spike(84, -10, -10, 18),
      spike(102, -10, 10, 18),
      cel('M74,-11H112L114,8L128,30L116,30L114,41L103,35L95,44L87,35L76,41L74,30L62,30L74,8Z', 'scrap', 6),
      cel('M72,-11H114V14H72Z', 'main', 4, dags(73, 14, 5)),
      rivets([78, -5], [108, -5]),
    ),
  ),
  'power-klaw': gauntlet(
    72,
    'main',
    cord('M-18,-12Q-8,-32 14,-18', 'hazard', 2.6),
    cel('M14,8L36,20L58,10Q50,32 30,30L10,18Z', 'scrap', 3),
    cel('M16,-20Q56,-32 70,-6L50,-14L18,-8Z', 'scrap', 3),
    cel('M16,-12Q58,-20 74,8L58,-1L53,3L47,-3L41,2L35,-3L16,2Z', 'metal', 3),
    dags(-5, 17, 3),
    cel(oval(17, -4, 7), 'gun', 2),
    arcs('M40,5l5,5l-6,3l5,5'),
  ),
  'enormous-claws': {
    ...twoHanded(
      drawing(
        84,
        4,
        repeat(2, (paw) =>
          at(
            26 - paw * 26,
            0,
            paw * 16,
            group(
              repeat(3, (talon) =>
                at(
                  8,
                  talon * 8 - 8,
                  talon * 13 - 16,
                  cel('M0,-4Q32,-12 52,8Q28,-1 0,4Z', 'bone', 3, flat('M36,-10H56V10H32Z', 'blood')),
                ),
              ),
              cel('M-10,-8L8,-14L14,-8L12,-3L15,2L12,6L13,12L-8,10Z', 'skin', 4),
            ),
          ),
        ),
      ),
    ),
    use: 'gauntlet',
  },
  slugga: drawing(
    48,
    -16,
    GRIP,
    at(18, -6, -10, box(0, 0, 11, 17, 'rust')),
    box(28, -25, 20, 18, 'gun'),
    holes(36, -16, 2, 7, 2.2),
    cel('M-10,-22L-4,-27H22L24,-33L29,-27H31V-5H-8Z', 'main', 4, dags(-6, -5, 5)),
    rivets([0, -21], [22, -21]),
  ),
  shoota: drawing(
    86,
    -15,
    cord('M-8,-16H-30V0L-8,-8', 'scrap', 3),
    GRIP,
    at(18, -5, -8, box(0, 0, 15, 25, 'rust')),
    box(48, -21, 26, 13, 'scrap'),
    slots(56, -21, 3, 4, 13, 'bone'),
    cel('M70,-25H87V-4H70Z', 'gun', 3),
    holes(78, -19, 1, 0, 2.4),
    holes(78, -10, 1, 0, 2.4),
    cel('M-12,-25H34L37,-33L43,-25H52V-3H-12Z', 'main', 5, dags(12, -3, 5)),
    box(-6, -21, 17, 10, 'scrap'),
    rivets([20, -19], [44, -19]),
  ),
  'big-shoota': drawing(
    116,
    -15,
    ammoBelt(14, 2, 'brass'),
    GRIP,
    cel('M84,-6H104L120,6H90Z', 'edge', 2),
    box(52, -24, 48, 19, 'scrap'),
    holes(64, -14.5, 4, 9, 3),
    cel('M98,-24L116,-30V0L98,-5Z', 'gun', 4),
    cord(oval(44, -37, 5), 'gun', 1.6),
    cel('M-22,-22L-14,-31H56V0H-22Z', 'main', 6, dags(-16, 0, 9)),
    at(2, -27, 5, box(0, 0, 26, 13, 'rust')),
    rivets([6, -22], [23, -19], [48, -24]),
  ),
} satisfies Record<string, Drawing>;
