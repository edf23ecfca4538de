import './compare.css';
import { useMemo } from 'preact/hooks';
import type { Cover } from '../../../board/tiles';
import type { FighterFile } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import { fitsOn } from '../../../gang/fittings';
import type { Market } from '../../../gang/profiles';
import { bestModes, ranked, trialsOf } from '../../../present/compareWeapons';
import { whyNotFight } from '../../../present/whatIf';
import { COVER_WORDS } from '../../../present/wording';
import { battleBooksIn, kitUnder } from '../../../ruleset/books/inForce';
import { builtInWardrobes } from '../../../ruleset/wardrobes';
import { Choices } from '../../common/controls/Choices';
import { Switch } from '../../common/controls/Switch';
import { type Duel, useFighter } from '../builder/context';
import { ProfileOptions } from '../builder/hiring/ProfileOptions';
import { fighterOf } from '../model/appraisal';
import { holdingsOf, withWare } from '../model/holdings';
import { recruit } from '../model/recruits';
import { Likeness } from '../parts/Likeness';
import { StatLine } from '../parts/StatLine';
import { shopOf } from './aisles';
import { OddsRow, type Row } from './OddsRow';
import { useShowings } from './useShowings';

const CARRIED = 'Carried';
const RANGES = [
  { value: 'short', name: 'Short' },
  { value: 'long', name: 'Long' },
  { value: 'melee', name: 'Melee' },
] as const;
const MODES = [
  { value: 'best', name: 'Best mode', hint: 'Each weapon in the fire mode most likely to take the target down.' },
  { value: 'single', name: 'Single', hint: 'One shot each.' },
  { value: 'every', name: 'Every mode', hint: 'A row for each fire mode.' },
] as const;

/** The fighter with that weapon alone. A launcher comes with every common supply. */
function armedWith(market: Market, fighter: FighterFile, weapon: Weapon) {
  const worn = holdingsOf(fighter).loose.filter((name) =>
    market.gear.some((item) => item.name === name && !item.fits.length),
  );
  const supplies = market.weapons.filter((item) => item.availability === 'common' && fitsOn(weapon, item));
  return [weapon, ...supplies].reduce<FighterFile>((file, item) => withWare(file, item), {
    ...fighter,
    weapons: [],
    gear: worn,
  });
}

const carriedFirst = (a: Row, b: Row) => Number(Boolean(a.ware)) - Number(Boolean(b.ware));

function useTarget() {
  const { view, gang, livery, market } = useFighter();
  const { target, armour } = view.duel.value;
  const comrade = gang.fighters[Number(target)] as FighterFile | undefined;
  return useMemo(() => {
    const profile = market.profiles.find(({ id }) => id === target) ?? findNamed(market.profiles, 'profile', 'ganger');
    const own = comrade ?? recruit(gang, { seed: profile.id, place: 0 }, profile);
    const wardrobe = builtInWardrobes().find(({ id }) => id === profile.group) ?? builtInWardrobes()[0];
    return {
      id: comrade ? target : profile.id,
      file: armour ? { ...own, armour, save: undefined } : own,
      livery: comrade ? livery : wardrobe.value.livery,
    };
  }, [target, armour, comrade, livery, market]);
}

export function CompareTab() {
  const { view, gang, fighter, market } = useFighter();
  const { stock, weaponAisles } = shopOf(market);
  const terms = useMemo(
    () => ({ ...view.duel.value, books: battleBooksIn(gang.books) }),
    [view.duel.value, gang.books],
  );
  const kitOf = (file: FighterFile) => kitUnder(fighterOf(file), gang.books);
  const duel = view.duel.value;
  const { range, cover, moved, modes } = duel;
  const set = (change: Partial<Duel>) => {
    view.duel.value = { ...duel, ...change };
  };
  const target = useTarget();
  const melee = range === 'melee';
  const aisles = Object.keys(weaponAisles).filter((name) => name === 'Pistols' || (name === 'Melee') === melee);
  const aisle = aisles.includes(duel.aisle) || duel.aisle === CARRIED ? duel.aisle : aisles[melee ? 0 : 1];

  const refusal = melee && whyNotFight(fighterOf(fighter), fighterOf(target.file));
  const trials = useMemo(() => {
    if (refusal) return [];
    const shelf = (weaponAisles[aisle] ?? []).filter(({ availability }) => availability !== 'npc');
    return [undefined, ...shelf].flatMap((ware) =>
      trialsOf(kitOf(ware ? armedWith(market, fighter, ware) : fighter), terms)
        .filter(({ shot }) => modes !== 'single' || !shot || shot.mode === 'single')
        .filter(({ weapons }) => !ware || weapons.some(({ id }) => id === ware.id))
        .map((trial) => ({ ...trial, ware })),
    );
  }, [fighter, target, terms]);
  const { rows: results, busy, fault } = useShowings(trials, kitOf(target.file), terms);
  const rows = (modes === 'every' ? ranked : bestModes)(results).sort(carriedFirst);

  return (
    <>
      <div class="quarry">
        <Likeness of={target.file} livery={target.livery} />
        <label>
          <small>Against</small>
          <select value={target.id} onChange={(event) => set({ target: event.currentTarget.value })}>
            <ProfileOptions of={market.profiles} />
            <optgroup label={gang.name}>
              {gang.fighters.map(({ name }, place) => (
                <option key={place} value={place}>
                  {name}
                </option>
              ))}
            </optgroup>
          </select>
        </label>
        <label>
          <small>Wearing</small>
          <select value={duel.armour} onChange={(event) => set({ armour: event.currentTarget.value })}>
            <option value="">Its own</option>
            {stock.armour.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <StatLine kit={kitOf(target.file)} />
      </div>
      <div class="chips duel-terms">
        <Choices label="Range" options={RANGES} value={range} onChange={(value) => set({ range: value })} />
        {!melee && (
          <>
            <Choices
              label="Cover"
              options={COVER_WORDS.map((name, value) => ({ value: value as Cover, name }))}
              value={cover}
              onChange={(value) => set({ cover: value })}
            />
            <Choices label="Fire mode" options={MODES} value={modes} onChange={(value) => set({ modes: value })} />
          </>
        )}
        <Switch on={moved} onChange={(on) => set({ moved: on })}>
          {melee ? 'Charging' : 'Moved'}
        </Switch>
        <Choices
          label="Weapons to compare"
          options={[CARRIED, ...aisles].map((name) => ({ value: name, name: name === CARRIED ? name : `+ ${name}` }))}
          value={aisle}
          onChange={(value) => set({ aisle: value })}
        />
      </div>
      <div class="scroller" aria-busy={busy}>
        <ul class="showings" aria-label="Odds">
          {rows.map((row, place) => (
            <OddsRow key={`${row.ware?.id ?? place} ${row.name} ${row.shot?.mode}`} row={row} />
          ))}
        </ul>
        {(fault || busy || !rows.length) && (
          <p class="note">
            {fault ||
              refusal ||
              (busy ? 'Working out the odds…' : `${fighter.name} has nothing to fire on these terms.`)}
          </p>
        )}
      </div>
    </>
  );
}
