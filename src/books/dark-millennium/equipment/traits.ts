import type { Kit } from '../../../content/gang';
import type { Traits } from '../../../traits/trait';
import { FITTINGS, wearVenom, withExterminators } from './fittings';
import { fleeIfPanicked, GASES, withSeals } from './gases';
import { MASTER_CRAFTING, withUpgrades } from './masterCrafting';
import { MEDICINE } from './medicine';
import { OPTICS } from './optics';
import { ORDNANCE, withWarheads } from './ordnance';
import { TOOLS } from './tools';

/** What each of the core's traits becomes. The medi-pack and the blade keep their old uses too. */
const RESTATED: Record<string, string[] | undefined> = {
  respirator: ['full-respirator'],
  'photo-visor': ['darkening-visor'],
  'infra-goggles': ['thermal-goggles'],
  'infra-red-sight': ['thermal-sight'],
  'red-dot-laser-sight': ['steady-red-dot'],
  'telescopic-sight': ['long-scope'],
  'bio-scanner': ['wide-bio-scanner'],
  'bio-booster': ['booster-dose'],
  grapnel: ['long-grapnel'],
  'medi-pack': ['medi-pack-healing', 'medi-pack'],
  'concealed-blade': ['sleeve-blade', 'concealed-blade'],
};

const restated = (ids: readonly string[]) => ids.flatMap((id) => RESTATED[id] ?? id);
const renewed = <Item extends { traits: readonly string[] }>(item: Item) => ({
  ...item,
  traits: restated(item.traits),
});

const withEffects = (kit: Kit): Kit => ({
  ...renewed(kit),
  gear: kit.gear.map(renewed),
  weapons: kit.weapons.map((weapon) => ({
    ...renewed(weapon),
    loads: weapon.loads.map((load) => ({ ...renewed(load), without: restated(load.without) })),
  })),
});

export const TRAITS: Traits = {
  'millennium-equipment': {
    name: 'Equipment',
    summary:
      'Grenades, missiles, sights and gear have the book’s figures and effects. Vehicles, and those in power or void armour, are sealed against gas.',
    inForce: true,
    rewords: {
      'Medi-pack': `${MEDICINE['medi-pack-healing'].summary} It also treats a Down friend, as usual.`,
      'Concealed blade': `${FITTINGS['sleeve-blade'].summary} A captive may still try to cut itself loose with it.`,
      'Isotropic fuel rod':
        'In a campaign it recharges the gang’s las, plasma and melta weapons, or can be spent to found a Settlement.',
    },
    refit: (kit) => withUpgrades(withExterminators(withWarheads(withSeals(withEffects(kit))))),
    follows(turn, event) {
      if (event.type === 'afflicted') fleeIfPanicked(turn, event);
      else if (event.type === 'fought') wearVenom(turn, event);
    },
  },
  ...ORDNANCE,
  ...GASES,
  ...OPTICS,
  ...MEDICINE,
  ...TOOLS,
  ...FITTINGS,
  ...MASTER_CRAFTING,
};
