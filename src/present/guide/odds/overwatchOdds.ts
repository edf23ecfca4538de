import { bestReply } from '../../../ai/scoring/appraisal';
import { chargeEndings, overwatchShot } from '../../../battle/queries/charges';
import { armAt } from '../../../battle/queries/guns';
import type { OverwatchQuestion } from '../../../battle/questions';
import type { Table } from '../../../battle/world';
import { fatesOf } from '../../../rules/attack/attackOdds';
import { ATTACKER, TARGET } from '../../../rules/sequence/sequence';
import { strikeSheet, takeDownChance } from './sheets';

/** Each answer to a charge, with how the whole clash would end for both fighters. */
export function overwatchOdds(table: Table, { fighter, charger, choices, tactic }: OverwatchQuestion) {
  const { world } = table;
  const advised = bestReply(table, charger, fighter, tactic).choice;
  return choices.map((choice) => {
    const endings = chargeEndings(table, charger, fighter, choice, tactic);
    const shot = choice === null ? undefined : overwatchShot(table, fighter, charger, choice);
    return {
      choice,
      advised: choice === advised,
      weapon: choice === null ? undefined : armAt(world, fighter, choice),
      need: Number(shot?.volley?.aim?.hit.need),
      stops: shot ? takeDownChance(strikeSheet(shot).target) : 0,
      explodes: Boolean(shot?.parties[ATTACKER].ammo?.explosion),
      charger: fatesOf(endings, ATTACKER, world.body[charger]),
      defender: fatesOf(endings, TARGET, world.body[fighter]),
    };
  });
}
