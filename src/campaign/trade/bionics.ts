// Valorum's workshop.
import { z } from '../../content/zod';
import { run, toMember } from '../effects/run';
import { tell, thrones } from '../journal';
import { spend } from '../ledger';
import { type Item, isBionic, itemOf, itemsOf, kitOf, unstow, whyNotCarry, withWare } from '../members/kit';
import { hasHands, whyIdle } from '../members/queries';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { type Game, memberOf, refuseFor, rollFor, type Step } from '../step';
import { listPriceOf, priceFor } from './market';
import { inGelttown } from './shopping';

const CURES: Record<string, RegExp> = {
  'bionic-eye': /-eye-blinded$/,
  'bionic-leg': /-leg-(smashed|destroyed)$/,
  'bionic-arm': /-arm-(smashed|destroyed)$/,
  'bionic-hand': /-hand-injured$/,
  'bionic-finger': /-hand-injured$/,
  'misc-bionic-implant': /^(chest-wound|head-wound|deafened|shell-shock|old-battle-wound|horrible-scars|mutation-)/,
};
/** These only mend. So does an arm that replaces an injured one. */
const MENDERS = ['bionic-finger', 'misc-bionic-implant'];

export const bionicsOf = (game: Pick<Game, 'rules'>) =>
  itemsOf(game).filter((item) => isBionic(item) || item.availability === 'workshop');

/** The member's injuries that a bionic could mend. */
export const curedBy = ({ id }: Item, { scars }: Member) => [...new Set(scars.filter((scar) => CURES[id]?.test(scar)))];

const voucherIn = (game: Game, { stash }: Gang) =>
  stash.findIndex(({ name }) => itemOf(game, name).id === 'cheap-bionics');

/** A rolled price is given as its average. */
export const bionicPriceOf = (game: Game, gang: Gang, list: number) =>
  priceFor(gang, voucherIn(game, gang) < 0 ? list : Math.ceil(list / 2));

export function whyNotImplant(game: Game, member: Member, item: Item, cures: string | undefined) {
  const { sheet } = member;
  if (!bionicsOf(game).includes(item)) return `Valorum does not fit ${item.name}.`;
  if (!hasHands(game, member)) return `${sheet.name} cannot take a bionic.`;
  if (cures && !curedBy(item, member).includes(cures)) return `${item.name} does not mend that.`;
  if (!cures && MENDERS.includes(item.id)) return `${sheet.name} has no injury that it would mend.`;
  if (!cures && kitOf(sheet).some((ware) => itemOf(game, ware.name) === item)) return `${sheet.name} already has one.`;
  return whyIdle(game, member) ?? whyNotCarry(game, sheet, withWare(game, sheet, { name: item.name, with: [] }));
}

export function fitBionic(step: Step, command: { member: string; item: string; cures?: string; purse?: string }) {
  const member = memberOf(step, command.member);
  const { name } = member.sheet;
  const { gang, account, scope } = inGelttown(step, { gang: member.gang, purse: command.purse });
  const item = itemOf(step, command.item);
  const cures = command.cures ?? curedBy(item, member)[0];
  refuseFor(whyNotImplant(step, member, item, cures));
  const price = bionicPriceOf(step, gang, item.price ? rollFor(step, item.price) : listPriceOf(step, item));
  spend(step, account, price, `${item.name} for ${name}`);
  if (voucherIn(step, gang) >= 0) unstow(gang, voucherIn(step, gang));
  const own = { ...scope, member: member.id };
  tell(step, own, `Bought for ${name}: ${item.name}, ${thrones(price)}.`);
  run(step, own, [{ do: 'surgery', item: item.id, cures }]);
}

const operation = { item: z.string(), cures: z.string().optional() };

export const BIONIC_EFFECTS = {
  /** A book may put its own risks between this and `implant`. */
  surgery: toMember(operation, (step, scope, _, given) => run(step, scope, [{ ...given, do: 'implant' }])),

  implant: toMember(operation, (step, scope, member, given) => {
    const item = itemOf(step, given.item);
    const place = member.scars.indexOf(given.cures ?? '');
    const scar = member.scars[place];
    const isArm = scar && item.id === 'bionic-arm';
    const hasOne = kitOf(member.sheet).some(({ name }) => itemOf(step, name) === item);
    if (scar) member.scars = member.scars.toSpliced(place, 1, ...(isArm ? [scar.replace(/\w+$/, 'bionic')] : []));
    if (!isArm && !hasOne && !MENDERS.includes(item.id))
      member.sheet = withWare(step, member.sheet, { name: item.name, with: [] });
    const mended = scar ? ` That mends: ${step.rules.market.traits[scar].name}.` : '';
    tell(step, scope, `${member.sheet.name} wakes with a new ${item.name.toLowerCase()}.${mended}`, { tone: 'good' });
  }),
};
