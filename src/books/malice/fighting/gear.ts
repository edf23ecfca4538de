// What blast gear, the axe-rake and the Ifrit do besides strike.

import { combatantOf, contextOf, fightersWhere, isStanding } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import { leadershipTestOf } from '../../../battle/queries/morale';
import { giveMark } from '../../../battle/systems/harm';
import { expend } from '../../../battle/systems/resolve';
import { passesTest, rollFace, type Turn } from '../../../battle/turn';
import type { FighterId } from '../../../battle/world';
import { meleeSlots } from '../../../rules/attack/draftFight';
import { planTest } from '../../../rules/attack/planTest';
import { modified } from '../../../rules/body';
import type { Traits } from '../../../traits/trait';

const patronOn = (face: number) =>
  face > 3 ? { text: 'Slaanesh', mark: 'stupidity' } : { text: 'Khorne', mark: 'frenzy' };

/** After a fight in which its blows landed. */
export function takeRecoil(turn: Turn, id: FighterId) {
  const { world } = turn;
  const fighter = combatantOf(world, id);
  const slot = meleeSlots(fighter).find((each) => armAt(world, id, each).traits.includes('blast-strikes'));
  if (slot === undefined || !isStanding(world, id)) return;
  expend(turn, id, slot);
  const training = fighter.kit.traits.includes('lethal-weapon') ? [{ label: 'Lethal Weapon', value: 1 }] : [];
  const threshold = planTest(contextOf(turn), fighter, 't', 'recoil', training);
  if (!passesTest(turn, id, { purpose: 'trial', cause: 'Blast strikes', dice: 1, threshold }))
    giveMark(turn, id, 'numbed');
}

export function wakeDaemons(turn: Turn) {
  const { world } = turn;
  const isBearer = (id: FighterId) =>
    isStanding(world, id) && world.fighter[id].weapons.some(({ traits }) => traits.includes('daemon-harness'));
  for (const fighter of fightersWhere(world, isBearer)) {
    turn.emit({ type: 'befell', fighter, trait: 'daemon-harness', text: 'feels the daemon in the harness wake' });
    const { threshold } = leadershipTestOf(turn, fighter, 'daemon');
    if (passesTest(turn, fighter, { purpose: 'test', cause: 'mastery of the daemon', dice: 2, threshold })) continue;
    const roll = { purpose: 'chart', cause: 'the daemon’s god' } as const;
    const patron = patronOn(rollFace(turn, fighter, roll, (face) => ({ text: patronOn(face).text, tone: 'harm' })));
    for (const mark of ['daemon-ridden', patron.mark]) giveMark(turn, fighter, mark);
  }
}

export const GEAR: Traits = {
  'blast-strikes': {
    name: 'Blast strikes',
    summary:
      'Each fight that it wins uses a charge, and its wearer then tests Toughness or is numbed. Lethal Weapon gives +1 to the test.',
  },
  numbed: {
    name: 'Numbed',
    summary: '−2 WS until the end of its next activation.',
    gained: 'is numbed by the blast',
    shed: 'can feel that arm again',
    lapses: ['activationEnd', 'felled'],
    stats(stats) {
      stats.ws = modified(stats.ws, -2);
    },
  },
  'daemon-harness': {
    name: 'Daemon harness',
    summary:
      'As a battle begins, its wearer tests Leadership. One who fails is daemon-ridden, with Frenzy on a 1–3 and Stupidity on a 4–6.',
  },
  'daemon-ridden': {
    name: 'Daemon-ridden',
    summary: '−1 Leadership for this battle.',
    gained: 'is ridden by the daemon',
    stats(stats) {
      stats.ld = modified(stats.ld, -1);
    },
  },
  'climbing-hook': { name: 'Climbing hook', summary: 'Its carrier has +1 to keep its footing.', borne: 'hooked-on' },
  'hooked-on': {
    name: 'Axe-rake',
    summary: '+1 to keep its footing at an edge.',
    test({ against, modifiers }) {
      if (against === 'footing') modifiers.push({ label: 'Axe-rake', value: 1 });
    },
  },
};
