// What the winner of a planned attack gets.
import { counted } from '../../content/words';
import { z } from '../../content/zod';
import { offer } from '../choices';
import { incomeOf } from '../days/income';
import { effect, run } from '../effects/run';
import { capture, release } from '../gangs/captives';
import { endCampaign } from '../gangs/ending';
import { HEAT, resent } from '../gangs/standing';
import { tell, tellBoth, thrones } from '../journal';
import { balanceOf, pay, takeUpTo } from '../ledger';
import { handOver, holdingsOf, isDrained, territoryName } from '../map/territories';
import { stow } from '../members/kit';
import { captivesOf } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Gang, Territory } from '../state/gang';
import { gangOf, memberOf, type Step } from '../step';

interface Prize {
  territory: Territory;
  name: string;
  taker: Gang;
  loser: Gang;
  isBase: boolean;
}

/** Dropped if the territory has changed hands since the attack. */
const onTerritory = (take: (step: Step, scope: Scope, prize: Prize) => void) =>
  effect({}, (step, scope) => {
    const territory = step.campaign.territories.find(({ id, owner }) => id === scope.territory && owner === scope.foe);
    if (!territory) return;
    const [taker, loser] = [gangOf(step, scope.gang), gangOf(step, territory.owner)];
    resent(loser, taker.id, 1);
    take(step, scope, {
      territory,
      name: territoryName(step, territory),
      taker,
      loser,
      isBase: loser.base === territory.id,
    });
  });

function robBase(step: Step, scope: Scope, { taker, loser }: Prize, share: number) {
  const taken = takeUpTo(step, loser.id, taker.id, Math.floor(share * balanceOf(step, loser.id)), 'Base robbed');
  const kit = loser.stash.slice(0, Math.floor(share * loser.stash.length));
  loser.stash = loser.stash.slice(kit.length);
  stow(taker, kit);
  const text = `The ${taker.name} carry off ${thrones(taken)}${kit.length ? ` and ${counted(kit.length, 'item')} from the stash` : ''}.`;
  if (taken || kit.length) tellBoth(step, scope, loser.id, text);
}

/** One that has already paid this week loses next week's collection. */
function drain(step: Step, territory: Territory) {
  territory.drained = weekOf(step.campaign) + Number(isDrained(step, territory));
  territory.looted = territory.drained;
}

const GOALS: Record<string, string> = { loot: 'plunder', wreck: 'raze', seize: 'seize' };

export const SPOILS_EFFECTS = {
  /** A goal that won the battle settles it. Otherwise the winner chooses. */
  spoils: effect({ of: z.enum(['raid', 'assault']) }, (step, scope, { of }) => {
    const goal = GOALS[scope.values?.goal ?? ''];
    if (goal) return run(step, scope, [{ do: of === 'assault' && goal === 'plunder' ? 'emptyStash' : goal }]);
    if (of === 'assault') return run(step, scope, [{ do: 'seize' }]);
    offer(step, scope, 'The territory is at your mercy.', [
      { label: 'Loot it', hint: 'A week’s income, which its owner then cannot collect.', effects: [{ do: 'plunder' }] },
      { label: 'Burn it', hint: 'It is gone for good, and they will not forget.', effects: [{ do: 'raze' }] },
    ]);
  }),

  plunder: onTerritory((step, scope, prize) => {
    const { territory, name, taker, loser, isBase } = prize;
    const income = territory.drained > weekOf(step.campaign) ? 0 : Math.max(0, incomeOf(step, territory).total);
    drain(step, territory);
    pay(step, null, taker.id, income, `Looted ${name}`);
    tellBoth(
      step,
      scope,
      loser.id,
      `The ${taker.name} loot ${name} for ${thrones(income)}. It pays nothing more until week ${territory.drained + 1}.`,
    );
    if (isBase) robBase(step, scope, prize, 1 / 4);
  }),

  raze: onTerritory((step, scope, prize) => {
    const { territory, name, taker, loser, isBase } = prize;
    tellBoth(step, scope, loser.id, `The ${taker.name} burn ${name} to the ground.`);
    resent(loser, taker.id, 2);
    if (isBase) robBase(step, scope, prize, 1 / 4);
    handOver(step, territory, null);
  }),

  emptyStash: onTerritory((step, scope, prize) => robBase(step, scope, prize, 1)),

  /** A base comes with half of what was in it, and with Stavos Grimm if he was at home. */
  seize: onTerritory((step, scope, prize) => {
    const { territory, name, taker, loser, isBase } = prize;
    tellBoth(step, scope, loser.id, `The ${taker.name} take ${name} from the ${loser.name}.`);
    resent(loser, taker.id, 2);
    taker.heat += HEAT.territory;
    for (const captive of captivesOf(step, loser.id))
      if ((captive.captivity?.mine ?? loser.base) === territory.id) release(step, captive, 'is set free', scope);
    if (isBase) robBase(step, scope, prize, 1 / 2);
    handOver(step, territory, taker);
    const stavos = memberOf(step, step.campaign.nemesis);
    const isCornered = stavos.gang === loser.id && stavos.fate === 'free' && stavos.place === territory.place;
    if (isBase && isCornered && taker.survivors) capture(step, { ...scope, member: stavos.id }, stavos, taker.id);
  }),

  /** The foe collects nothing more in that settlement this week. */
  terrorise: effect({}, (step, scope) => {
    const hit = holdingsOf(step, scope.foe ?? '').filter(({ place }) => place === scope.place);
    for (const territory of hit) drain(step, territory);
    const text = `Nobody dares to pay the ${gangOf(step, scope.foe).name}: each of their territories there loses a collection.`;
    tellBoth(step, scope, scope.foe ?? scope.gang, text);
  }),

  free: effect({ member: z.string() }, (step, scope, given) => {
    const member = step.campaign.members.find(({ id, fate }) => id === given.member && fate === 'captive');
    if (member) release(step, member, 'is rescued', scope);
  }),

  /** The Guild takes a tenth of the pot for seeing fair play. */
  wager: effect({ stake: z.int(), won: z.boolean(), cut: z.boolean() }, (step, scope, { stake, won, cut }) => {
    const [winner, loser] = won ? [scope.gang, scope.foe ?? ''] : [scope.foe ?? '', scope.gang];
    const taken = takeUpTo(step, loser, winner, stake, 'Death Race stake');
    const fee = cut ? takeUpTo(step, winner, null, Math.round(taken / 5), 'The Guild’s cut') : 0;
    const text = `The ${gangOf(step, winner).name} win ${thrones(taken)}${fee ? `, less the Guild’s ${fee}` : ''}.`;
    tellBoth(step, { ...scope, gang: winner }, loser, text);
  }),

  ascend: effect({}, (step, scope) => {
    const gang = gangOf(step, scope.gang);
    tell(step, scope, 'The lift doors close on the last of the hunters.');
    endCampaign(step, true, `The ${gang.name} ride the Freedom Lift with a true Mung vase, and never come down.`);
  }),
};
