import pour from '../../levels/guided/the-pour.json';
import { HUMAN, type Setup } from '../battle/setup';
import { readLevel } from '../board/level';
import { findNamed } from '../content/names';
import { builtInGangs } from '../ruleset/catalogue';
import { SKIRMISH_TERMS, skirmish } from '../ruleset/skirmish';

/** The enemy's controller, which is how a saved battle is known to be guided. */
export const TUTOR = 'tutor';

/** Plays on after the lessons. `normal` would concede at once, and leave the player nothing to try. */
export const SPARRING_AI = 'rush';

/** In the fighters' order below. They put Deacon first, and Vex after all of the Fang but Cinder. */
export const INITIATIVE_DICE = [2, 6, 5, 3, 2, 1];

const ROUND_LIMIT = 6;

/** Fighters are placed in the order listed, each in the best cell left, so the order decides who starts where. */
const VIPERS = { Vex: ['Chainsword', 'Laspistol'], Deacon: ['Autogun'] };
const FANG = { Slag: ['Lasgun'], Hatchet: ['Shotgun', 'Axe'], Rasp: ['Long-las'], Cinder: ['Heavy stubber'] };

export const [VEX, DEACON, SLAG, HATCHET, RASP, CINDER] = [0, 1, 2, 3, 4, 5];

/** Spare weapons are left behind, which keeps the odds panel short. */
export function detachment(id: string, kits: Record<string, string[]>) {
  const gang = findNamed(builtInGangs(), 'gang', id).value;
  const fighters = Object.entries(kits).flatMap(([name, kit]) =>
    gang.fighters
      .filter((fighter) => fighter.name === name)
      .map((fighter) => ({ ...fighter, weapons: fighter.weapons.filter((weapon) => kit.includes(weapon.name)) })),
  );
  return { ...gang, fighters };
}

export const guidedSetup = () =>
  skirmish(
    readLevel(pour).file,
    [
      { gang: detachment('crimson-vipers', VIPERS), team: 0, controller: HUMAN },
      { gang: detachment('bloody-fang', FANG), team: 1, controller: TUTOR },
    ],
    { ...SKIRMISH_TERMS, roundLimit: ROUND_LIMIT },
  );

export const isGuided = ({ sides }: Setup) => sides.some(({ controller }) => controller === TUTOR);

/** The same battle, against the usual computer player. */
export const unguided = (setup: Setup): Setup => ({
  ...setup,
  sides: setup.sides.map((side) => (side.controller === TUTOR ? { ...side, controller: 'normal' } : side)),
});
