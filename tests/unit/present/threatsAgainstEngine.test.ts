// The threats are checked against every command that the engine would accept.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestReply } from '../../../src/ai/scoring/appraisal';
import { applyEvent } from '../../../src/battle/applyEvent';
import { submit } from '../../../src/battle/battle';
import { refusalOf } from '../../../src/battle/commands/handlers';
import { chargeOdds } from '../../../src/battle/queries/charges';
import { exposuresTo } from '../../../src/battle/queries/exposures';
import {
  bearerOf,
  isOnBoard,
  isStanding,
  natureOf,
  occupantOf,
  strideOf,
  teamOf,
} from '../../../src/battle/queries/fighters';
import { fightBetween, meleeStylesOf } from '../../../src/battle/queries/fights';
import { shotAt, shotAtRider, shotSituation } from '../../../src/battle/queries/shots';
import { supposing } from '../../../src/battle/queries/supposing';
import { takesTurns } from '../../../src/battle/queries/turns';
import { crewOf, outriderOf } from '../../../src/battle/riding/queries';
import { cloneWorld } from '../../../src/battle/world';
import { canStand } from '../../../src/board/terrain';
import { armOf, armsOf } from '../../../src/content/arms';
import { hurtChance, takeDownChance } from '../../../src/present/guide/odds/sheets';
import { threatMap, threatsAt } from '../../../src/present/guide/threats';
import { attackOdds, fatesOf, scaled } from '../../../src/rules/attack/attackOdds';
import { FIRE_MODES } from '../../../src/rules/attack/fireModes';
import { seededDice } from '../../../src/rules/dice';
import { TARGET } from '../../../src/rules/sequence/sequence';
import { RULESET } from '../../../src/ruleset/ruleset';
import { arbitraryBattle, stepsOf } from '../support/battles';
import { bred, fighterFrom } from '../support/fighters';

const tableOf = (world) => ({ world, ruleset: RULESET });

/** The world as the enemy's next activation begins, with nobody on watch; undefined if it has none that counts. */
function activating(before, quarry, cell, enemy) {
  if (!takesTurns(before, enemy) || (natureOf(before, enemy).seats && !crewOf(before, enemy).length)) return;
  const world = cloneWorld(supposing(tableOf(before), quarry, { at: cell }).world);
  const { fighter, attacked, disengaged } = world.activation;
  const turn = world.order.indexOf(enemy);
  const underWay = fighter === enemy && !attacked && !disengaged && isStanding(world, enemy);
  if (!underWay && turn <= world.turn) {
    if (++world.round > world.terms.roundLimit || !isStanding(world, quarry)) return;
    const { fleshWounds, state, marks } = world.body[enemy];
    const { ws, bs } = world.fighter[enemy].stats;
    if (state === 'down' && !marks.includes('paralysed') && fleshWounds + 1 < Math.max(ws, bs))
      world.body[enemy] = { ...world.body[enemy], state: 'standing', wounds: 1, fleshWounds: fleshWounds + 1 };
  }
  if (!underWay) {
    const { marks } = world.body[enemy];
    if (marks.includes('webbed') || marks.includes('enveloped')) return;
    world.body[enemy] = { ...world.body[enemy], marks: marks.filter((mark) => mark !== 'blinded') };
    applyEvent(world, { type: 'activated', fighter: enemy, turn });
    applyEvent(world, { type: 'paced', fighter: enemy, stride: strideOf(tableOf(world), enemy) });
  }
  world.watch.fill(null);
  return world;
}

/** Undefined unless the engine allows the walk, and leaves the activation open. */
function walking(world, fighter, to) {
  if (to === world.position[fighter]) return world;
  const { battle, events } = submit(
    RULESET,
    { world, dice: seededDice(''), pending: null },
    { type: 'move', fighter, to },
  );
  return battle && events.every(({ type }) => ['moved', 'bodyChanged', 'statsSet'].includes(type))
    ? battle.world
    : undefined;
}

/** Undefined if it cannot fall on the victim. */
function shotEndings(table, order, victim) {
  const { fighter, target } = order;
  const situation = shotSituation(table, fighter, target, order);
  const aimed = shotAt(table, fighter, target, situation);
  const rider = outriderOf(table.world, target, armOf(table.world.fighter[fighter], order.slot));
  if (victim === target) return scaled(attackOdds(aimed).endings, rider === undefined ? 1 : 2 / 3);
  if (victim === rider) return scaled(attackOdds(shotAtRider(table, fighter, rider, situation, aimed)).endings, 1 / 3);
}

/** Undefined if the engine refuses it. */
function oddsOf(world, order, target = order.target) {
  const table = tableOf(world);
  if (refusalOf(table, order)) return;
  const { type, fighter, to, held, tactic } = order;
  if (type === 'finishOff') return { takeDown: 1, hurt: 1 };
  const armed = supposing(table, fighter, { at: to, held });
  const endings = {
    shoot: () => shotEndings(table, order, target),
    fight: () => attackOdds(fightBetween(armed, fighter, target, { tactic })).endings,
    charge: () => chargeOdds(armed, fighter, target, bestReply(armed, fighter, target, tactic).choice, tactic),
    shootAt: () => exposuresTo(table, order, target)[0]?.endings,
  }[type]();
  if (!endings) return;
  const fates = fatesOf(endings, TARGET, world.body[target]);
  return { takeDown: takeDownChance(fates), hurt: hurtChance(fates) };
}

function everyAttack(world, fighter, target, cells) {
  const pair = { fighter, target };
  // Neither the screen nor an AI can leave a hand empty on purpose.
  const styles = meleeStylesOf(tableOf(world), fighter);
  const arms = [...armsOf(world.fighter[fighter]).entries()];
  const fromHere = [
    { type: 'finishOff', ...pair },
    ...arms.flatMap(([slot]) =>
      FIRE_MODES.map((mode) => ({ type: 'shoot', fighter, target: bearerOf(world, target), slot, mode })),
    ),
    // A threat aims its templates straight at the quarry.
    ...arms.flatMap(([slot, { fuse, strength }]) =>
      fuse || !strength ? [] : { type: 'shootAt', ...pair, slot, at: world.position[target] },
    ),
  ];
  return [
    ...styles.map((style) => oddsOf(world, { type: 'fight', ...pair, ...style })),
    ...cells.flatMap((to) => styles.map((style) => oddsOf(world, { type: 'charge', ...pair, to, ...style }))),
    ...cells
      .flatMap((to) => walking(world, fighter, to) ?? [])
      .flatMap((there) => fromHere.map((order) => oddsOf(there, order, target))),
  ].filter(Boolean);
}

/** Gives the kinds of threat that it met. */
function checkThreats(battles) {
  const seen = new Set();
  for (const [seed, battle] of battles.entries()) {
    const worlds = stepsOf(battle).flatMap(({ battle: { world, pending } }) => (pending || world.result ? [] : world));
    const sampled = fc.sample(fc.constantFrom(...worlds), { seed, numRuns: 5 });
    // Few positions have anyone Down, and only those can show a finishing blow.
    const withFallen = worlds.find(({ body }) => body.some(({ state }) => state === 'down'));
    for (const [place, world] of [...sampled, withFallen ?? worlds[0]].entries()) {
      const pick = (values) => fc.sample(fc.constantFrom(...values), { seed: seed * 10 + place, numRuns: 1 })[0];
      const cells = [...Array(world.terrain.floors.length).keys()].filter((cell) => canStand(world.terrain, cell));
      const present = world.order.filter((id) => isOnBoard(world, id));
      const fallen = present.find((id) => !isStanding(world, id));
      const quarry = place % 3 ? (fallen ?? pick(present)) : world.activation.fighter;
      const free = cells.filter((cell) => occupantOf(world, cell) === undefined);
      // A mount or a rider is changed by a move, so each is left where it is.
      const stays = natureOf(world, quarry).seats || world.carrier[quarry] !== null;
      const cell = stays || place % 2 ? world.position[quarry] : pick(free);
      const { threats, takeDown } = threatsAt(tableOf(world), quarry, cell);
      expect(threatMap(tableOf(cloneWorld(world)), quarry, [cell]).get(cell)).toBe(takeDown);
      expect(takeDown).toBeLessThanOrEqual(1 + 1e-9);
      if (!threats.some(({ how }) => how === 'fight'))
        expect(takeDown).toBeGreaterThanOrEqual((threats[0]?.takeDown ?? 0) - 1e-9);

      for (const enemy of present.filter((id) => teamOf(world, id) !== teamOf(world, quarry))) {
        const start = activating(world, quarry, cell, enemy);
        const attacks = start ? everyAttack(start, enemy, quarry, cells) : [];
        const threat = threats.find((each) => each.enemy === enemy);
        expect(Boolean(threat), `battle ${seed}, position ${place}, enemy ${enemy}`).toBe(attacks.length > 0);
        if (!threat) continue;
        const { how, from, order, ready } = threat;
        const odds = oddsOf(how === 'charge' ? start : walking(start, enemy, from), order, quarry);
        expect(threat.takeDown).toBeCloseTo(ready * odds.takeDown, 10);
        expect(threat.hurt).toBeCloseTo(ready * odds.hurt, 10);
        expect(odds.takeDown).toBeCloseTo(Math.max(...attacks.map((attack) => attack.takeDown)), 10);
        seen.add(how).add(ready < 1 ? 'unready' : 'ready');
        if (threat.touch) seen.add(threat.weapon);
        if (world.carrier[enemy] !== null) seen.add('by a rider');
        if (world.carrier[quarry] !== null) seen.add('to a rider');
        if (how === 'charge' && natureOf(world, enemy).moves) seen.add(natureOf(world, enemy).moves);
        if (how === 'shoot' && from !== world.position[enemy]) seen.add('walks first');
      }
    }
  }
  return [...seen].sort();
}

test('each threat is a legal attack with just those odds, and no legal attack is more dangerous', () => {
  const seen = checkThreats(fc.sample(arbitraryBattle, { seed: 11, numRuns: 30 }));
  expect(seen).toEqual(
    expect.arrayContaining(['charge', 'fight', 'finish', 'ready', 'shoot', 'unready', 'walks first']),
  );
});

const MENAGERIE = [
  'Bike',
  'Carrion Bat',
  'Large Beast',
  'Scrap Worm Larva',
  'Truck',
  'Ripperjack',
  'Swooping Tiny Beast',
];

test('so too among vehicles, beasts and creatures', () => {
  const battles = fc.sample(arbitraryBattle, { seed: 12, numRuns: 10 }).map(({ setup, seed }, battle) => {
    const sides = setup.sides.map((side, place) => {
      const kind = MENAGERIE[(2 * battle + place) % MENAGERIE.length];
      return { ...side, fighters: [...side.fighters.slice(0, 2), fighterFrom(`${kind} ${place}`, bred(kind))] };
    });
    return { seed, setup: { ...setup, sides } };
  });
  expect(checkThreats(battles)).toEqual(
    expect.arrayContaining(['Ram', 'by a rider', 'to a rider', 'flies', 'Envelop']),
  );
});
