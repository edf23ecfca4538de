import { nameOf } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { mountOf } from '../../../battle/riding/queries';
import type { Weapon, WeaponFamily } from '../../../content/items';
import { capitalised } from '../../../content/words';
import { isLunge, naturalVerb } from '../../log/natural';
import { type BeatOf, rollsIn } from '../beats';
import { aftermathOf, upshotOf } from './harm';
import {
  type Clause,
  placeOf,
  type Setting,
  some,
  spelled,
  type Teller,
  type Voice,
  weaponParts,
  withArticle,
} from './telling';

const MISSILES: Partial<Record<WeaponFamily, string>> = {
  stub: 'slug',
  auto: 'bullet',
  shotgun: 'blast',
  las: 'beam',
  bolt: 'bolt',
  cannon: 'shell',
  needle: 'needle',
};
/** Some other guns only look and sound like a needler. */
const missileOf = ({ family, id }: Weapon) =>
  family === 'needle' && !id.includes('needle') ? undefined : MISSILES[family];
const COVER = ['in the open', 'in light cover', 'in heavy cover'];

function declaration({ opening, world }: BeatOf<'shot'>, { voice, earlier }: Setting): Clause {
  const { fighter: subject, target, slot, mode, range, cover, reaction } = opening;
  const { weapon, load } = weaponParts(world, subject, slot);
  const gun = `the ${weapon}${load && ` (${load})`}`;
  const name = nameOf(world, target);
  const say = (text: string) => ({ subject, text });
  const verb = naturalVerb(armAt(world, subject, slot));
  if (verb) return say(`${verb} ${name} (${placeOf(world, target)})`);
  if (reaction === 'charge')
    return say(`${voice('brace', ['meets the charge with', 'gets off a hasty shot with'])} ${gun}`);
  if (reaction)
    return say(`${voice('watch', ['is on watch, and fires', 'has been waiting, and fires'])} ${gun} at ${name}`);
  const last = earlier.map((beat) => beat.opening).findLast((event) => event.type === 'shot');
  if (last?.fighter === subject && last.target === target) return say(`follows up with ${gun}`);
  const mount = mountOf(world, target);
  const posture =
    mount !== undefined
      ? `aboard ${nameOf(world, mount)}`
      : world.body[target].state === 'down'
        ? 'lying'
        : COVER[cover];
  const foe = `${name}, ${posture} at ${placeOf(world, target)}`;
  if (last?.fighter === subject) return say(`swings ${gun} on to ${foe}`);
  if (armAt(world, subject, slot).reach) return say(`throws ${withArticle(weapon)} at ${foe}`);
  if (mode === 'spray') return say(`sprays ${gun} across ${foe}`);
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

/** A ram or a swoop makes no roll to hit. */
const tellLunge: Teller<'shot'> = (beat, setting) => {
  const { target } = beat.opening;
  const { voice } = setting;
  const { text, subject } = declaration(beat, setting);
  const [hits] = rollsIn(beat, 'woundRolls');
  const ducked = rollsIn(beat, 'resist').some(({ verdict }) => verdict === 'pass');
  const upshot = ducked
    ? `, but ${nameOf(beat.world, target)} ducks`
    : beat.rolls.length || beat.changes.length
      ? upshotOf(beat, target, voice)
      : '';
  const told: Clause[] = hits
    ? [
        { subject, text },
        { text: `${capitalised(some(Number(hits.total), 'hit'))} ${hits.total === 1 ? 'lands' : 'land'}${upshot}` },
      ]
    : [{ subject, text: text + upshot }];
  return [...told, ...aftermathOf(beat, voice, [target])];
};

export const tellShot: Teller<'shot'> = (beat, setting) => {
  const { fighter, target, slot } = beat.opening;
  const { voice } = setting;
  const arm = armAt(beat.world, fighter, slot);
  if (isLunge(arm)) return tellLunge(beat, setting);
  const { family, reach } = arm;
  const aims = rollsIn(beat, 'hit').filter(({ verdict }) => verdict === 'hit' || verdict === 'miss');
  // A battle can stop at a roll that the GM has yet to type.
  if (!aims.length) return [declaration(beat, setting), ...aftermathOf(beat, voice)];
  const hits = aims.filter(({ verdict }) => verdict === 'hit').length;
  const missile = naturalVerb(arm) ? (family === 'web' ? 'web' : 'gobbet') : reach ? 'throw' : missileOf(arm);
  const aim = marksmanship(aims.length, hits, missile ?? 'shot', voice);
  return [
    declaration(beat, setting),
    { text: aim + (hits ? upshotOf(beat, target, voice) : '') },
    ...aftermathOf(beat, voice, [target]),
  ];
};
