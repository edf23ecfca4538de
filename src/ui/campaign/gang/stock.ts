// The stash as it is shown, and what kit would do for a fighter.
import { type Item, itemOf, wareName, weaponsOn, withWare } from '../../../campaign/members/kit';
import { fighterOf } from '../../../campaign/members/queries';
import type { Gang, Ware } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import { isHandWeapon } from '../../../content/arms';
import { fighterFileSchema, type Kit } from '../../../content/gang';
import { groupedBy } from '../../../content/groupedBy';
import type { Weapon } from '../../../content/items';
import { STAT_KEYS } from '../../../gang/advances';
import { weaponFrom } from '../../../gang/equip';
import { fitsOn } from '../../../gang/fittings';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import { printedSave } from '../../../gang/printedSave';
import { inCampaign } from '../../../present/qualities';
import { battleBooksIn, kitUnder } from '../../../ruleset/books/inForce';
import { weaponUnder } from '../../gangs/model/appraisal';
import { figuresOf } from '../../gangs/model/effects';
import { wareTextUnder } from '../../gangs/model/underBooks';

/** Has no skill or kit to change what an item does. */
const NOBODY = fighterFileSchema.parse({ name: 'Nobody', stats: PLAIN_FIGHTER.stats });

export const booksOf = ({ campaign }: Game) => battleBooksIn(campaign.books);

export const itemText = (game: Game, item: Item) => inCampaign(wareTextUnder(NOBODY, item, booksOf(game)));

/** With the figures that the campaign's books give it. */
export const figured = (game: Game, weapon: Weapon) => weaponUnder(NOBODY, weapon, booksOf(game));

export const kitShown = (game: Game, member: Member) => kitUnder(fighterOf(game, member), booksOf(game));

/** With what is fitted to it written into its figures. */
export const shownItem = (game: Game, ware: Ware): Item =>
  ware.with.length ? weaponFrom(game.rules.market, ware) : itemOf(game, ware.name);

/** Like wares go together, by name. `place` is where the last of them is in the list. */
export function pilesOf(game: Game, wares: readonly Ware[]) {
  const piles = groupedBy([...wares.entries()], ([, { name, with: fitted, found }]) => `${name} ${fitted} ${!found}`);
  return Array.from(piles, ([key, pile]) => {
    const [place, ware] = pile[pile.length - 1];
    return { key, place, ware, count: pile.length, item: shownItem(game, ware), name: wareName(game, ware) };
  });
}
export type Pile = ReturnType<typeof pilesOf>[number];

export const stashOf = (game: Game, { stash }: Gang) =>
  pilesOf(game, stash).sort((a, b) => a.name.localeCompare(b.name));

export const pileName = ({ name, count }: Pile) => (count > 1 ? `${name} ×${count}` : name);

/** The member's weapons that it goes on. */
export const takersOf = (game: Game, { sheet }: Member, item: Item) =>
  weaponsOn(sheet).flatMap((ware, slot) => {
    const weapon = weaponFrom(game.rules.market, ware);
    return 'fits' in item && fitsOn(weapon, item) ? { slot, weapon } : [];
  });

/** Such as "Str 3 → 4". */
export function figureChanges(before: Weapon, after: Weapon) {
  const old = figuresOf(before);
  return figuresOf(after).flatMap(({ heading, value }, place) =>
    value === old[place].value ? [] : `${heading} ${old[place].value || '–'} → ${value || '–'}`,
  );
}

const saveOf = (kit: Kit) => kit.plating ?? (printedSave(kit) ? `${printedSave(kit)}+` : 'none');

const bodyChanges = (before: Kit, after: Kit) => [
  ...(saveOf(before) === saveOf(after)
    ? []
    : [`${after.plating === undefined ? 'Save' : 'Armour'} ${saveOf(before)} → ${saveOf(after)}`]),
  ...STAT_KEYS.flatMap((key) =>
    before.stats[key] === after.stats[key] ? [] : `${key.toUpperCase()} ${before.stats[key]} → ${after.stats[key]}`,
  ),
];

/** What a ware would change. A weapon is set beside the first of its sort that the member has. */
export function changeText(game: Game, member: Member, ware: Ware, slot?: number) {
  const { market } = game.rules;
  const sheet = withWare(game, member.sheet, ware, slot);
  const [before, after] = [kitShown(game, member), kitShown(game, { ...member, sheet })];
  const changes = bodyChanges(before, after);
  if (slot !== undefined) {
    const [bare, fitted] = [member.sheet, sheet].map(({ weapons }) => figured(game, weaponFrom(market, weapons[slot])));
    changes.push(...figureChanges(bare, fitted));
  }
  const item = shownItem(game, ware);
  if (slot !== undefined || !('hands' in item && isHandWeapon(item))) return changes.join(' · ');
  const held = before.weapons.filter(isHandWeapon);
  const rival =
    held.find(({ kind }) => kind === item.kind) ??
    held.find(({ kind }) => (kind === 'melee') === (item.kind === 'melee'));
  const gaps = rival ? figureChanges(rival, figured(game, item)) : [];
  if (rival && gaps.length) changes.push(`Against the ${rival.name.toLowerCase()}: ${gaps.join(' · ')}`);
  return changes.join(' · ');
}
