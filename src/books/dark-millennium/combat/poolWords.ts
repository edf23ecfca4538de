// What the usual terms, qualities and skills come to against a wound pool.
import type { Trait } from '../../../traits/trait';

const HELD = 'It earns no die for two weapons.';
const SIX = 'A natural 6 that hits has a Strength of at least the victim’s Toughness + 3';

export const POOL_WORDS: Trait['rewords'] = {
  Unhurt: 'The attack misses, or Toughness and armour take all of its damage.',
  'Loses a wound': { title: 'Loses wounds', text: 'Its pool of wounds shrinks, and it fights on as well as before.' },
  'No cover': 'Nothing shelters the target from this direction, so only its Toughness and armour lessen a hit.',
  'Light cover':
    'Crates, rubble and the like are 1 point of armour against a shot. It is lost against a shooter who is above and at short range.',
  'Heavy cover': 'Wall corners, machinery and ruins are 2 points of armour against a shot.',
  Hiding: 'A broken fighter keeps its head down, which is 1 point of armour against shots.',
  'Long range': 'Beyond short range, up to the gun’s own limit. Each gun has its own change to the hit roll.',
  'Hits under the template': 'The number of hits on each fighter under it. Every hit rolls for damage.',
  'The fall': 'A fall is one hit, which armour does not lessen. The further it is, the higher its Strength.',
  'High Impact': '+1 Strength against a wound pool.',
  Shock: '+2 Strength against a wound pool.',
  Toxic: 'Its Strength is at least the victim’s Toughness.',
  Shredding: 'It rolls two dice for damage, and takes the better.',
  'Scatter shot': 'Each shot that hits rolls for damage D3 times.',
  Headshot: `${SIX}, and ignores 2 points of armour.`,
  'Stalker headshot': `${SIX}.`,
  Shield: `While held, 1 point of armour in a fight. ${HELD}`,
  'Riot shield': `While held, 1 point of armour against shots and blows. ${HELD}`,
  'Suppression shield': `While held, −1 Initiative and 1 point of armour against shots. In a fight it has at least 4 points, and stops a whole hit on a 6. ${HELD}`,
  'Flak armour': '1 point of armour, or 2 against blasts, flames and scatter shot.',
  Powered: 'Its power gives 2 of its points of armour, and +1 Strength to its wearer.',
  'Camo-cloak': 'Any cover gives it −2 to be hit instead of points of armour.',
  'Hard as Nails': '1 more point of armour.',
  'True Grit': 'The first hit that would empty its pool leaves it 1 wound.',
};
