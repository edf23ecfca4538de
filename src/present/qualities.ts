import type { Armour, Weapon } from '../content/items';
import { counted } from '../content/words';
import { RULESET } from '../ruleset/ruleset';
import type { Trait } from '../traits/trait';

export interface Quality {
  name: string;
  summary: string;
}

const CAMPAIGN_ONLY = 'It works in a campaign, and does nothing in a skirmish.';

/** In a campaign, it goes without saying. */
export const inCampaign = (text: string) => text.replaceAll(` ${CAMPAIGN_ONLY}`, '');

/** A replay from other rules may name a trait that these lack. */
export const traitOf = (id: string): Trait =>
  Object.hasOwn(RULESET.traits, id)
    ? RULESET.traits[id]
    : { name: id, summary: 'It belongs to other rules than these.', gained: `is ${id}`, shed: `is no longer ${id}` };

export function qualityOf(id: string): Quality {
  const { name, summary, campaignOnly } = traitOf(id);
  return { name, summary: campaignOnly ? `${summary} ${CAMPAIGN_ONLY}` : summary };
}

/** The effect of a skill or a piece of gear, which may be several traits. */
export function effectOf({ traits }: { traits: readonly string[] }) {
  const qualities = traits.map(qualityOf);
  return qualities.map(({ name, summary }) => (qualities.length > 1 ? `${name}: ${summary}` : summary)).join('\n');
}

const restatedBy = ({ traits }: Weapon | Armour) => traits.flatMap((id) => traitOf(id).restates ?? []);

/** Its traits, less any that another stands in for. */
const traitsShown = (item: Weapon | Armour) => [...new Set(item.traits)].filter((id) => !restatedBy(item).includes(id));

function templateQuality(weapon: Weapon): Quality | undefined {
  const { template, hits, fuse, reach } = weapon;
  const restated = restatedBy(weapon);
  if (!template) return;
  const { shape, size } = template;
  const each = `${hits === 1 ? 'one hit' : `${hits} hits`}, with no ${restated.includes('cover') ? '' : 'cover or '}Dodge`;
  if (shape === 'cone')
    return { name: `Cone ${size}`, summary: `Everyone in a cone ${size} cells long takes ${each}.` };
  const who = size ? `Everyone within ${size} cells` : 'Whoever is in its cell';
  if (fuse)
    return {
      name: `Placed${size ? `, blast ${size}` : ''}`,
      summary: `Set down within arm's reach, it goes off ${counted(fuse, 'round')} later. ${who} takes ${each}.`,
    };
  return {
    name: `Blast ${size}`,
    summary: `${who} takes ${each}.${reach === 0 || restated.includes('miss') ? '' : ' A miss lands D3 cells away.'}`,
  };
}

function figureQualities(weapon: Weapon): Quality[] {
  const { rapidFire, sustainedFire, shots, reach, uses, kind, needsStrength, tags } = weapon;
  return [
    shots > 1 && { name: `${shots} shots`, summary: `Each attack is ${shots} shots.` },
    rapidFire && { name: 'Rapid fire', summary: 'May fire twice as many shots, at −1 to hit.' },
    sustainedFire && {
      name: `Sustained fire ${sustainedFire}`,
      summary: `Fires once, or ${sustainedFire} times. The shots may be shared with enemies within 2 cells of the target.`,
    },
    templateQuality(weapon),
    reach === 'throw' &&
      !restatedBy(weapon).includes('throw') && {
        name: 'Grenade',
        summary: 'Thrown up to 4 cells, and 2 more for each point of Strength.',
      },
    uses === 1 && kind !== 'explosive' && { name: 'One shot', summary: 'Fires once in a battle.' },
    tags.includes('launcher') && {
      name: 'Launcher',
      summary: 'Fires whichever supplies were bought for it. A 6 to hit is the last of that supply.',
    },
    tags.includes('no-melee') && { name: 'Not for melee', summary: 'Counts for nothing in a fight.' },
    needsStrength && {
      name: `Needs Strength ${needsStrength}`,
      summary: `Only a fighter of Strength ${needsStrength} or more may carry it.`,
    },
  ].flatMap((quality) => quality || []);
}

/** What is special about an item, in words. */
export function qualitiesOf(item: Weapon | Armour): Quality[] {
  const qualities = traitsShown(item).map(qualityOf);
  return 'kind' in item ? [...figureQualities(item), ...qualities] : qualities;
}

export const qualityNames = (item: Weapon | Armour) =>
  qualitiesOf(item)
    .map(({ name }) => name)
    .join(', ');

/** What a template does to those under it, in a line or two. */
export function armText(arm: Weapon) {
  const own = traitsShown(arm)
    .filter((id) => traitOf(id).shoot || traitOf(id).smokes)
    .filter((id) => id !== 'explosive');
  return [arm.damage ? templateQuality(arm)?.summary : '', ...own.map((id) => qualityOf(id).summary)].join(' ').trim();
}
