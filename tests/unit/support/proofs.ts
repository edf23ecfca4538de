// Every trait has a sentence and its proof.
import { describe, expect, test } from 'vitest';
import { attackOdds, expected } from '../../../src/rules/attack/attackOdds';
import { RULESET } from '../../../src/ruleset/ruleset';
import { fight, shot } from './attacks';
import { openPlan } from './plans';
import { stage } from './stage';

export const holding = (...weapons) => ({ weapons });
export const knowing = (...skills) => ({ skills });
export const wearing = (...gear) => ({ gear });
export const blowOf = (ann, bob) => fight(ann, bob).fight.flurries[0].strikes[0];
export const poolOf = (ann, bob) => fight(ann, bob).fight.contest.pools[0];
export const toHit = (weapon, how) => shot(weapon, how).volley.aim.hit.need;
export const chanceThat = (attack, happens) => expected(attackOdds(attack).endings, happens);
/** Open ground of 14 by 5. Bea stands far off, so that Bob's fall does not end the battle. */
export const yard = (cast, options) => stage(openPlan(14, 5), { ...cast, Bea: cast.Bea ?? { at: 'N5' } }, options);

/** The odds of a shot and a fight, both ways, for a fighter with these traits. */
const battleOdds = (traits) =>
  [
    shot('Lasgun', { ann: { traits } }),
    shot('Lasgun', { bob: { traits } }),
    fight({ traits }),
    fight({}, { traits }),
  ].map((attack) => attackOdds(attack).endings);

/** A trait that works only in a campaign, and has no proof, must change nothing in a battle. */
export function prove(title, traits, proofs) {
  describe(title, () => {
    for (const [id, [sentence, proof]] of Object.entries(proofs)) test(`${id} ${sentence}`, proof);
    const waiting = Object.keys(traits).filter((id) => traits[id].campaignOnly && !proofs[id]);
    for (const id of waiting)
      test(`${id} works in a campaign, and changes nothing in a battle`, () => {
        expect(Object.keys(RULESET.traits[id]).sort()).toEqual(['campaignOnly', 'name', 'summary']);
        expect(battleOdds([id])).toEqual(battleOdds([]));
      });
    test('each have a test', () => {
      expect([...Object.keys(proofs), ...waiting].sort()).toEqual(Object.keys(traits).sort());
    });
  });
}
