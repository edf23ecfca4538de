// How each event looks and sounds. An animation ends at its telling moment, and its follow-through overlaps the next.
import { playSound, type SoundName } from '../audio/sounds';
import { type BattleEvent, consult, type EventOf, type EventTable } from '../battle/events';
import type { FighterId } from '../battle/world';
import { verdictOf } from '../present/result';
import { breakApart, crossBlades, engage, finishOff, hack } from './acts/fighting';
import { showHarm, showSave } from './acts/harm';
import { concludeAttack, figureOf, frame, type Moment, type Scenery, sound } from './acts/moment';
import { fall, leave, walk } from './acts/moving';
import { loose, takeAim } from './acts/shooting';

export type { Scenery };

/** Long enough to read a word. */
const BEAT_MS = 300;
const still = () => undefined;
const pause = ({ scenery }: Moment, beats = 1) => scenery.pacer.play(BEAT_MS * beats);

/** The dice have already landed, so this is what comes of them. */
function showRoll(roll: EventOf<'rolled'>, moment: Moment) {
  const { fighter, purpose, verdict, cause } = roll;
  const { attack } = moment.scenery;
  if (attack?.type === 'shot' && (verdict === 'hit' || verdict === 'miss')) return loose(moment, attack);
  if (attack?.type === 'fought' && (purpose === 'wound' || purpose === 'finish')) return hack(moment, fighter, cause);
  if (purpose === 'clash') return breakApart(roll, moment);
  if (purpose === 'parry') crossBlades(moment, fighter);
  if (purpose === 'save' && verdict === 'pass') showSave(fighter, moment);
}

const restyle = ({ fighter }: { fighter: FighterId }, { scenery, after }: Moment) =>
  scenery.troupe.restyle(after, fighter);

function announce(name: SoundName, id: FighterId, moment: Moment) {
  sound(moment, name, id);
  return pause(moment);
}

const ANIMATIONS: EventTable<Moment, unknown> = {
  placed({ fighter, cell }, moment) {
    figureOf(moment, fighter).place(moment.scenery.view.spotOf(cell));
    moment.scenery.troupe.faceNearestEnemy(moment.after, fighter);
    sound(moment, 'step', fighter);
  },
  deploymentBegan: ({ side }, moment) =>
    moment.scenery.rig.glideTo(figureOf(moment, moment.after.side.indexOf(side)).chest),
  orderSet: (_, moment) => sound(moment, 'dice'),
  roundBegan(_, moment) {
    sound(moment, 'round');
    return pause(moment, 2);
  },
  activated: ({ fighter }, moment) => frame(moment, fighter),
  armed(event, moment) {
    sound(moment, 'click', event.fighter);
    restyle(event, moment);
  },
  moved: walk,
  fell: fall,
  shot: takeAim,
  fought: engage,
  finishedOff: finishOff,
  rolled: showRoll,
  bodyChanged: showHarm,
  left: leave,
  jammed: ({ fighter }, moment) => announce('jam', fighter, moment),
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
  roundEnded: still,
  sideRetreated: (_, moment) => sound(moment, 'panic'),
  async battleEnded(result, moment) {
    await concludeAttack(moment);
    if (!moment.scenery.silent) playSound(verdictOf(moment.after, result).mood === 'victory' ? 'victory' : 'defeat');
    await pause(moment, 4);
  },
};

export async function animate(event: BattleEvent, cue: Omit<Moment, 'traces'>) {
  await consult(ANIMATIONS, event, { ...cue, traces: cue.scenery.effects.marks.follow(event, cue.before) });
}
