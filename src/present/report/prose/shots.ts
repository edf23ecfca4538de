import { nameOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { cellName } from '../../../board/cellNames';
import { NOWHERE } from '../../../board/terrain';
import type { WeaponFamily } from '../../../content/items';
import { type BeatOf, rollsIn } from '../beats';
import { capitalised } from '../post';
import { aftermathOf, upshotOf } from './harm';
import { type Clause, type Setting, spelled, type Teller, type Voice, weaponParts, withArticle } from './telling';

const MISSILES: Partial<Record<WeaponFamily, string>> = {
  stub: 'bullet',
  auto: 'round',
  shotgun: 'blast',
  las: 'beam',
  bolt: 'bolt',
  cannon: 'shell',
  needle: 'needle',
};
const COVER = ['in the open', 'in light cover', 'in heavy cover'];

function declaration({ opening, world }: BeatOf<'shot'>, { voice, earlier }: Setting): Clause {
  const { fighter: subject, target, slot, mode, range, cover, reaction } = opening;
  const { weapon, load } = weaponParts(world, subject, slot);
  const gun = `the ${weapon}${load && ` (${load})`}`;
  const name = nameOf(world, target);
  const say = (text: string) => ({ subject, text });
  if (reaction === 'charge')
    return say(`${voice('brace', ['meets the charge with', 'gets off a hasty shot with'])} ${gun}`);
  if (reaction)
    return say(`${voice('watch', ['is on watch, and fires', 'has been waiting, and fires'])} ${gun} at ${name}`);
  const last = earlier.map((beat) => beat.opening).findLast((event) => event.type === 'shot');
  if (last?.fighter === subject && last.target === target) return say(`follows up with ${gun}`);
  const posture = world.body[target].state === 'down' ? 'lying' : COVER[cover];
  const foe = `${name}, ${posture} at ${cellName(world.terrain, world.position[target])}`;
  if (last?.fighter === subject) return say(`swings ${gun} on to ${foe}`);
  if (armAt(world, subject, slot).reach) return say(`throws the ${weapon} at ${foe}`);
  if (mode === 'rapid' || mode === 'sustained')
    return say(
      voice('burst', [
        `opens up with ${gun} on ${foe}`,
        `pours fire from ${gun} at ${foe}`,
        `lets rip with ${gun} at ${foe}`,
      ]),
    );
  return say(
    voice('shot', [
      `fires ${gun} at ${foe}`,
      range === 'long' ? `tries a long shot with ${gun} at ${foe}` : `snaps off a shot with ${gun} at ${foe}`,
      `turns ${gun} on ${foe}`,
      `levels ${gun} at ${foe}`,
    ]),
  );
}

function marksmanship(shots: number, hits: number, missile: string, voice: Voice) {
  const lands = () => voice('lands', ['hits', 'finds its mark', 'strikes home', 'is on target']);
  if (shots <= 1)
    return `The ${missile} ${hits ? lands() : voice('miss', ['goes wide', 'misses', 'flies high', 'hits nothing but scenery'])}`;
  const all = `${shots === 2 ? 'Both' : `All ${spelled(shots)}`} ${missile}s`;
  if (!hits) return `${all} ${voice('misses', ['go wide', 'miss', 'fly high'])}`;
  if (hits === shots) return `${all} ${voice('land', ['hit', 'strike home'])}`;
  return `${capitalised(spelled(hits))} of ${spelled(shots)} ${missile}s ${hits > 1 ? 'hit' : lands()}`;
}

export const tellShot: Teller<'shot'> = (beat, setting) => {
  const { fighter, target, slot } = beat.opening;
  const { voice } = setting;
  const { family, reach } = armAt(beat.world, fighter, slot);
  const aims = rollsIn(beat, 'hit').filter(({ verdict }) => verdict === 'hit' || verdict === 'miss');
  // A battle can stop at a roll that the GM has yet to type.
  if (!aims.length) return [declaration(beat, setting), ...aftermathOf(beat, voice)];
  const hits = aims.filter(({ verdict }) => verdict === 'hit').length;
  const aim = marksmanship(aims.length, hits, reach ? 'throw' : (MISSILES[family] ?? 'shot'), voice);
  return [
    declaration(beat, setting),
    { text: aim + (hits ? upshotOf(beat, target, voice) : '') },
    ...aftermathOf(beat, voice, [target]),
  ];
};

export const tellLaunch: Teller<'shotAt'> = (beat, { voice }) => {
  const { world } = beat;
  const { fighter: subject, slot, at } = beat.opening;
  const { template, reach, family } = armAt(world, subject, slot);
  const { weapon, load } = weaponParts(world, subject, slot);
  const gun = `the ${weapon}${load && ` (${load})`}`;
  const place = cellName(world.terrain, at);
  const deed = () => {
    if (template?.shape === 'cone') return `${voice('cone', ['sweeps', 'lets loose with'])} ${gun} towards`;
    if (reach) return `${voice('lob', ['lobs', 'throws', 'pitches'])} ${withArticle(weapon)} at`;
    return family === 'launcher' && load ? `launches ${withArticle(load)} at` : `fires ${gun} at`;
  };
  return [{ subject, text: `${deed()} ${place}` }, ...aftermathOf(beat, voice)];
};

export const tellBurst: Teller<'burst'> = (beat, { voice, earlier, later }) => {
  const { world } = beat;
  const { fighter, slot, at, how } = beat.opening;
  const rest = aftermathOf(beat, voice);
  const aimed = earlier.some(({ opening }) => opening.type === 'shotAt');
  if (at === NOWHERE) return [{ text: `${aimed ? 'It strays, and' : 'Something'} is lost in the pit` }, ...rest];
  const place = cellName(world.terrain, at);
  const { weapon } = weaponParts(world, fighter, slot);
  const next = later[0]?.opening.type;
  const idle = next === 'caught' || next === 'smokeRose' ? '' : ', catching nobody';
  const text = () => {
    if (how === 'accident') return `The hit sets off ${withArticle(weapon)} that ${nameOf(world, fighter)} is carrying`;
    if (how === 'timed') return `The ${weapon} at ${place} goes off${idle}`;
    if (!aimed) return `Fire from somewhere out of sight bursts over ${place}${idle}`;
    if (how === 'strayed')
      return `It ${voice('stray', ['strays to', 'goes astray and lands at', 'comes down wide, at'])} ${place}${idle}`;
    if (armAt(world, fighter, slot).template?.shape === 'cone') return idle && 'Nobody is caught';
    return `It ${voice('true', ['lands true', 'comes down on target'])}${idle}`;
  };
  return [{ text: text() }, ...rest].filter((clause) => clause.text);
};

export const tellCaught: Teller<'caught'> = (beat, { voice, earlier }) => {
  const { target: subject, cause } = beat.opening;
  const previous = earlier.at(-1)?.opening;
  const burst = earlier.map(({ opening }) => opening).findLast((opening) => opening.type === 'burst');
  const how = () => {
    if (previous?.type === 'rolled' && previous.purpose === 'trial' && previous.fighter === subject)
      return previous.cause === 'On fire' ? 'burns' : `suffers for it`;
    if (!burst) return `is struck (${cause.toLowerCase()})`;
    const flame = armAt(beat.world, burst.fighter, burst.slot).family === 'flame';
    return voice('caught', [`is caught in the ${flame ? 'flames' : 'blast'}`, flame ? 'is engulfed' : 'is too close']);
  };
  return [{ subject, text: how() + upshotOf(beat, subject, voice, true) }, ...aftermathOf(beat, voice, [subject])];
};
