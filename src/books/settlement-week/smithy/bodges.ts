// A bodge is rolled as its weapon goes into a battle, and repaired on the gang's next trip to town.
import { tell } from '../../../campaign/journal';
import { weaponsOn, withWeapons } from '../../../campaign/members/kit';
import { isFighting, rosterOf } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import type { Ware } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { gangOf, type Step } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { BODGES, SUSPECT_WORK } from '../battle/jobs';
import { onBench } from './orders';
import { hasJob, withoutJob } from './work';

export function revealBodges(step: Step, scope: Scope, member: Member) {
  for (const [slot, ware] of weaponsOn(member.sheet).entries())
    if (hasJob(ware, SUSPECT_WORK)) rollOn(step, { ...scope, values: onBench(ware, slot) }, 'town-bodge');
}

export function repairBodges(step: Step, scope: Scope) {
  function repaired(ware: Ware) {
    const faults = BODGES.filter((bodge) => hasJob(ware, bodge));
    const text = `The smith puts the ${ware.name.toLowerCase()} right for nothing, and blames his apprentice.`;
    if (faults.length) tell(step, scope, text, { tone: 'good' });
    return faults.reduce(withoutJob, ware);
  }
  const gang = gangOf(step, scope.gang);
  gang.stash = gang.stash.map(repaired);
  for (const member of rosterOf(step, gang.id).filter((each) => !isFighting(step, each))) {
    const weapons = weaponsOn(member.sheet);
    const sound = weapons.map(repaired);
    if (sound.some((ware, slot) => ware !== weapons[slot])) member.sheet = withWeapons(member.sheet, sound);
  }
}
