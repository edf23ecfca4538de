import { rosterOf } from '../members/queries';
import { weekdayOf } from '../state/campaign';
import { WEEK } from '../state/member';
import type { Step } from '../step';
import { planWeek } from './rota';
import { dealWithCaptives, scheme } from './schemes';
import { spendBank } from './spending';

/** The computer's orders for the coming day. They stand for a whole step, so a GM can always veto them. */
export function steward(step: Step) {
  const { campaign } = step;
  const today = weekdayOf(campaign);
  for (const [place, gang] of campaign.gangs.entries()) {
    if (!gang.computer || gang.fallen) continue;
    dealWithCaptives(step, gang);
    if (today === 0 || today === WEEK - 1) spendBank(step, gang);
    const own = rosterOf(step, gang.id).filter(({ owner }) => !owner);
    if (today === 0) planWeek(step, gang, own);
    if (campaign.day >= WEEK && today === 3 + (place % 3)) scheme(step, gang);
    for (const hooks of step.rules.hooks) hooks.orders?.(step, gang);
  }
}
