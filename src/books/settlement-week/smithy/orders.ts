// An order is paid for, and then waits on the weaponsmith's rolls. What was asked travels in the scope.
import { effect, toMember } from '../../../campaign/effects/run';
import { tell, thrones } from '../../../campaign/journal';
import { accountOf, pay, spend } from '../../../campaign/ledger';
import { unstow, weaponsOn, withWeapons } from '../../../campaign/members/kit';
import { hasHands, whyIdle } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import type { Ware } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { gangOf, insist, memberOf, refuseFor, type Step } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { inGelttown } from '../../../campaign/trade/shopping';
import { z } from '../../../content/zod';
import { ASPECTS, type Aspect, BODGES, SECOND_BARREL_STEPS, SUSPECT_WORK } from '../battle/jobs';
import {
  ASPECT_NAMES,
  combined,
  hasJob,
  smithsFeeOf,
  stepped,
  tradeOffsFor,
  whyNotCombine,
  whyNotImprove,
  whyNotWork,
  withJob,
  withoutJob,
} from './work';

interface Order {
  member: string;
  slot: number;
  purse?: string;
}

export const onBench = (ware: Ware, slot: number) => ({ slot, weapon: ware.name.toLowerCase() });

function place(
  step: Step,
  order: Order,
  agree: (ware: Ware, member: Member) => { what: string; values: Scope['values'] },
) {
  const member = memberOf(step, order.member);
  const { account, scope } = inGelttown(step, { gang: member.gang, purse: order.purse });
  const ware = weaponsOn(member.sheet)[order.slot];
  insist(ware && hasHands(step, member), `${member.sheet.name} has no such weapon.`);
  refuseFor(whyIdle(step, member) ?? whyNotWork(step, ware));
  const { what, values } = agree(ware, member);
  const fee = smithsFeeOf(step, ware);
  const own = { ...scope, member: member.id, values: { ...onBench(ware, order.slot), fee, ...values } };
  spend(step, account, fee, `The weaponsmith: ${ware.name}`);
  tell(
    step,
    own,
    `${member.sheet.name} pays the smith ${thrones(fee)} for work on the ${own.values.weapon}: ${what.toLowerCase()}.`,
  );
  rollOn(step, own, 'town-weaponsmith');
}

export const SMITHY_COMMANDS = {
  customise: (step: Step, order: Order & { aspect: Aspect }) =>
    place(step, order, (ware) => {
      insist(ASPECTS.includes(order.aspect), 'The smith does no such work.');
      refuseFor(whyNotImprove(step, ware, order.aspect));
      return { what: ASPECT_NAMES[order.aspect], values: { aspect: order.aspect } };
    }),

  /** The second gun comes from the stash. */
  combine: (step: Step, order: Order & { stashed: number }) =>
    place(step, order, (ware, member) => {
      const second = gangOf(step, member.gang).stash[order.stashed];
      insist(second, 'That is no longer in the stash.');
      refuseFor(whyNotCombine(step, ware, second));
      return { what: 'a second barrel', values: { second: second.name.toLowerCase() } };
    }),
};

/** An effect on the weapon in hand. It is dropped if that has been put away while a roll waited for the GM. */
const toWeapon = <Shape extends z.ZodRawShape>(
  shape: Shape,
  act: (
    step: Step,
    scope: Scope,
    ware: Ware,
    refit: (ware: Ware, news?: string) => void,
    given: z.output<z.ZodObject<Shape>>,
  ) => void,
) =>
  toMember(shape, (step, scope, member, given) => {
    const weapons = weaponsOn(member.sheet);
    const slot = Number(scope.values?.slot);
    if (!weapons[slot] || weapons[slot].name.toLowerCase() !== scope.values?.weapon) return;
    function refit(ware: Ware, news?: string) {
      member.sheet = withWeapons(member.sheet, weapons.with(slot, ware));
      if (news) tell(step, scope, news);
    }
    act(step, scope, weapons[slot], refit, given);
  });

const laddersIn = ({ values }: Scope) => (values?.barrel === 'second' ? SECOND_BARREL_STEPS : undefined);

function tradeOff(step: Step, scope: Scope, ware: Ware, work: Aspect | 'combine') {
  const open = tradeOffsFor(step, ware, work, laddersIn(scope));
  if (open.length)
    rollOn(step, scope, 'town-trade-off', { without: ASPECTS.filter((aspect) => !open.includes(aspect)) });
  else tell(step, scope, 'It makes no difference that anyone can find.');
}

export const SMITHY_EFFECTS = {
  goodJob: toWeapon({}, (step, scope, ware, refit) => {
    const { aspect: asked, second } = scope.values ?? {};
    const aspect = ASPECTS.find((each) => each === asked);
    const better = aspect && stepped(step, ware, aspect, 'up');
    if (better) {
      refit(better.ware, better.summary);
      return tradeOff(step, scope, better.ware, aspect);
    }
    const gang = gangOf(step, scope.gang);
    const stashed = gang.stash.findIndex(
      (each) => each.name.toLowerCase() === second && !whyNotCombine(step, ware, each),
    );
    if (stashed < 0) return;
    refit(
      combined(step, ware, unstow(gang, stashed).name),
      `The ${second} is now its second barrel, and fires once in a battle.`,
    );
    rollOn(step, scope, 'town-combining');
  }),

  strain: toWeapon({ barrel: z.enum(['first', 'second']) }, (step, scope, ware, _, { barrel }) =>
    tradeOff(step, { ...scope, values: { ...scope.values, barrel } }, ware, 'combine'),
  ),

  worsen: toWeapon({ aspect: z.enum(ASPECTS) }, (step, scope, ware, refit, { aspect }) => {
    const worse = stepped(step, ware, aspect, 'down', laddersIn(scope));
    if (worse) refit(worse.ware, worse.summary);
  }),

  refund: effect({}, (step, scope) => {
    const fee = Number(scope.values?.fee ?? 0);
    pay(step, null, accountOf(scope), fee, 'The weaponsmith’s refund');
    tell(step, scope, `He gives back ${thrones(fee)}.`);
  }),

  bodged: toWeapon({}, (_, __, ware, refit) =>
    refit({ ...ware, with: [...ware.with, SUSPECT_WORK.name] }, `It is no better. ${SUSPECT_WORK.summary}`),
  ),

  /** The suspect work turns out to be this fault, or none. */
  bodge: toWeapon({ fault: z.string().optional() }, (step, _, ware, refit, { fault }) => {
    if (!hasJob(ware, SUSPECT_WORK)) return;
    const sound = withoutJob(ware, SUSPECT_WORK);
    const job = BODGES.find(({ name }) => name === fault);
    const faulty = job && withJob(step, sound, job);
    if (faulty) refit(faulty, `${job.summary} The smith will put it right for nothing, next time.`);
    else refit(sound, job && 'On this weapon, it does no harm.');
  }),
};
