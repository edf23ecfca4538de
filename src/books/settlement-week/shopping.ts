// What the computer does with the book's shops.

import { attempt } from '../../campaign/computer/attempt';
import { balanceOf } from '../../campaign/ledger';
import { itemOf } from '../../campaign/members/kit';
import { spareHandsOf } from '../../campaign/members/queries';
import type { Gang } from '../../campaign/state/gang';
import { oneAmong, rollFor, type Step } from '../../campaign/step';
import { curedBy, whyNotImplant } from '../../campaign/trade/bionics';
import { whyNotShop } from '../../campaign/trade/market';
import type { Aspect } from './battle/jobs';
import { SMITHY_COMMANDS } from './smithy/orders';
import { smithsQuotes } from './smithy/quotes';
import { operate } from './town/surgery';

/** It keeps this much in the bank, which also covers any fee. */
const SPARE = 60;
const WANTED: Aspect[] = ['accuracy', 'damage', 'rate'];

const canSplashOut = (step: Step, gang: Gang) => !whyNotShop(step, gang) && balanceOf(step, gang.id) >= SPARE;

export function seeSurgeon(step: Step, gang: Gang) {
  if (!gang.computer || !canSplashOut(step, gang)) return;
  for (const [stashed, { name }] of gang.stash.entries()) {
    const item = itemOf(step, name);
    const patient = spareHandsOf(step, gang).find((member) => {
      const [cures] = curedBy(item, member);
      return cures && !whyNotImplant(step, member, item, cures);
    });
    if (patient) return void attempt(() => operate(step, { member: patient.id, stashed }));
  }
}

export function seeSmith(step: Step, gang: Gang) {
  const members = spareHandsOf(step, gang);
  if (!members.length || !canSplashOut(step, gang) || rollFor(step, 'D6') < 4) return;
  const member = oneAmong(step, members);
  const [quote] = smithsQuotes(step, member).sort((a, b) => b.weapon.cost - a.weapon.cost);
  const wanted = quote?.improvements.filter(({ aspect }) => WANTED.includes(aspect)) ?? [];
  if (wanted.length)
    attempt(() =>
      SMITHY_COMMANDS.customise(step, { member: member.id, slot: quote.slot, aspect: oneAmong(step, wanted).aspect }),
    );
}
