// Holds the odds that the HUD shows for an order to what comes of sending it again and again.
import { submit } from '../../src/battle/battle';
import { knownTo } from '../../src/battle/stealth/view';
import { guideAbility } from '../../src/present/guide/modes/guideAbility';
import { burstOdds } from '../../src/present/guide/odds/areaOdds';
import { proposalFor } from '../../src/present/guide/proposals/proposalFor';
import { prospectsOf } from '../../src/present/guide/prospects';
import { fateOf } from '../../src/rules/body';
import { seededDice } from '../../src/rules/dice';
import { RULESET } from '../../src/ruleset/ruleset';
import { leewayFor } from '../unit/support/leeway';

const SAMPLES = 400;

/** Each fighter for whom a chance of being hurt is shown. */
function shownFor(table, order) {
  if (order.type === 'shootAt') return table.world.traps.length ? [] : burstOdds(table, order).casualties;
  if (order.type === 'ability') {
    const prospects = prospectsOf(table);
    const way = prospects.abilities.find(({ order: { ability, at, slot } }) =>
      [ability === order.ability, at === order.at, slot === order.slot].every(Boolean),
    );
    return guideAbility(prospects, { action: 'ability', variant: way.label }, {}).panel.casualties;
  }
  const offer = ['shoot', 'fight'].includes(order.type) && !order.others && proposalFor(table, order)?.offer;
  if (!offer || offer.route) return [];
  return offer.casualties ?? [{ fighter: order.target, hurt: offer.hurt, effect: offer.sheet.effect }];
}

/** Gives how many chances it compared, and throws if one is wrong. */
export function checkOdds(battle, order) {
  const { world } = battle;
  const shown = shownFor(knownTo({ world, ruleset: RULESET }, order.fighter), order).filter(({ effect }) => !effect);
  const hurts = shown.map(() => 0);
  for (let sample = 0; sample < SAMPLES && shown.length; sample++) {
    const { events } = submit(RULESET, { ...battle, dice: seededDice(`sample ${sample}`) }, order);
    if (events.some(({ type }) => type === 'chargePlaced')) return 0;
    const end = events.findIndex(({ type }) => type === 'activationEnded');
    const own = end < 0 ? events : events.slice(0, end);
    for (const [place, { fighter }] of shown.entries()) {
      const { body } = own.findLast((event) => event.type === 'bodyChanged' && event.fighter === fighter) ?? {};
      if (body && fateOf(world.body[fighter], body) !== 'unhurt') hurts[place]++;
    }
  }
  for (const [place, { fighter, hurt }] of shown.entries())
    if (Math.abs(hurts[place] - SAMPLES * hurt) > leewayFor(SAMPLES, hurt))
      throw new Error(
        `${JSON.stringify(order)} shows ${hurt} to hurt ${world.fighter[fighter].name}, and did so ${hurts[place]} times in ${SAMPLES}`,
      );
  return shown.length;
}
