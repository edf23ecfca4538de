// Plays AI battles between gangs of random legal kit on the game's maps, and reports what `normal` never used.
import seedrandom from 'seedrandom';
import { playOut } from '../../src/ai/playOut';
import { applyEvent } from '../../src/battle/applyEvent';
import { startBattle } from '../../src/battle/battle';
import { eventSchema } from '../../src/battle/events';
import { createWorld } from '../../src/battle/world';
import { armOf } from '../../src/content/arms';
import { fittingsIn } from '../../src/gang/equip';
import { fitsOn } from '../../src/gang/fittings';
import { faultsOf } from '../../src/gang/legality';
import { fighterOfProfile } from '../../src/gang/profiles';
import { fighterFrom } from '../../src/gang/readGang';
import { debriefOf } from '../../src/present/debrief';
import { prospectsOf } from '../../src/present/guide/prospects';
import { boutAfter } from '../../src/present/log/bout';
import { logLineOf } from '../../src/present/log/eventLines';
import { trayOf } from '../../src/present/log/tray';
import { seededDice } from '../../src/rules/dice';
import { standardLevels } from '../../src/ruleset/catalogue';
import { MARKET } from '../../src/ruleset/profiles';
import { CORE_ITEMS, RULESET } from '../../src/ruleset/ruleset';
import { skirmish } from '../../src/ruleset/skirmish';
import { faultsIn } from '../unit/support/soundness';

const PURCHASES = 16;

/** Each fighter tries one purchase after another, and keeps those that leave the gang legal. */
export function legalGang(random, name, market = MARKET, stock = CORE_ITEMS) {
  const hires = market.profiles.filter(({ origin }) => origin === 'hire');
  const pick = (items) => items[Math.floor(random() * items.length)];
  const armed = () => {
    const weapon = pick(stock.weapons);
    const fittings = fittingsIn(stock).filter((item) => fitsOn(weapon, item) && random() < 0.2);
    return { name: weapon.name, with: fittings.map((item) => item.name) };
  };
  const changes = [
    ({ weapons }) => ({ weapons: [...weapons, armed()] }),
    ({ weapons }) => ({ weapons: [armed(), ...weapons] }),
    ({ gear }) => ({ gear: [...gear, pick(stock.gear).name] }),
    ({ skills }) => ({ skills: [...skills, pick(stock.skills).name] }),
    () => ({ armour: pick(stock.armour).name }),
  ];
  // These open up other kit, and would otherwise seldom meet it.
  const callings = [{}, {}, { skills: ['Specialist'] }, { skills: ['Medic'], gear: ['Medi-pack'] }];
  let fighters = [];
  const keepIfLegal = (roster) => {
    if (!faultsOf(market, { fighters: roster }).length) fighters = roster;
  };
  for (const size = 3 + Math.floor(random() * 4); fighters.length < size; ) {
    const place = fighters.length;
    keepIfLegal([
      ...fighters,
      fighterOfProfile(pick(hires), undefined, { name: `${name}${place}`, leader: !place && random() < 0.9 }),
    ]);
    if (fighters.length === place) continue;
    for (const change of [() => pick(callings), ...Array.from({ length: PURCHASES }, () => pick(changes))])
      keepIfLegal(fighters.with(place, { ...fighters[place], ...change(fighters[place]) }));
  }
  return { name, fighters: fighters.map((file) => fighterFrom(market, file)) };
}

function usesIn(world, event) {
  const { type, fighter, slot, mode, tactic, how, share, cause } = event;
  const arm = slot === undefined || type === 'afflicted' ? undefined : armOf(world.fighter[fighter], slot);
  const struck = event.purpose === 'wound' && world.fighter[fighter].weapons.find(({ name }) => name === cause);
  if (['shot', 'shotAt', 'chargePlaced'].includes(type)) {
    const weapon = world.fighter[fighter].weapons[arm.host];
    const load = weapon.loads.find(({ name }) => arm.name.endsWith(`(${name.toLowerCase()})`));
    return [weapon.name, weapon.id, load?.name, mode, share && 'shared burst'];
  }
  return [struck?.id, tactic, type === 'sprang' && how, type === 'treated' && 'treatment'];
}

/** Throws on any fault. It gives everything that a `normal` fighter chose to use. */
export function playOne(seed) {
  const random = seedrandom.alea(seed);
  const controllers = ['normal', ['normal', 'normal', 'rush', 'random'][Math.floor(random() * 4)]];
  const seats = controllers.map((controller, team) => ({ gang: legalGang(random, 'AB'[team]), team, controller }));
  const levels = standardLevels();
  const setup = skirmish(levels[Math.floor(random() * levels.length)].value.file, seats);
  const start = startBattle(RULESET, setup, seededDice(seed));
  return inspect(setup, [start, ...playOut(RULESET, start.battle)], random);
}

/** Checks each world of a battle, and what the screen would say of it. */
export function inspect(setup, steps, random) {
  const world = createWorld(setup);
  const used = new Set();
  const all = [];
  let bout = null;
  for (const { battle, events } of steps) {
    for (const event of events) {
      bout = boutAfter(bout, eventSchema.parse(event));
      const shown = JSON.stringify([logLineOf(event, world), bout && trayOf(bout, 'landed', world)]);
      if (/undefined|NaN/.test(shown)) throw new Error(`garbled: ${shown}`);
      if (world.controller[event.fighter] === 'normal') for (const use of usesIn(world, event)) used.add(use);
      applyEvent(world, event);
      all.push(event);
    }
    const faults = faultsIn(battle.world);
    if (faults.length) throw new Error(faults.join('; '));
    if (battle.world.activation && !battle.pending && random() < 0.05)
      prospectsOf({ world: battle.world, ruleset: RULESET });
  }
  if (!world.result) throw new Error('the battle did not end');
  if (random() < 0.1) debriefOf({ world: createWorld(setup), ruleset: RULESET }, all, world, world.result);
  return used;
}

export const USES = [
  ...MARKET.weapons
    .filter(({ availability }) => availability !== 'npc')
    .map(({ id, name, tags, reach, kind }) => (kind === 'explosive' && reach === null && !tags.length ? name : id)),
  ...MARKET.ammo.flatMap(({ name, standard }) => (standard ? [] : name)),
  ...['Thrown', 'Overcharged', 'Placed', 'paired', 'shared burst', 'feint', 'hurl-opponent', 'knock-back-skill'],
  ...['leap', 'grapnel', 'treatment'],
];
