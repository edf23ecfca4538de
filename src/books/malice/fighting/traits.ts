import type { BattleEvent, EventOf } from '../../../battle/events';
import type { Turn } from '../../../battle/turn';
import type { Traits } from '../../../traits/trait';
import { FATIGUE } from './fatigue';
import { GEAR, takeRecoil, wakeDaemons } from './gear';
import { GRAPPLING, loosenHolds, settleHolds, throttleCaught } from './grappling';
import { CALLS, SPIRIT_MARKS, spendSpirit } from './inspiring';
import { REACH } from './reach';
import { TALENTS } from './talents';
import { UNARMED } from './unarmed';
import { UNJAMMING } from './unjamming';

const isClash = (event: BattleEvent): event is EventOf<'rolled'> =>
  event.type === 'rolled' && event.purpose === 'clash';

function afterFight(turn: Turn, fought: EventOf<'fought'>) {
  const clash = turn.events.slice(turn.events.indexOf(fought)).find(isClash);
  if (!clash?.total) return;
  settleHolds(turn, fought, clash.fighter);
  const tactic = clash.fighter === fought.fighter ? fought.tactic : undefined;
  if (!tactic || !turn.ruleset.traits[tactic].weaponless) takeRecoil(turn, clash.fighter);
}

export const TRAITS: Traits = {
  ...FATIGUE,
  ...UNARMED,
  ...REACH,
  ...GRAPPLING,
  ...TALENTS,
  ...CALLS,
  ...SPIRIT_MARKS,
  ...UNJAMMING,
  ...GEAR,
  'voice-of-command': {
    name: 'Voice of command',
    summary: 'Every leader has War Cry and Rousing Speech.',
    inForce: true,
    refit: (kit) =>
      'leader' in kit && kit.leader ? { ...kit, traits: [...new Set([...kit.traits, ...Object.keys(CALLS)])] } : kit,
    follows(turn, event) {
      if (event.type === 'fought') afterFight(turn, event);
      if (event.type === 'caught') throttleCaught(turn, event);
      if (event.type === 'roundBegan' && event.round === 1) wakeDaemons(turn);
      spendSpirit(turn, event);
      loosenHolds(turn, event);
    },
  },
};
