import { expect, test } from 'vitest';
import { fighterFileSchema } from '../../../src/content/gang';
import { fighterCost } from '../../../src/gang/cost';
import { equip } from '../../../src/gang/equip';
import { fitsOn } from '../../../src/gang/fittings';
import { fighterOfProfile } from '../../../src/gang/profiles';
import { fighterOf, readSheets } from '../../../src/gang/sheets/readSheets';
import { writeSheets } from '../../../src/gang/sheets/writeSheet';
import { forGangers } from '../../../src/gang/stable/creatures';
import { BATTLE_BOOKS, bookOf, loadBooks } from '../../../src/ruleset/books/library';
import { marketOf } from '../../../src/ruleset/books/market';
import { STATS } from '../support/fighters';

const ids = BATTLE_BOOKS.map(({ id }) => id);
await loadBooks(ids);
const market = marketOf(ids);
const stock = forGangers(market);
const POST = 50;

/** A fighter for each thing that a book has. */
function samplesOf(id) {
  const own = (items) => items.filter(({ book }) => book === id);
  const holder = (item, sheet) => fighterFileSchema.parse({ name: `Has ${item.id}`, stats: STATS, ...sheet });
  const carrying = (item) => {
    const host = stock.weapons.find((weapon) => fitsOn(weapon, item));
    return holder(item, host ? { weapons: [{ name: host.name, with: [item.name] }] } : { gear: [item.name] });
  };
  const { profileGroups, gangs } = bookOf(id);
  return [
    ...own(stock.weapons).map((item) => holder(item, { weapons: [item.name] })),
    ...own(stock.armour).map((item) => holder(item, { armour: item.name })),
    ...own([...stock.gear, ...stock.ammo]).map(carrying),
    ...own(stock.skills).map((item) => holder(item, { skills: [item.name] })),
    ...market.profiles
      .filter(({ group }) => profileGroups().some((entry) => entry.id === group))
      .map((profile) => fighterOfProfile(profile)),
    ...gangs().flatMap(({ value }) => value.fighters),
  ];
}

const gistOf = (file) =>
  JSON.stringify([file.profile, equip(market, file), fighterCost(market, file).total], (key, value) =>
    key === 'scores' ? Object.entries(value).sort() : value,
  );

test.each(ids)('everything in %s comes back from a forum sheet with the same kit and price', (id) => {
  const files = samplesOf(id);
  const changed = [];
  for (let start = 0; start < files.length; start += POST) {
    const posted = files.slice(start, start + POST);
    const { readings } = readSheets(market, writeSheets(market, posted));
    expect(readings).toHaveLength(posted.length);
    for (const [place, reading] of readings.entries())
      if (reading.doubts.length || gistOf(fighterOf(reading)) !== gistOf(posted[place]))
        changed.push([posted[place].name, reading.doubts.map(({ message }) => message)]);
  }
  expect(changed).toEqual([]);
});
