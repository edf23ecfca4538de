// Attacks that are made with the body, and so are neither shot nor thrown.
import type { Arm } from '../../content/arms';

/** By the weapon's id. Each goes before the target's name. */
const VERBS = new Map([
  ['ram', 'rams'],
  ['envelop', 'swoops on'],
  ['acid-spit', 'spits acid at'],
  ['acidic-bile', 'spits bile at'],
  ['caustic-spit', 'spits at'],
  ['warp-lightning', 'hurls lightning at'],
  ['mind-lash', 'lashes the mind of'],
  ['webs', 'spins a web at'],
]);
const BLOWS = new Map([
  ['jaws', 'bite'],
  ['poison-bite', 'bite'],
  ['venomous-bite', 'bite'],
  ['claws', 'slash'],
  ['enormous-claws', 'slash'],
  ['bionic-claws', 'slash'],
  ['swoop', 'slash'],
  ['fists', 'punch'],
]);

export const naturalVerb = ({ id }: Arm) => VERBS.get(id);
export const naturalBlow = ({ id }: Arm) => BLOWS.get(id);
export const isPlural = ({ tags, name }: Arm) => tags.includes('natural') && name.endsWith('s');
export const isScreech = ({ id }: Arm) => id === 'screech';
/** It makes no roll to hit. */
export const isLunge = ({ id }: Arm) => id === 'ram' || id === 'envelop';
