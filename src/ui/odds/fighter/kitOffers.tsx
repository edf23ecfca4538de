// What can be added to a fighter. It is a what-if, so nothing is barred by price, rarity or rank.
import type { FighterFile } from '../../../content/gang';
import { groupedBy } from '../../../content/groupedBy';
import type { Weapon } from '../../../content/items';
import { skillsOf } from '../../../gang/advances';
import { learntName, withLevels } from '../../../gang/levels';
import { marketOf } from '../../../ruleset/books/market';
import { shopOf } from '../../gangs/bench/aisles';
import { type Ware, withWare } from '../../gangs/model/holdings';
import { effectUnder, wareTextUnder } from '../../gangs/model/underBooks';
import { WarePicture } from '../../gangs/parts/WareIcon';
import type { Duellist, Matchup } from '../model/matchup';
import type { Offer } from './Picker';

export function kitOffers(
  { fighter, livery }: Duellist,
  books: Matchup['books'],
  apply: (fighter: FighterFile) => void,
) {
  const market = marketOf(books);
  const { aisles, weaponAisles, stock, fittingsFor } = shopOf(market);
  const shelf = (name: string, wares: readonly Ware[] = aisles[name], slot?: number) => ({
    name,
    picks: wares.map((item) => ({
      name: item.name,
      text: wareTextUnder(fighter, item, books),
      picture: <WarePicture item={item} livery={livery} />,
      take: () => apply(withWare(fighter, item, slot)),
    })),
  });
  const unknown = stock.skills.filter((skill) => skill.levelled || !skillsOf(market, fighter).includes(skill));
  return {
    weapon: (): Offer => ({ title: 'Add a weapon', shelves: Object.keys(weaponAisles).map((name) => shelf(name)) }),
    fitting: (weapon: Weapon, slot: number): Offer => ({
      title: `Ammo and fittings for ${weapon.name}`,
      shelves: [shelf(weapon.name, fittingsFor(weapon), slot)],
    }),
    gear: (): Offer => ({
      title: 'Add armour or gear',
      shelves: ['Armour', 'Gear', 'Bionics'].map((name) => shelf(name)),
    }),
    skill: (): Offer => ({
      title: 'Add a skill',
      shelves: Array.from(
        groupedBy(unknown, ({ table }) => table ?? 'Other'),
        ([name, skills]) => ({
          name,
          picks: skills
            .flatMap((skill) =>
              [undefined, ...(skill.specialities ?? [])].map((speciality) => ({ skill, speciality, level: 1 })),
            )
            .map((learnt) => ({
              name: learntName(learnt),
              text: effectUnder(learnt.skill, books),
              take: () => apply({ ...fighter, skills: withLevels(market, fighter, learnt) }),
            })),
        }),
      ),
    }),
  };
}
