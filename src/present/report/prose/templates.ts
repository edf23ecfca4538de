// Grenades, flames and whoever they catch.
import { nameOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { cellName } from '../../../board/cellNames';
import { NOWHERE } from '../../../board/terrain';
import { CAUSES, isRollFor, mishapOf } from '../../log/causes';
import { isScreech } from '../../log/natural';
import type { Beat } from '../beats';
import { aftermathOf, fateOf, sufferingOf } from './harm';
import { spelled, type Teller, weaponParts, withArticle } from './telling';

export const tellLaunch: Teller<'shotAt'> = (beat, { voice }) => {
  const { world } = beat;
  const { fighter: subject, slot, at } = beat.opening;
  const arm = armAt(world, subject, slot);
  if (isScreech(arm)) return [{ subject, text: 'lets out a screech' }, ...aftermathOf(beat, voice)];
  const { template, reach, family } = arm;
  const { weapon, load } = weaponParts(world, subject, slot);
  const gun = `the ${weapon}${load && ` (${load})`}`;
  const deed = () => {
    if (template?.shape === 'cone') return `${voice('cone', ['sweeps', 'lets loose with'])} ${gun} towards`;
    if (reach) return `${voice('lob', ['lobs', 'throws', 'pitches'])} ${withArticle(weapon)} at`;
    return family === 'launcher' && load && !load.endsWith('launcher')
      ? `launches ${withArticle(load)} at`
      : `fires ${gun} at`;
  };
  return [{ subject, text: `${deed()} ${cellName(world.terrain, at)}` }, ...aftermathOf(beat, voice)];
};

/** What a failed test leads to, by its cause. */
const MISHAPS = new Map<string | undefined, { text: string }>([
  ['On fire', { text: 'burns' }],
  ['Leap', { text: 'lands badly' }],
]);

const DEEDS = ['burst', 'shot', 'shotAt', 'fought'];

/** How many are caught in these beats, up to the next attack. */
function tollOf(beats: readonly Beat[]) {
  const end = beats.findIndex(({ opening }) => DEEDS.includes(opening.type));
  return (end < 0 ? beats : beats.slice(0, end)).filter(({ opening }) => opening.type === 'caught').length;
}

export const tellBurst: Teller<'burst'> = (beat, { voice, earlier, later }) => {
  const { world } = beat;
  const { fighter, slot, at, from = at, how } = beat.opening;
  const rest = aftermathOf(beat, voice);
  const aim = earlier.map(({ opening }) => opening).findLast((opening) => opening.type === 'shotAt');
  if (at === NOWHERE) return [{ text: `${aim ? 'It strays, and' : 'Something'} is lost in the pit` }, ...rest];
  const place = cellName(world.terrain, from);
  const { weapon } = weaponParts(world, fighter, slot);
  const count = tollOf(later);
  // A lone victim's own sentence says that it is caught.
  const unsaid = count === 1 || (!count && later[0]?.opening.type === 'smokeRose');
  const victims = count ? `${spelled(count)} fighters` : world.unseen.length ? 'nobody in sight' : 'nobody';
  const toll = unsaid ? '' : `, catching ${victims}`;
  const text = () => {
    if (how === 'accident' && aim?.fighter === fighter && aim.slot === slot)
      return `The ${weapon} blows up in ${nameOf(world, fighter)}'s hands${count > 1 ? toll : ''}`;
    if (how === 'accident')
      return `The hit sets off ${withArticle(weapon)} that ${nameOf(world, fighter)} is carrying${count > 1 ? toll : ''}`;
    if (how === 'timed') return `The ${weapon} at ${place} goes off${toll}`;
    if (isScreech(armAt(world, fighter, slot))) return toll && `It deafens ${victims}`;
    if (!aim) return `Fire from somewhere out of sight bursts over ${place}${toll}`;
    if (how === 'strayed' && at === aim.at) return `It is off the mark, but bounces back to ${place}${toll}`;
    if (how === 'strayed')
      return `It ${voice('stray', ['strays to', 'goes astray and lands at', 'comes down wide, at'])} ${place}${toll}`;
    const { template, family } = armAt(world, fighter, slot);
    if (template?.shape !== 'cone') return `It ${voice('true', ['lands true', 'comes down on target'])}${toll}`;
    return toll && `${family === 'flame' ? 'The flames catch' : 'It catches'} ${victims}`;
  };
  return [{ text: text() }, ...rest].filter((clause) => clause.text);
};

export const tellCaught: Teller<'caught'> = (beat, { voice, earlier, later }) => {
  const { target: subject, cause } = beat.opening;
  const previous = earlier.at(-1)?.opening;
  const place = earlier.findLastIndex(({ opening }) => DEEDS.includes(opening.type));
  const deed = earlier[place]?.opening;
  // The fall of the roof is told once for everyone.
  if (cause === CAUSES.masonry && !fateOf(beat, subject, () => 'hurt')) return aftermathOf(beat, voice, [subject]);
  const mishap = () => {
    const known = mishapOf(beat.opening);
    if (cause === CAUSES.fumes && earlier.some(({ opening }) => opening.type === 'caught' && opening.cause === cause))
      return { text: voice('fumes', ['gags', 'takes a lungful', 'retches', 'chokes']) };
    if (known && beat.opening.fighter === subject) return cause === CAUSES.masonry ? undefined : { text: known };
    if (cause === 'On fire') return MISHAPS.get(cause);
    if (previous?.type === 'rolled' && previous.purpose === 'trial' && previous.fighter === subject)
      return MISHAPS.get(previous.cause);
    if (earlier.some(({ opening }) => isRollFor(opening, 'Sneak Up')) && beat.opening.fighter !== subject)
      return { text: `is struck from behind with the ${cause.toLowerCase()}` };
    if (deed?.type !== 'burst') return { text: `is struck (${cause})` };
    if (tollOf([...earlier.slice(place + 1), beat, ...later]) > 1) return;
    const arm = armAt(beat.world, deed.fighter, deed.slot);
    if (isScreech(arm)) return { text: 'is deafened' };
    return { text: arm.family === 'flame' ? 'is engulfed in flame' : 'is hit by the blast' };
  };
  return [...sufferingOf(beat, subject, voice, mishap()), ...aftermathOf(beat, voice, [subject])];
};
