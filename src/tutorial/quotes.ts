// The figures that the lessons quote, from the same sheets as the odds panel.

import type { FighterId, Table } from '../battle/world';
import type { Action } from '../present/guide/guidance';
import { prospectsOf } from '../present/guide/prospects';
import { percent } from '../present/wording';

function offerAgainst(table: Table, action: Action, target: FighterId) {
  const found = prospectsOf(table)
    .targetsFor(action)
    .find(({ enemy }) => enemy === target);
  return found?.proposal.offer;
}

export function shotOdds(table: Table, target: FighterId) {
  const { hurt = 0, sheet } = offerAgainst(table, 'shoot', target) ?? {};
  const [hit, wound, unsaved] = sheet?.kind === 'strike' ? sheet.steps.map(({ chance }) => percent(chance)) : [];
  return { hurt: percent(hurt), hit, wound, unsaved };
}
