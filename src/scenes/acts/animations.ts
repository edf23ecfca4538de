// How each event looks and sounds. An animation ends at its telling moment, and its follow-through overlaps the next.
import { playSound, type SoundName } from '../../audio/sounds';
import { type BattleEvent, consult, type EventTable } from '../../battle/events';
import { isOnBoard, membersOf } from '../../battle/queries/fighters';
import { loadsOf } from '../../battle/riding/queries';
import type { FighterId } from '../../battle/world';
import { verdictOf } from '../../present/result';
import { beginDeed, changeGround } from './deeds';
import { engage, finishOff } from './fighting';
import { showHarm } from './harm';
import { isInHerd } from './herd';
import { loseWeapon, recoverWeapon, treat } from './kit';
import { catchFighter } from './mishaps';
import { concludeAttack, figureOf, frame, type Moment, sound } from './moment';
import { fall, leave, walk } from './moving';
import { beSpotted, breach, drawFirst, finishProp, holdBase, moveLoot, passCheckpoint, soundAlarm } from './objectives';
import { getOff, getOn } from './riding';
import { showRoll } from './rolls';
import { takeAim } from './shooting';
import { showRule } from './showRule';
import { spring } from './springing';
import { aimTemplate, countDown, goOff, placeCharge, showTrap } from './templates';

/** Long enough to read a word. */
const BEAT_MS = 300;
const still = () => undefined;
const pause = ({ scenery }: Moment, beats = 1) => scenery.pacer.play(BEAT_MS * beats);

const restyle = ({ fighter }: { fighter: FighterId }, { scenery, after }: Moment) =>
  scenery.troupe.restyle(after, fighter);

function appear({ fighter }: { fighter: FighterId }, moment: Moment) {
  moment.scenery.troupe.showOne(moment.after, fighter);
  for (const load of loadsOf(moment.after, fighter)) appear({ fighter: load }, moment);
}

function announce(name: SoundName, id: FighterId, moment: Moment) {
  sound(moment, name, id);
  return pause(moment);
}

const ANIMATIONS: EventTable<Moment, unknown> = {
  placed(event, moment) {
    appear(event, moment);
    sound(moment, 'step', event.fighter);
  },
  deploymentBegan({ side }, moment) {
    const first = membersOf(moment.after, side).find((id) => isOnBoard(moment.after, id));
    return first !== undefined && moment.scenery.rig.glideTo(figureOf(moment, first).chest);
  },
  orderSet: (_, moment) => sound(moment, 'dice'),
  roundBegan(_, moment) {
    sound(moment, 'round');
    return pause(moment, 2);
  },
  async activated({ fighter }, moment) {
    await concludeAttack(moment);
    if (!isOnBoard(moment.after, fighter)) return;
    const framed = frame(moment, fighter);
    if (!isInHerd(moment.after, fighter)) await framed;
  },
  paced: still,
  armed(event, moment) {
    sound(moment, 'click', event.fighter);
    restyle(event, moment);
  },
  moved: walk,
  fell: fall,
  sprang: spring,
  shot: takeAim,
  shotAt: aimTemplate,
  burst: goOff,
  caught: catchFighter,
  chargePlaced: placeCharge,
  chargeSpent: countDown,
  smokeRose: still,
  smokeCleared: still,
  treated: treat,
  fought: engage,
  finishedOff: finishOff,
  rolled: showRoll,
  bodyChanged: showHarm,
  afflicted: still,
  left: leave,
  expended: ({ fighter }, { scenery, after }) => scenery.troupe.refit(after, fighter),
  weaponLost: loseWeapon,
  weaponRecovered: recoverWeapon,
  jammed: ({ fighter, stall }, moment) => announce(stall === 'recharging' ? 'smoke' : 'jam', fighter, moment),
  watchSet({ fighter, slot }, moment) {
    figureOf(moment, fighter).watchWith(slot);
    return announce('watch', fighter, moment);
  },
  watchEnded: ({ fighter }, moment) => figureOf(moment, fighter).watchWith(null),
  disengaged: still,
  nerveChanged(event, moment) {
    if (event.broken) sound(moment, 'panic', event.fighter);
    restyle(event, moment);
  },
  activationEnded: (_, moment) => concludeAttack(moment),
  roundEnded: (_, moment) => concludeAttack(moment),
  sideRetreated: (_, moment) => sound(moment, 'panic'),
  async battleEnded(result, moment) {
    await concludeAttack(moment);
    if (!moment.scenery.silent) playSound(verdictOf(moment.after, result).mood === 'victory' ? 'victory' : 'defeat');
    await pause(moment, 4);
  },
  async ruled({ fighter }, moment) {
    sound(moment, 'select');
    if (fighter !== undefined && isOnBoard(moment.after, fighter)) await frame(moment, fighter);
  },
  deedBegan: beginDeed,
  abilityUsed: showRule,
  befell: showRule,
  trapSet: showTrap,
  trapGone: showTrap,
  groundMarked: still,
  propPlaced: still,
  propMoved: moveLoot,
  propDone: finishProp,
  checkpointPassed: passCheckpoint,
  baseHeld: holdBase,
  breached: breach,
  drew: drawFirst,
  carried: getOn,
  alighted: getOff,
  stealthBegan: still,
  spotted: beSpotted,
  alarmRaised: soundAlarm,
  narrated: still,
  diceThrown: (_, moment) => sound(moment, 'dice'),
  enlisted: still,
  queued: still,
  statsSet: still,
  modifiersSet: still,
  reloaded: ({ fighter }, { scenery, after }) => scenery.troupe.refit(after, fighter),
  terrainSet: changeGround,
  conditionsSet: still,
  handedOver: still,
  typingSet: still,
  sighted(event, moment) {
    appear(event, moment);
    return moment.scenery.spotted === event.fighter && beSpotted(event, moment);
  },
  lostSight: appear,
};

export async function animate(event: BattleEvent, cue: Omit<Moment, 'traces'>) {
  const moves = cue.scenery.troupe.herd.awaitedBy(event);
  if (moves.length) await Promise.all(moves);
  await consult(ANIMATIONS, event, { ...cue, traces: cue.scenery.effects.marks.follow(event, cue.before) });
  cue.scenery.effects.lingering.follow(cue.after);
}
