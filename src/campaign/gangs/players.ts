// Players join and leave a gang, and each keeps a purse beside its bank.

import { within } from '../../content/inputError';
import { nameKey } from '../../content/names';
import { nameSchema, parse } from '../../content/parse';
import { tell, thrones } from '../journal';
import { balanceOf, pay, spend } from '../ledger';
import { leave } from '../members/harm';
import { hasHands, isAlive, isFighting } from '../members/queries';
import { MOST_OWNED } from '../members/recruits';
import { gangOf, insist, newId, playerOf, type Step } from '../step';
import { playersOf } from './leadership';
import type { Share } from './shares';
import { bringShare } from './shares';
import { resent } from './standing';

export function addPlayer(step: Step, gang: string, wanted: string) {
  const { players } = step.campaign;
  const name = within('The player’s name', () => parse(nameSchema, wanted));
  const isTaken = players.some((other) => !other.left && nameKey(other.name) === nameKey(name));
  insist(!isTaken, `There is already a player called ${name}.`);
  const player = { id: newId(step, 'p'), name, gang, vote: null, left: false };
  players.push(player);
  return player;
}

/** The gift that takes 1 off a grudge. */
export const GOODWILL = 50;

export const PLAYER_COMMANDS = {
  /** With `player`, it is one who has lost fighters and starts afresh. */
  join(step: Step, command: { gang: string; share: Share; pooled?: boolean; player?: string }) {
    const gang = gangOf(step, command.gang);
    insist(!gang.fallen, `The ${gang.name} are finished.`);
    const player = command.player ? playerOf(step, command.player) : addPlayer(step, gang.id, command.share.name);
    const owned = step.campaign.members.filter(
      (member) => member.owner === player.id && isAlive(member) && hasHands(step, member),
    );
    const isVeteran = command.share.purse !== undefined;
    insist(
      isVeteran || owned.length + command.share.fighters.length <= MOST_OWNED,
      `A player has 1 to ${MOST_OWNED} fighters.`,
    );
    const purse = within(player.name, () => bringShare(step, gang.id, command.share, player.id, command.pooled));
    Object.assign(player, { gang: gang.id, left: false });
    pay(step, null, player.id, purse, 'Pocket change');
    tell(step, { gang: gang.id }, `${player.name} joins the game with the ${gang.name}.`, { ruling: true });
  },

  /** With `stay`, its fighters and purse become the gang's. */
  leave(step: Step, { player: id, stay }: { player: string; stay: boolean }) {
    const player = playerOf(step, id);
    const owned = step.campaign.members.filter((member) => member.owner === id && isAlive(member));
    insist(!player.left, `${player.name} has already left.`);
    insist(stay || !owned.some((member) => isFighting(step, member)), 'A fight has yet to be settled.');
    player.left = true;
    for (const member of owned) {
      member.owner = null;
      if (!stay) leave(member, 'gone');
    }
    pay(step, id, stay ? player.gang : null, balanceOf(step, id), `${player.name} left`);
    const fate = stay ? 'Their fighters stay with the gang.' : 'Their fighters go too.';
    tell(step, { gang: player.gang }, `${player.name} leaves the game. ${fate}`, { ruling: true });
    if (!playersOf(step, player.gang).length) gangOf(step, player.gang).computer = true;
  },

  /** Between any two banks or purses. A gift to a rival eases its grudge by one for each 50. */
  transfer(step: Step, { from, to, amount }: { from: string; to: string; amount: number }) {
    const { gangs, players } = step.campaign;
    const [giver, taker] = [from, to].map((id) => [...gangs, ...players].find((each) => each.id === id));
    insist(giver && taker && from !== to, 'Thrones go from one bank or purse to another.');
    insist(Number.isInteger(amount) && amount > 0, 'The amount must be a whole number above 0.');
    const [own, other] = [giver, taker].map((each) => gangOf(step, 'gang' in each ? each.gang : each.id));
    insist(!own.computer || from !== own.id, `Only the leader of the ${own.name} can open its bank.`);
    spend(step, from, amount, `From ${giver.name} to ${taker.name}`, to);
    resent(other, own.id, -Math.floor(amount / GOODWILL));
    tell(step, { gang: own.id }, `${thrones(amount)} from ${giver.name} to ${taker.name}.`, {
      seenBy: [own.id, other.id],
    });
  },
};
