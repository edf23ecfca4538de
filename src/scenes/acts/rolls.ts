// The dice have already landed, so this is what comes of them.
import type { EventOf } from '../../battle/events';
import { isOnBoard } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { CAUSES } from '../../present/log/causes';
import type { Purpose } from '../../rules/roll';
import { shootPiece } from './deeds';
import { breakApart, crossBlades, hack, swingAt, trample } from './fighting';
import { bringDownRoof, explodeWreck } from './mishaps';
import { armIn, figureOf, frame, impactOn, type Moment, sound, threatTo } from './moment';
import { loose, lunge } from './shooting';

type Act = (roll: EventOf<'rolled'>, moment: Moment) => unknown;

const REACTION_MS = 170;

function dodge(fighter: FighterId, moment: Moment) {
  sound(moment, 'swing', fighter);
  impactOn(moment, fighter, 'whiff');
  figureOf(moment, fighter).sidestep(threatTo(moment, fighter));
  return moment.scenery.pacer.play(REACTION_MS);
}

const deflect: Act = ({ fighter }, moment) => {
  sound(moment, 'saved', fighter);
  impactOn(moment, fighter, 'saved');
};

const standFirm: Act = ({ fighter }, moment) => {
  sound(moment, 'land', fighter);
  impactOn(moment, fighter, 'resolve');
  figureOf(moment, fighter).react('brace');
  return moment.scenery.pacer.play(REACTION_MS);
};

const PASSES: Partial<Record<Purpose, Act>> = {
  save: deflect,
  async avoid({ fighter }, moment) {
    if (moment.scenery.attack?.type === 'fought') await swingAt(moment, fighter);
    await dodge(fighter, moment);
  },
  ward(roll, moment) {
    const means = roll.threshold?.basis.label ?? '';
    if (/dodge/i.test(means)) return dodge(roll.fighter, moment);
    if (!/field/i.test(means)) return deflect(roll, moment);
    sound(moment, 'field', roll.fighter);
    impactOn(moment, roll.fighter, 'field');
    return moment.scenery.pacer.play(REACTION_MS);
  },
  shrug: standFirm,
  fear: standFirm,
  resist: ({ fighter }, moment) => figureOf(moment, fighter).duck(),
  mend: ({ fighter }, moment) => sound(moment, 'watch', fighter),
  gambit: ({ fighter }, moment) => moment.scenery.attack?.type === 'fought' && crossBlades(moment, fighter),
};

const quail: Act = ({ fighter }, moment) => {
  const figure = figureOf(moment, fighter);
  sound(moment, 'panic', fighter);
  moment.scenery.effects.impact('dread', figure.outline.head);
  figure.react('writhe');
  return moment.scenery.pacer.play(REACTION_MS);
};

/** These make no roll to hit, so they are made as the roll that decides them lands. */
const LUNGES: Partial<Record<string, readonly Purpose[]>> = { ram: ['avoid', 'woundRolls'], envelop: ['resist'] };

async function showLunge({ purpose, verdict }: EventOf<'rolled'>, shot: EventOf<'shot'>, moment: Moment) {
  if (purpose === 'avoid' && verdict === 'fail') return;
  await lunge(moment, shot, verdict !== 'pass');
  if (verdict === 'pass') await dodge(shot.target, moment);
}

export const showRoll: Act = (roll, moment) => {
  const { fighter, purpose, verdict, cause } = roll;
  const { attack, deed } = moment.scenery;
  if (purpose === 'hazard') return verdict === 'fail' && bringDownRoof(moment);
  if (purpose === 'wreckage') return verdict === 'fail' && explodeWreck(roll, moment);
  if (attack?.type === 'shot' && (verdict === 'hit' || verdict === 'miss')) return loose(moment, attack);
  if (deed?.deed === 'smash' && (verdict === 'hit' || verdict === 'miss'))
    return shootPiece(deed, moment, verdict === 'hit');
  if (attack?.type === 'shot' && LUNGES[armIn(moment, attack).id]?.includes(purpose))
    return showLunge(roll, attack, moment);
  if (cause === CAUSES.trampling) return purpose === 'woundRolls' && trample(moment, fighter);
  if (attack?.type === 'fought' && !roll.suffered && (purpose === 'wound' || purpose === 'finish'))
    return hack(moment, fighter, cause);
  if (purpose === 'clash') return breakApart(roll, moment);
  if (purpose === 'parry') return crossBlades(moment, fighter);
  if (!isOnBoard(moment.before, fighter)) return;
  if (cause === CAUSES.fumesTest) return;
  if (purpose === 'trial') {
    // What follows is the fighter's own trouble, and no burst's.
    moment.scenery.burstAt = undefined;
    return frame(moment, fighter);
  }
  if (purpose === 'fear' && verdict === 'fail') return quail(roll, moment);
  if (verdict === 'pass') return PASSES[purpose]?.(roll, moment);
};
