import type { BattleEvent } from '../../../battle/events';
import { isEngaged, isOnBoard, isVehicle } from '../../../battle/queries/fighters';
import { cellName } from '../../../board/cellNames';
import { capitalised, listed } from '../../../content/words';
import { cloudName } from '../../clouds';
import { alarmText, holdText } from '../../log/scenarioLines';
import { trapText } from '../../traps';
import { weaponName } from '../../weaponName';
import type { Beat } from '../beats';
import { tellAlighting, tellDeed, tellLoot, tellSpotted } from './deeds';
import { tellFight, tellFinish } from './fights';
import { aftermathOf } from './harm';
import { tellFall, tellMove, tellSpring } from './moves';
import { abilityClause } from './rules';
import { tellShot } from './shots';
import { changesOfView, isSighting, tellLostSight, tellSighted } from './sightings';
import { type Clause, placeOf, type Setting, type Teller, weaponParts, withArticle } from './telling';
import { tellBurst, tellCaught, tellLaunch } from './templates';
import { tellTest, tellTreatment } from './tests';

const RETREATS = {
  bottled: 'bottle out and run',
  nobodyStanding: 'have nobody left standing',
  chose: 'give up the fight and retreat',
};

/** Beats that are no deed of the active fighter's. */
const QUIET: readonly BattleEvent['type'][] = ['activated', 'armed', 'ruled', 'narrated', 'diceThrown'];

const tellIdling: Teller<'activationEnded'> = ({ opening: { fighter: subject }, world }, { voice, earlier }) => {
  const quiet = (beat: Beat) => {
    const { opening } = beat;
    if (isSighting(beat)) return 'fighter' in opening && opening.fighter !== subject;
    return QUIET.includes(opening.type) || (opening.type === 'rolled' && opening.purpose === 'nerve');
  };
  if (!isOnBoard(world, subject) || world.carrier[subject] !== null || !earlier.every(quiet)) return [];
  const verb = () => {
    if (world.body[subject].state === 'down') return voice('lies', ['lies still at', 'stays Down at']);
    if (world.nerve[subject].broken) return 'cowers at';
    if (isEngaged(world, subject)) return 'stays locked in melee at';
    if (isVehicle(world, subject)) return 'idles at';
    if (world.sides[world.side[subject]].wild) return 'lurks at';
    return voice('idle', ['holds at', 'stays put at', 'waits at']);
  };
  return [{ subject, text: `${verb()} ${placeOf(world, subject)}` }];
};

/** These tell all that came of their beats. */
const WHOLE: { [Type in BattleEvent['type']]?: Teller<Type> } = {
  fell: tellFall,
  shot: tellShot,
  shotAt: tellLaunch,
  burst: tellBurst,
  caught: tellCaught,
  fought: tellFight,
  finishedOff: tellFinish,
  treated: tellTreatment,
  deedBegan: tellDeed,
  rolled: tellTest,
};

/** These tell only the deed. */
const DEEDS: typeof WHOLE = {
  moved: tellMove,
  sprang: tellSpring,
  activationEnded: (beat, setting) => [...tellIdling(beat, setting), ...changesOfView(beat, setting.earlier)],
  abilityUsed: (beat, setting) => [abilityClause(beat, setting)],
  propMoved: tellLoot,
  alighted: tellAlighting,
  spotted: tellSpotted,
  alarmRaised: ({ opening }, { earlier }) => [
    { text: earlier.some(({ opening }) => opening.type === 'spotted') ? 'The alarm goes up' : alarmText(opening) },
  ],
  stealthBegan: () => [{ text: 'The attackers steal in unspotted, and only the sentries are awake to it' }],
  baseHeld: ({ opening }) => [{ text: holdText(opening) }],
  breached: ({ opening: { fighter } }) => [{ subject: fighter, text: 'breaches the base' }],
  drew: ({ opening: { fighter, cracked } }) => [
    { subject: fighter, text: cracked ? 'cracks, and goes for a weapon' : 'has waited long enough, and draws' },
    { text: 'The stand-off is over' },
  ],
  sighted: tellSighted,
  lostSight: tellLostSight,
  armed({ opening: { fighter, held }, world }, { voice, later }) {
    // The attack names its own weapon.
    if (later.some(({ opening }) => ['shot', 'shotAt', 'watchSet', 'fought'].includes(opening.type))) return [];
    const weapons = listed(held.map((slot) => weaponName(world, fighter, slot)));
    const text = weapons ? `${voice('draws', ['draws', 'readies'])} the ${weapons}` : 'frees both hands';
    return [{ subject: fighter, text, open: true }];
  },
  watchSet({ opening: { fighter, slot }, world }, { voice, earlier }) {
    const moved = earlier.some(({ opening }) => opening.type === 'moved');
    const post = moved ? '' : ` at ${placeOf(world, fighter)}`;
    const verb = voice('sentry', ['stands watch', 'settles on watch', 'keeps watch']);
    return [{ subject: fighter, text: `${verb}${post} with the ${weaponName(world, fighter, slot)}` }];
  },
  chargePlaced({ opening: { fighter, slot, at, round }, world }) {
    const charge = withArticle(weaponParts(world, fighter, slot).weapon);
    return [{ subject: fighter, text: `sets ${charge} at ${cellName(world.terrain, at)}, timed for round ${round}` }];
  },
  trapSet: ({ opening, world }) => [
    { text: `The ${trapText(world, opening)} lies ${opening.hidden ? 'hidden' : 'in plain sight'}` },
  ],
  smokeRose: ({ opening, world }) => [
    { text: `${capitalised(cloudName(opening))} billows over ${cellName(world.terrain, opening.at)}` },
  ],
  smokeCleared: ({ opening: { cloud }, world }) => [
    { text: `The ${cloudName(world.clouds[cloud])} at ${cellName(world.terrain, world.clouds[cloud].at)} thins away` },
  ],
  sideRetreated: ({ opening: { side, reason }, world }) => [{ text: `${world.sides[side].name} ${RETREATS[reason]}` }],
};

export function tell(beat: Beat, setting: Setting): Clause[] {
  const [whole, deed] = [WHOLE, DEEDS].map(
    (table) => table[beat.opening.type] as Teller<BattleEvent['type']> | undefined,
  );
  return whole?.(beat, setting) ?? [...(deed?.(beat, setting) ?? []), ...aftermathOf(beat, setting.voice)];
}
