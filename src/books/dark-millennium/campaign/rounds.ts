// Counted ammunition between battles. A gang keeps one count for each kind of gun: what it has over full magazines, or under.

import type { Showing } from '../../../campaign/fights/report';
import { tell, thrones } from '../../../campaign/journal';
import { canPay, pay } from '../../../campaign/ledger';
import { itemOf, kitOf, weaponsOn } from '../../../campaign/members/kit';
import { rosterOf } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import type { Gang } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { addTally, type Game, gangOf, insist, type Step } from '../../../campaign/step';
import { priceFor } from '../../../campaign/trade/market';
import { type Deal, shopper } from '../../../campaign/trade/shopping';
import type { Fighter } from '../../../content/gang';
import { groupedBy } from '../../../content/groupedBy';
import type { Weapon } from '../../../content/items';
import { counted } from '../../../content/words';
import { sum } from '../../../rules/dice';
import { clipOf } from '../combat/ammunition';
import { COMMON, CREDITS_A_THRONE, inThrones, MAGAZINES, RARE } from './prices';
import { enquire, type Good, payTrader, quoteFor, steadyMarkUp, takeQuote } from './trader';

/** One in the gun, and a spare. */
const CARRIED = 2;
/** For a gun that the book does not list: the share of its price that a magazine costs. */
const UNLISTED_SHARE = 1 / 10;

export interface Magazine extends Good {
  gun: Weapon;
  rounds: number;
}

export const areRoundsCounted = ({ rules }: Game) => rules.inForce.includes('counted-rounds');

function magazineFor(game: Game, name: string): Magazine | undefined {
  const gun = itemOf(game, name);
  const rounds = 'hands' in gun && clipOf(gun);
  if (!rounds) return;
  const listing = MAGAZINES.get(gun.id) ?? {
    credits: Math.ceil(UNLISTED_SHARE * CREDITS_A_THRONE * gun.cost),
    need: gun.availability === 'rare' ? RARE : COMMON,
  };
  return { id: `${gun.id} magazine`, name: `${gun.name} magazine`, gun, rounds, ...listing };
}

const gunsOf = (game: Game, gang: string) =>
  rosterOf(game, gang).flatMap(({ sheet }) => weaponsOn(sheet).map(({ name }) => itemOf(game, name).id));

/** For the guns that the gang carries. */
export const magazinesOf = (game: Game, gang: Gang) =>
  areRoundsCounted(game) ? [...new Set(gunsOf(game, gang.id))].flatMap((id) => magazineFor(game, id) ?? []) : [];

export const roundsOver = ({ tallies }: Gang, gun: string) => tallies[`rounds ${gun}`] ?? 0;

const addRounds = (gang: Gang, gun: string, rounds: number) => addTally(gang, `rounds ${gun}`, rounds);

/** A shortage is shared among all the magazines, and each keeps a last round. */
export function loadOf(game: Game, gang: Gang, gun: string, full: number) {
  const short = -roundsOver(gang, gun);
  if (short <= 0) return full;
  const magazines = CARRIED * gunsOf(game, gang.id).filter((id) => id === gun).length;
  return Math.max(1, full - Math.ceil(short / magazines));
}

export function loaded(game: Game, member: Member, fighter: Fighter): Fighter {
  const gang = gangOf(game, member.gang);
  const weapons = fighter.weapons.map((gun) =>
    gun.clip ? { ...gun, clip: loadOf(game, gang, gun.id, gun.clip) } : gun,
  );
  return { ...fighter, weapons };
}

/** Common rounds need no asking for. */
export const magazinePrice = (game: Game, gang: Gang, magazine: Magazine) =>
  magazine.need === COMMON
    ? priceFor(gang, inThrones(magazine.credits) + steadyMarkUp(game, gang, magazine))
    : quoteFor(gang, magazine);

/** The families of gun whose packs each of these recharges. */
const CHARGERS: Record<string, Weapon['family'][] | undefined> = {
  'auto-repairer': ['las'],
  'isotropic-fuel-rod': ['las', 'plasma', 'melta'],
};

const chargerFor = (game: Game, gang: Gang, { family }: Weapon) =>
  [...gang.stash, ...rosterOf(game, gang.id).flatMap(({ sheet }) => kitOf(sheet))]
    .map(({ name }) => itemOf(game, name))
    .find(({ id }) => CHARGERS[id]?.includes(family));

export function countRounds(step: Step, scope: Scope, { fired = [] }: Showing) {
  const gang = gangOf(step, scope.gang);
  for (const [gun, shots] of groupedBy(fired, ({ id }) => id)) {
    // A gun that was lent for a race, or a creature's, has none to buy.
    const magazine = gunsOf(step, gang.id).includes(gun) && magazineFor(step, gun);
    if (!magazine) continue;
    const charger = chargerFor(step, gang, magazine.gun);
    if (charger) {
      tell(step, scope, `The ${charger.name.toLowerCase()} recharges the ${magazine.gun.name.toLowerCase()} packs.`);
      continue;
    }
    const rounds = sum(shots.map((shot) => shot.rounds));
    addRounds(gang, gun, -rounds);
    const wanted = Math.ceil(-roundsOver(gang, gun) / magazine.rounds);
    const price = wanted > 0 && gang.restocks && magazinePrice(step, gang, magazine);
    if (price && canPay(step, gang.id, wanted * price)) {
      pay(step, gang.id, null, wanted * price, `Bought ${magazine.name}`);
      addRounds(gang, gun, wanted * magazine.rounds);
      tell(step, scope, `Restocked for ${thrones(wanted * price)}: ${counted(wanted, magazine.name.toLowerCase())}.`);
    } else if (wanted > 0)
      tell(
        step,
        scope,
        `The gang is ${counted(-roundsOver(gang, gun), `${magazine.gun.name.toLowerCase()} round`)} short.`,
        { tone: 'bad' },
      );
  }
}

function wantedMagazine(game: Game, gun: string) {
  const magazine = areRoundsCounted(game) && magazineFor(game, gun);
  insist(magazine, 'That gun’s rounds are not counted.');
  return magazine;
}

export const ROUND_COMMANDS = {
  askForRounds(step: Step, command: Deal & { gun: string; searches?: boolean }) {
    const magazine = wantedMagazine(step, command.gun);
    insist(magazine.need > COMMON, 'Those are always to be had.');
    enquire(step, command, magazine, Boolean(command.searches));
  },

  buyRounds(step: Step, command: Deal & { gun: string }) {
    const { gang } = shopper(step, command);
    const magazine = wantedMagazine(step, command.gun);
    payTrader(step, command, magazine.name, magazinePrice(step, gang, magazine) ?? takeQuote(gang, magazine, false));
    addRounds(gang, magazine.gun.id, magazine.rounds);
  },
};
