// Everyone whom an order put at risk, with the odds that the HUD showed before any die was rolled.

import { routeTo } from '../battle/commands/moving';
import { victimsOf } from '../battle/queries/bursts';
import { exposuresTo } from '../battle/queries/exposures';
import { nameOf } from '../battle/queries/fighters';
import { lineBetween } from '../battle/queries/sight';
import { supposing } from '../battle/queries/supposing';
import type { FighterId, Table } from '../battle/world';
import type { Route } from '../board/paths';
import { COVER_NAMES } from '../board/tiles';
import { hazardsOn } from '../present/guide/cellReport';
import { hurtChance } from '../present/guide/odds/sheets';
import { proposalFor } from '../present/guide/proposals/proposalFor';
import { weaponName } from '../present/weaponName';
import { type Fates, fatesOf } from '../rules/attack/attackOdds';
import { TARGET } from '../rules/sequence/sequence';
import type { Play } from './attempt';

export interface Harm {
  victim: FighterId;
  hurt: number;
  /** Left out for a watcher's shot. */
  fates?: Partial<Fates>;
  /** The subject of a sentence, such as "Deacon’s single shot (short range, no cover)". */
  source: string;
  /** It was aimed to have this victim under its template. */
  caught?: boolean;
}

function lineText(table: Table, shooter: FighterId, target: FighterId) {
  const line = lineBetween(table, shooter, target);
  return line ? ` (${line.range} range, ${line.cover ? COVER_NAMES[line.cover] : 'no'} cover)` : '';
}

function watchersFire({ table, order }: Play): Harm[] {
  if (order.type !== 'move' && order.type !== 'charge') return [];
  const { fighter } = order;
  const route = routeTo(table.world, fighter, order.to) as Route;
  return hazardsOn(table, fighter, route, order.type === 'charge').map(({ watcher, cell, hurt }) => ({
    victim: fighter,
    hurt,
    source: `${nameOf(table.world, watcher)}’s watch${lineText(supposing(table, fighter, { at: cell }), watcher, fighter)}`,
  }));
}

function attack({ table, order }: Play): Harm[] {
  const { world } = table;
  const { fighter } = order;
  const its = `${nameOf(world, fighter)}’s`;
  if (order.type === 'finishOff')
    return [{ victim: order.target, hurt: 1, fates: { outOfAction: 1 }, source: `${its} finishing blow` }];
  if (order.type === 'shootAt') {
    const under = victimsOf(world, order);
    const source = `${its} ${weaponName(world, fighter, order.slot)}`;
    return exposuresTo(table, order).map(({ id, endings }) => {
      const fates = fatesOf(endings, TARGET, world.body[id]);
      return { victim: id, hurt: hurtChance(fates), fates, source, caught: under.includes(id) };
    });
  }
  if (!('target' in order)) return [];
  const { target } = order;
  const sheet = proposalFor(table, order)?.offer?.sheet;
  if (!sheet) return [];
  const struck = { victim: target, hurt: sheet.hurt, fates: sheet.target };
  if (sheet.kind === 'strike') {
    const fire = order.type === 'shoot' && order.mode !== 'single' ? `${order.mode} fire` : 'single shot';
    return [{ ...struck, source: `${its} ${fire}${lineText(table, fighter, target)}` }];
  }
  const [{ fates }] = sheet.corners;
  return [
    { ...struck, source: `${its} ${order.type}` },
    { victim: fighter, hurt: hurtChance(fates), fates, source: `The fight with ${nameOf(world, target)}` },
  ];
}

export const harmsOf = (play: Play) => [...watchersFire(play), ...attack(play)];
