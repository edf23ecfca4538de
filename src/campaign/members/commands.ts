import { type FighterFile, fighterFileSchema } from '../../content/gang';
import { nameKey } from '../../content/names';
import { parse } from '../../content/parse';
import { tell, thrones } from '../journal';
import { pay } from '../ledger';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step } from '../step';
import { whyNotShop } from '../trade/market';
import { leave } from './harm';
import { stow, strip } from './kit';
import { gangersOf, hasHands, isNameTaken, whyIdle, worthOf } from './queries';
import { hire } from './recruits';

/** A beast or a vehicle fetches half its price if Gelttown's shops are open. */
export const partingPriceOf = (game: Game, member: Member) =>
  hasHands(game, member) || whyNotShop(game, gangOf(game, member.gang)) ? 0 : Math.floor(worthOf(game, member) / 2);

export const MEMBER_COMMANDS = {
  hire,

  /** A ganger leaves its kit. */
  dismiss(step: Step, command: { member: string }) {
    const member = memberOf(step, command.member);
    const gang = gangOf(step, member.gang);
    const { name } = member.sheet;
    refuseFor(whyIdle(step, member));
    insist(
      gangersOf(step, gang.id).some((other) => other !== member),
      `${name} is the last of the gang.`,
    );
    const price = partingPriceOf(step, member);
    stow(gang, strip(step, member));
    leave(member, 'gone');
    pay(step, null, gang.id, price, `Sold ${name}`);
    tell(
      step,
      { gang: gang.id, member: member.id },
      price ? `${name} is sold for ${thrones(price)}.` : `${name} is let go.`,
    );
  },

  describe(
    step: Step,
    { member: id, ...given }: { member: string } & Partial<Pick<FighterFile, 'name' | 'look' | 'bio'>>,
  ) {
    const member = memberOf(step, id);
    const { name, look, bio } = parse(fighterFileSchema, { ...member.sheet, ...given });
    if (name !== member.sheet.name) refuseFor(whyIdle(step, member));
    const isSame = nameKey(name) === nameKey(member.sheet.name);
    insist(isSame || !isNameTaken(step, member.gang, name), `The gang has already had a ${name}.`);
    member.sheet = { ...member.sheet, name, look, bio };
  },
};
