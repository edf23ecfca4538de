// A small open map with one crate and one roof, and two fighters too tough to end a test early.
import { fighter, stage } from './fixtures.js';

const OPEN = '. '.repeat(12);
const AIR = '  '.repeat(12);
export const yard = (deployment) => ({
  deployment,
  storeys: [
    ['####.<. . . . . . . . . ', OPEN, OPEN, '. . . . . . .c. . . . . ', OPEN, OPEN, OPEN],
    ['. .                     ', AIR, AIR, AIR, AIR, AIR, AIR],
  ],
});
export const reds = (...fighters) => ({ name: 'Reds', fighters });
export const blues = (...fighters) => ({ name: 'Blues', fighters });
export const ASH = fighter('Ash', ['Lasgun', 'Sword', 'Laspistol'], { i: 10, w: 6 });
export const BO = fighter('Bo', ['Autogun'], { w: 6 });
export const duel = (player, zones = [['B4'], ['H4']], deployment = 'Automatic') =>
  stage(player, { level: yard(zones), gangs: [reds(ASH), blues(BO)], deployment });
