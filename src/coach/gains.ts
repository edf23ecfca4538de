// What one act stands to gain.

import type { CommandOf } from '../battle/commands/command';
import type { Order } from '../battle/commands/handlers';
import type { DeedId } from '../battle/events';
import { nameOf } from '../battle/queries/fighters';
import { shotSituation } from '../battle/queries/shots';
import { supposing } from '../battle/queries/supposing';
import { watcherWith } from '../battle/queries/watches';
import type { Table } from '../battle/world';
import { cellName } from '../board/cellNames';
import { routesFrom } from '../board/paths';
import { canStand } from '../board/terrain';
import { listed } from '../content/words';
import { chanceToHurt, sightingsFrom } from '../present/guide/cellReport';
import { burstOdds } from '../present/guide/odds/areaOdds';
import { oddsOfUse } from '../present/guide/odds/oddsOfUse';
import { percent } from '../present/wording';
import type { Fates } from '../rules/attack/attackOdds';
import type { Deed } from './deeds';
import { enemiesNear } from './purposes';

/** A smaller change in a chance is not worth a mention. */
export const TELLING = 0.04;
const MOST_ARRIVALS = 3;

const FIXED: Partial<Record<Order['type'], string>> = {
  finishOff: 'that needs no roll, and they cannot get up again',
  treat: 'a friend who stands again is worth more than any attack from here',
  disengage: 'this melee is more likely to be lost than won',
  withdraw: 'the battle cannot be won',
  retreat: 'the battle cannot be won',
};

const DEED_GAINS: Partial<Record<DeedId, string>> = {
  take: 'it counts once it is carried to the way out',
  escape: 'everyone who gets away counts towards the goal',
  board: 'a mount covers more ground',
  lift: 'they cannot get far by crawling',
  draw: 'the gang that draws first is a little quicker',
};

/** Gravest first. */
const HARMS = [
  ['outOfAction', 'Out of Action'],
  ['down', 'Down'],
  ['fleshWound', 'a flesh wound'],
  ['wounded', 'a wound'],
] as const;

function stakeOf(fates: Fates) {
  const gravest = HARMS.filter(([fate]) => fates[fate]).slice(0, 2);
  const harms = gravest.map(([fate, name]) => `${name} (${percent(fates[fate])})`);
  return harms.length ? `at the risk of ${harms.join(' or ')}` : 'at no risk';
}

/** The enemy who could soonest draw the watcher's fire, where, and at what odds. */
function ambushOf(table: Table, { fighter, slot, mode }: CommandOf<'watch'>) {
  const { world } = table;
  const { terrain, position } = world;
  const gun = { slot, mode };
  const [first] = enemiesNear(table, fighter, position[fighter])
    .slice(0, MOST_ARRIVALS)
    .flatMap((enemy) => {
      const { lineTo } = watcherWith(table, fighter, gun, enemy);
      const way = routesFrom(terrain, position[enemy], { budget: Number.POSITIVE_INFINITY })
        .sort((a, b) => a.cost - b.cost)
        .find(({ cell }) => !position.includes(cell) && canStand(terrain, cell) && lineTo(cell));
      return way ? { enemy, ...way } : [];
    })
    .sort((a, b) => a.cost - b.cost);
  if (!first) return 'that covers the ground in view, though no enemy has a way to it yet';
  const there = supposing(table, first.enemy, { at: first.cell });
  const hurt = chanceToHurt(there, fighter, first.enemy, shotSituation(there, fighter, first.enemy, gun, 'watch'));
  return `${percent(hurt)} to hurt ${nameOf(world, first.enemy)}, if they move through ${cellName(terrain, first.cell)}`;
}

/** The odds of an attack or a watch. `here` is the table at the start of the activation, and `there` at the moment of the act. */
export function oddsOf(here: Table, there: Table, { order, hurt, risk }: Deed) {
  const { world } = here;
  if (order.type === 'watch') return ambushOf(there, order);
  if (order.type === 'deed') {
    const { chance } = oddsOfUse(there, order);
    return chance && `${percent(chance.value)} ${chance.name}`;
  }
  if (order.type === 'shootAt') {
    const caught = burstOdds(there, order).casualties.filter(({ friend, aimed }) => aimed && !friend);
    const odds = caught.map(
      ({ fighter, hurt, effect = 'hurt' }) => `${percent(hurt)} to ${effect} ${nameOf(world, fighter)}`,
    );
    return odds.length ? listed(odds) : 'it screens or denies that ground';
  }
  if (hurt === undefined) return;
  const odds = `${percent(hurt)} to hurt`;
  if (risk) return `${odds}, ${stakeOf(risk)}`;
  const start = world.position[order.fighter];
  if (order.type !== 'shoot' || there.world.position[order.fighter] === start) return odds;
  const before = sightingsFrom(here, order.fighter, start, false).find(({ enemy }) => enemy === order.target)?.hurt;
  if (before === undefined) return `the move opens up the shot, at ${odds}`;
  return hurt - before >= TELLING ? `${odds}, up from ${percent(before)}` : odds;
}

export const gainOf = (here: Table, there: Table, deed: Deed) =>
  oddsOf(here, there, deed) ?? (deed.order.type === 'deed' ? DEED_GAINS[deed.order.deed] : FIXED[deed.order.type]);
