// Catching fire, and the size of a blast.

import { worthOf } from '../../../ai/scoring/worth';
import type { Ability, Use } from '../../../battle/abilities/ability';
import { bears, fightersWhere, inContact, isStanding, nameOf, teamOf } from '../../../battle/queries/fighters';
import { STATES } from '../../../battle/states';
import { changeBody, shedMark } from '../../../battle/systems/harm';
import { passesTest } from '../../../battle/turn';
import type { FighterId, Table, World } from '../../../battle/world';
import type { Weapon } from '../../../content/items';
import { marked, unmarked } from '../../../rules/body';
import { type Lingering, plainThreshold, type Threshold } from '../../../rules/roll';
import { chanceToMeet } from '../../../rules/tests';
import type { Traits } from '../../../traits/trait';
import { onEach } from '../../aims';
import { withWeapons } from '../../refitting';
import { BOOK_ID } from './weaponTable';

const ABLAZE = 'ablaze';
const FLAMES: Lingering = { marks: [ABLAZE, STATES.burning], how: 'fire' };
const SPARED_UP_TO = 3;
const GOES_OUT = plainThreshold('Putting it out', 6);
/** A cell, and those that touch it. */
const BLAST = { shape: 'blast', size: 1.5 } as const;
/** What the flames are likely to take of a fighter who is left to them. */
const DOOMED_SHARE = 0.8;

const friendsOf = (world: World, id: FighterId) =>
  fightersWhere(
    world,
    (other) => other !== id && teamOf(world, other) === teamOf(world, id) && isStanding(world, other),
  );

const torchesOf = (world: World, id: FighterId) =>
  friendsOf(world, id).filter((friend) => bears(world, friend, ABLAZE));

function rescueOf({ world }: Table, { fighter, at }: Use) {
  const [victim] = torchesOf(world, fighter).filter((id) => world.position[id] === at);
  const helpers = friendsOf(world, victim).filter((id) => id === fighter || inContact(world, id, victim));
  const modifiers = helpers.map((id) => ({ label: `Help from ${nameOf(world, id)}`, value: 1 }));
  const test: Threshold = { ...GOES_OUT, need: Math.max(2, GOES_OUT.need - helpers.length), modifiers };
  return { victim, test };
}

const beatOut: Ability = {
  takes: 'attack',
  touch: true,
  quiet: true,
  aims: ({ world }, fighter) => onEach(world, torchesOf(world, fighter)),
  words(table, use) {
    const { victim } = rescueOf(table, use);
    return { title: `Put out ${nameOf(table.world, victim)}`, text: 'beats at the flames on', target: victim };
  },
  forecast: (table, use) => ({ chances: [{ name: 'to put the fire out', test: rescueOf(table, use).test, dice: 1 }] }),
  worth(table, use) {
    const { victim, test } = rescueOf(table, use);
    return chanceToMeet(test, 1) * DOOMED_SHARE * worthOf(table.world.fighter[victim], table.world.body[victim]);
  },
  run(turn, use) {
    const { victim, test } = rescueOf(turn, use);
    const roll = {
      purpose: 'test',
      dice: 1,
      threshold: test,
      cause: 'Flames',
      words: 'tries to put the fire out',
    } as const;
    if (passesTest(turn, use.fighter, roll)) shedMark(turn, victim, ABLAZE);
  },
};

const isWide = ({ template, strength, reach, book }: Weapon) =>
  book !== BOOK_ID && template?.shape === 'blast' && template.size > BLAST.size && strength !== null && reach !== 0;

export const FIRE: Traits = {
  'clinging-fire': {
    name: 'Catching fire',
    summary:
      'Whoever a flame hits catches fire on a 4+. In place of an attack, a neighbour may roll to put it out, at +1 for each friend beside it.',
    inForce: 'fire',
    shoot(shot) {
      if (shot.affliction?.mark === STATES.burning) shot.affliction = { mark: ABLAZE, cause: 'Flame', against: 'fire' };
    },
    test(test) {
      if (test.against === 'fire') test.basis = { label: 'Catches fire on 4+', value: SPARED_UP_TO };
    },
    follows(turn, event) {
      if (event.type !== 'bodyChanged') return;
      const body = turn.world.body[event.fighter];
      if (body.marks.includes(STATES.burning))
        changeBody(turn, event.fighter, marked(unmarked(body, STATES.burning), ABLAZE));
    },
    ability: beatOut,
    calls: { abilityUsed: 'Beats the flames' },
  },
  [ABLAZE]: {
    name: 'Ablaze',
    summary:
      'Each activation it is hit again, and can only beat at the flames, which go out on a 6. A vehicle drives on.',
    gained: 'catches fire',
    shed: 'is no longer on fire',
    lapses: ['felled'],
    activate({ kit }) {
      const burns = {
        harm: ABLAZE,
        lingering: FLAMES,
        ...(kit.nature?.moves !== 'drives' && { idles: true as const }),
      };
      return { cause: 'Ablaze', test: GOES_OUT, pass: { ...burns, sheds: ABLAZE }, fail: burns };
    },
  },
  'tight-blasts': {
    name: 'Blast',
    summary: 'A blast reaches one cell from where it lands, unless its weapon says otherwise.',
    inForce: 'blasts',
    refit: (kit) =>
      withWeapons(kit, (weapon) => ({
        ...weapon,
        ...(isWide(weapon) && { template: BLAST }),
        loads: weapon.loads.map((load) =>
          isWide({ ...weapon, ...load } as Weapon) ? { ...load, template: BLAST } : load,
        ),
      })),
  },
};
