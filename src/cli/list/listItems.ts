// The armoury, with the book's figures.
import { ALWAYS_RUNS_OUT, type Ammo, type Armour, type Gear, type Weapon } from '../../content/items';
import { signed } from '../../content/words';
import { qualitiesOf, qualityNames } from '../../present/qualities';
import { WEAPON_COLUMNS } from '../../present/wording';
import { wholeMarket } from '../../ruleset/books/market';
import { RULESET } from '../../ruleset/ruleset';
import { listing, Name } from './listing';

const KEY = '* Some of its figures are ours, since the book gives none; "ruling" in --json says which.';

type Item = Weapon | Ammo | Armour | Gear;

const marked = ({ name, ruling }: { name: string; ruling?: string }) => (ruling ? `${name} *` : name);
const priceOf = (item: Item) => {
  const share = 'costShare' in item && item.costShare && `${100 * item.costShare}% of weapon`;
  return item.price ?? (share ? [item.cost, share].filter(Boolean).join(' + ') : item.cost);
};
const Sold = ({ availability }: Item) => (availability === 'npc' ? 'no' : availability);
const Effect = ({ effect }: { effect: string }) => effect;
const ammoText = ({ ammo }: Partial<Weapon>) => (ammo === ALWAYS_RUNS_OUT ? 'auto' : ammo ? `${ammo}+` : '');
const summaries = (traits: readonly string[]) => traits.map((id) => RULESET.traits[id].summary);
const qualityEffects = (item: Weapon | Armour) =>
  qualitiesOf(item)
    .map(({ name, summary }) => `${name}: ${summary}`)
    .join(' ');

const ADJUSTED = { strength: 'Strength', damage: 'damage', saveMod: 'save modifier', long: 'to hit at long range' };

function adjustments({ adjust }: Ammo | Gear) {
  const changes = Object.entries(adjust).map(
    ([figure, by]) => `${signed(by)} ${ADJUSTED[figure as keyof typeof adjust]}`,
  );
  return changes.length ? [`${changes.join(', ')}.`] : [];
}

function reachText({ template, hits, reach }: Weapon) {
  const area = template?.size ? `${template.shape} ${template.size}` : '';
  return [area, hits !== 1 && `${hits} hits`, reach === 'throw' && 'thrown'].filter(Boolean).join(', ');
}

/** A launcher's figures are those of what it fires, and a web or smoke has none. */
const ownEffect = (column: string) => (weapon: Weapon) => {
  if (weapon.strength !== null) return WEAPON_COLUMNS[column](weapon);
  return weapon.tags.includes('launcher') ? 'varies' : '';
};

export function listWeapons() {
  const table = listing(
    wholeMarket().weapons,
    {
      ...WEAPON_COLUMNS,
      Weapon: marked,
      Cost: priceOf,
      Strength: ownEffect('Strength'),
      Damage: ownEffect('Damage'),
      Ammo: ammoText,
      Sold,
      Area: reachText,
      Qualities: (weapon) => [qualityNames(weapon), ...weapon.loads.map(Name)].filter(Boolean).join(', '),
    },
    KEY,
  );
  const entries = wholeMarket().weapons.map(({ fittings, keeps, ...weapon }, place) => ({
    ...weapon,
    ammo: weapon.ammo === ALWAYS_RUNS_OUT ? 'auto' : weapon.ammo,
    effect: qualityEffects(wholeMarket().weapons[place]),
  }));
  return { ...table, entries };
}

export const listAmmo = () =>
  listing(
    wholeMarket().ammo.map((ammo) => ({
      ...ammo,
      effect: [...adjustments(ammo), ...summaries(ammo.traits)].join(' '),
    })),
    {
      Name,
      Cost: priceOf,
      Sold,
      For: ({ fits }) => fits.join(', '),
      Short: ({ short }) => (typeof short === 'number' ? signed(short) : ''),
      Long: ({ long }) => (typeof long === 'number' ? signed(long) : ''),
      Strength: ({ strength }) => strength ?? '',
      Damage: ({ damage }) => damage ?? '',
      Save: ({ saveMod }) => (saveMod ? signed(saveMod) : ''),
      Ammo: ammoText,
      Effect,
    },
  );

export const listArmour = () =>
  listing(
    wholeMarket().armour.map((armour) => ({ ...armour, effect: summaries(armour.traits).join(' ') })),
    { Name: marked, Cost: priceOf, Save: ({ save }) => `${save}+`, Sold, Effect },
    KEY,
  );

export const listGear = (kind?: Gear['kind']) =>
  listing(
    wholeMarket()
      .gear.filter((gear) => !kind || gear.kind === kind)
      .map((gear) => ({
        ...gear,
        ...(gear.costShare && { price: String(priceOf(gear)) }),
        effect: summaries(gear.traits).join(' '),
      })),
    { Name: marked, Kind: (gear) => gear.kind, Cost: priceOf, Sold, Effect },
    KEY,
  );

export const listSkills = () =>
  listing(
    wholeMarket().skills.map((skill) => ({ ...skill, effect: summaries(skill.traits).join(' ') })),
    {
      Name: marked,
      Table: ({ table }) => table ?? '',
      Roll: ({ roll }) => roll ?? '',
      Only: ({ only }) => only ?? '',
      Effect,
    },
    KEY,
  );
