// The noises of whatever is not a ganger.
import { strainOf } from '../../art/figures/strains/catalogue';
import type { SoundName } from '../../audio/sounds';
import type { Species } from '../../content/look';
import type { Figure } from '../figures/Figure';

interface Voice {
  charges?: SoundName;
  hurt?: SoundName;
  falls?: SoundName;
  flees?: SoundName;
}

const MOTOR: Voice = { hurt: 'saved', falls: 'crash', flees: 'engine' };
const MACHINE: Voice = { hurt: 'saved', falls: 'crash' };
const SHRILL: Voice = { charges: 'screech', falls: 'screech', flees: 'screech' };
const DEEP: Voice = { charges: 'growl', falls: 'growl', flees: 'growl' };
const HIGH_VOICED: readonly Species[] = [
  'giant-rat',
  'carrion-bat',
  'ripperjack',
  'milliasaur',
  'wolf-spider',
  'scrap-worm-larva',
  'tiny-beast',
  'winged-beast',
  'mutant-spitter',
  'rogue-psyker',
  'exodite-dragon',
];

export function voiceOf({ drives, appearance: { look } }: Figure): Voice {
  if (!look.species || strainOf(look)?.speaks) return {};
  if (look.species === 'servitor') return MACHINE;
  return drives ? MOTOR : HIGH_VOICED.includes(look.species) ? SHRILL : DEEP;
}
