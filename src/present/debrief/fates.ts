// What became of a fighter, in words.
import { isVehicle, nameOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { counted } from '../../content/words';
import { demiseOf, plagueOf } from '../log/fallen';
import { STATE_NAMES } from '../wording';
import type { Cause } from './blame';
import type { Deeds, Downfall } from './deeds';

export function fateOf(world: World, id: FighterId, deeds: Deeds) {
  const fate = stateOf(world, id, deeds);
  const plague = plagueOf(world, id);
  return plague ? `${fate}, ${plague}` : fate;
}

function stateOf(world: World, id: FighterId, { withdrew }: Deeds) {
  const { state, fleshWounds } = world.body[id];
  if (world.removed.includes(id)) return 'Removed by the GM';
  if (state !== 'standing') return (state === 'out' && demiseOf(world, id)) || STATE_NAMES[state];
  if (world.escaped.includes(id)) return 'Got away';
  if (world.caged === id) return 'Still caged';
  if (withdrew) return 'Withdrew';
  if (world.sides[world.side[id]].retreated) return 'Retreated';
  if (world.unseen.includes(id)) return 'Out of sight';
  return fleshWounds ? counted(fleshWounds, 'flesh wound') : isVehicle(world, id) ? 'Running' : 'Standing';
}

/** `name` is undefined where nobody else had a hand in it, and `whose` is then "their own lasgun". */
type Telling = (name: string | undefined, whose: string, weapon: string | undefined) => string;

const TELLINGS: Record<Cause['how'], Telling> = {
  shot: (_, whose) => `shot by ${whose}`,
  fight: (name, _, weapon) => `beaten by ${name}${weapon ? ` (${weapon})` : ''}`,
  ram: (name) => `rammed by ${name}`,
  spit: (_, whose) => `hit by ${whose}`,
  hazard: (_, __, hazard) => `felled by ${hazard}`,
  wreck: (name) => `caught when ${name ? `${name} blew up their ride` : 'their ride blew up'}`,
  drugged: (name) => (name ? `drugged by ${name}` : 'drugged'),
  smothered: (name) => `mauled by ${name ?? 'a ripperjack'}`,
  bolted: () => 'bolted, with nobody to hold it',
  template: (_, whose) => `caught by ${whose}`,
  charge: (_, whose) => `blown up by ${whose}`,
  cookOff: (name, _, weapon) => `caught when ${name ?? 'a shot'} set off a ${weapon}`,
  fire: (_, whose, weapon) => (weapon ? `burnt by the fire from ${whose}` : 'burnt'),
  web: (name) => `crushed by ${name ? `${name}'s` : 'a'} web`,
  collision: (name) => (name ? `hurt in a collision that ${name} caused` : 'hurt in a collision'),
  fall: (name) => (name ? `knocked over an edge by ${name}` : 'hurt in a fall'),
  backfire: (_, whose) => `caught when ${whose} exploded`,
  finished: (name) => `finished off by ${name}`,
  injuries: () => 'lost on the recovery roll',
  treatment: () => 'lost under treatment',
  panic: () => 'ran on a nerve test',
  ruling: () => "by the GM's ruling",
  unseen: () => 'fell unseen',
};

function tell(world: World, { how, by, weapon, fighter }: Downfall) {
  const name = by === undefined || by === fighter ? undefined : nameOf(world, by);
  const arm = weapon?.toLowerCase();
  return TELLINGS[how](name, `${name ? `${name}'s` : 'their own'} ${arm}`, arm);
}

/** Such as "Round 2: shot by Vex's lasgun". One blow that both felled it and put it out is told once. */
export const downfallsTold = (world: World, { downfalls }: Deeds) =>
  downfalls
    .filter(({ how, by, round }, place) => {
      const before = downfalls[place - 1];
      return !before || before.how !== how || before.by !== by || before.round !== round;
    })
    .map((downfall) => ({ moment: downfall.moment, text: `Round ${downfall.round}: ${tell(world, downfall)}` }));
