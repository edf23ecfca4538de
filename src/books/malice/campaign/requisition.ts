// Asking the patron's quartermaster for kit: by a roll against influence, or by right of rank.

import { tell } from '../../../campaign/journal';
import { type Item, itemOf, stow, wareName } from '../../../campaign/members/kit';
import type { Gang } from '../../../campaign/state/gang';
import { addTally, type Game, insist, refuseFor, rollFor, type Step, setTally } from '../../../campaign/step';
import { type Deal, inGelttown } from '../../../campaign/trade/shopping';
import { fitsOn } from '../../../gang/fittings';
import { isIssued, RARITY, rarityName, rarityToGet } from './availability';
import { influenceOf } from './influence';
import { expose } from './subtlety';

/** Best first, each with what it adds to the target. */
const QUALITIES = [
  { name: 'Best', craft: 'best-quality', modifier: -30 },
  { name: 'Good', craft: 'good-quality', modifier: -20 },
  { name: 'Ordinary', craft: undefined, modifier: 0 },
  { name: 'Poor', craft: 'poor-quality', modifier: 10 },
];

/** The least influence for each privilege. */
export const PRIVILEGES = [
  [70, RARITY['very-rare']],
  [60, RARITY.rare],
  [50, RARITY.scarce],
  [40, RARITY.average],
];

export const triesOf = (game: Game, gang: Gang) => 2 * Math.floor(influenceOf(game, gang) / 10);
export const triesLeft = (game: Game, gang: Gang) =>
  Math.max(0, triesOf(game, gang) - (gang.tallies.requisitions ?? 0));

export const targetFor = (game: Game, gang: Gang, item: Item) =>
  influenceOf(game, gang) + 10 * (RARITY.average - rarityToGet(game, item));

/** A point for each rung past Average. */
export const exposureFor = (game: Game, item: Item) => Math.max(0, rarityToGet(game, item) - RARITY.average);

/** What a D100 may bring: each quality that the item comes in, with the most that gives it and its chance. */
export function outcomesOf(game: Game, gang: Gang, item: Item) {
  const target = targetFor(game, gang, item);
  const comesIn = (craft: string) =>
    'hands' in item && game.rules.market.gear.some((gear) => gear.id === craft && fitsOn(item, gear));
  return QUALITIES.filter(({ craft }) => !craft || comesIn(craft))
    .map(({ modifier, ...quality }) => ({ ...quality, most: Math.max(0, Math.min(100, target + modifier)) }))
    .map((quality, place, all) => ({ ...quality, chance: (quality.most - (all[place - 1]?.most ?? 0)) / 100 }))
    .filter(({ chance }) => chance > 0);
}

export const privilegeOf = (game: Game, gang: Gang) =>
  PRIVILEGES.find(([least]) => influenceOf(game, gang) >= least)?.[1];

export function whyNoPrivilege(game: Game, gang: Gang, item: Item) {
  const rarity = rarityToGet(game, item);
  if (rarity > (privilegeOf(game, gang) ?? -1)) return `The gang’s rank does not cover what is ${rarityName(rarity)}.`;
  if (gang.tallies[`issued ${item.id}`]) return 'Rank has already had one of those.';
  if (gang.tallies.privileges) return 'Rank is good for one item a week.';
}

export function issuedItem(game: Game, name: string) {
  const item = itemOf(game, name);
  insist(isIssued(item), `The quartermaster never has ${item.name}.`);
  return item;
}

export const REQUISITION_COMMANDS = {
  requisition(step: Step, command: Deal & { item: string }) {
    const { gang, scope } = inGelttown(step, command);
    const item = issuedItem(step, command.item);
    const outcomes = outcomesOf(step, gang, item);
    insist(outcomes.length, 'The gang has too little influence to ask for that.');
    insist(triesLeft(step, gang), 'The quartermaster has heard enough for this week.');
    addTally(gang, 'requisitions');
    const total = rollFor(step, 'D100');
    const outcome = outcomes.find(({ most }) => total <= most);
    const roll = { label: `Requisition: ${outcomes.at(-1)?.most} or less`, die: 'D100', total };
    if (!outcome) return tell(step, scope, `${item.name}: the request comes back stamped “No”.`, { roll });
    const ware = { name: item.name, with: outcome.craft ? [itemOf(step, outcome.craft).name] : [] };
    stow(gang, [ware]);
    tell(step, scope, `Requisitioned for the stash: ${wareName(step, ware)}.`, { roll, tone: 'good' });
    if (exposureFor(step, item)) expose(step, scope, exposureFor(step, item), 'It leaves a trail of paper.');
  },

  pullRank(step: Step, command: Deal & { item: string }) {
    const { gang, scope } = inGelttown(step, command);
    const item = issuedItem(step, command.item);
    refuseFor(whyNoPrivilege(step, gang, item));
    setTally(gang, `issued ${item.id}`, 1);
    setTally(gang, 'privileges', 1);
    stow(gang, [{ name: item.name, with: [] }]);
    tell(step, scope, `Issued by right of rank, for the stash: ${item.name}.`, { tone: 'good' });
  },
};
