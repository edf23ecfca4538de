import { expect } from 'vitest';
import { FORTUNES } from '../../../../src/books/settlement-week/battle/fortunes';
import { TOXINS } from '../../../../src/books/settlement-week/battle/toxins';
import { carrying } from '../../../../src/gang/carrying';
import { planTest } from '../../../../src/rules/attack/planTest';
import { isCertain } from '../../../../src/rules/roll';
import { ARMOURY } from '../../../../src/ruleset/ruleset';
import { fight, shot } from '../../support/attacks';
import { combatantFrom, contextFrom, kitFrom } from '../../support/fighters';
import { blowOf, holding, poolOf, prove, toHit, wearing, yard } from '../../support/proofs';

const coated = (toxin) => holding({ name: 'Sword', with: [`${toxin} coating`] });
const bobOf = (game) => game.battle.world.body[1];
const isActive = (game, id) => game.battle.world.activation.fighter === id;
/** Bob's activation is next. */
const suffering = (mark) => yard({ Ann: { at: 'A3' }, Bob: { at: 'F3', body: { marks: [mark] } } });

function thrown(grenade, faces, bob = {}) {
  const game = yard({ Ann: { at: 'A3', ...wearing(grenade) }, Bob: { at: 'F3', ...bob } });
  game.play('Ann shootAt F3', [5, ...faces]);
  return bobOf(game).marks;
}

const gassing = (name, mark) => [
  `leaves ${mark} on a failed test, which a respirator re-rolls`,
  () => {
    expect(thrown(`${name} grenade`, [4])).toEqual([mark]);
    expect(thrown(`${name} grenade`, [4, 3], wearing('Respirator'))).toEqual([]);
  },
];

const befuddling = (toxin, need, penalty) => [
  `costs the opponent ${penalty} on a ${need}+`,
  () => {
    const { threshold, pass } = fight(coated(toxin)).gambit;
    expect(threshold.need).toBe(need);
    expect(pass.fight.contest.pools[1].bonus.parts).toContainEqual({ label: `${toxin} coating`, value: -penalty });
  },
];

const idling = (mark, failure, success) => [
  'costs activations until a test is passed',
  () => {
    const [failed, passed] = [suffering(mark), suffering(mark)];
    failed.pass('Ann', failure);
    passed.pass('Ann', success);
    expect([isActive(failed, 1), bobOf(failed).marks]).toEqual([false, [mark]]);
    expect([isActive(passed, 1), bobOf(passed).marks]).toEqual([true, []]);
  },
];

prove('toxins', TOXINS, {
  'bloodfire-coating': [
    're-rolls to wound',
    () => expect(blowOf(coated('Bloodfire')).wound.reroll).toBe('Bloodfire coating'),
  ],
  'stun-coating': ['paralyses', () => expect(blowOf(coated('Stun')).downMark).toBe('paralysed')],
  'choke-coating': ['wounds more easily', () => expect(blowOf(coated('Choke')).wound.need).toBe(3)],
  'scare-coating': befuddling('Scare', 3, 1),
  'hallucinogen-coating': befuddling('Hallucinogen', 5, 3),
  'bloodfire-gas': gassing('Bloodfire', 'bloodfire'),
  'stun-gas': gassing('Stun', 'stunned'),
  'choke-gas': gassing('Choke', 'choking'),
  'scare-gas': gassing('Scare', 'scared'),
  'hallucinogen-gas': gassing('Hallucinogen', 'hallucinating'),
  tanglefoot: [
    'tangles with no test, as a web grenade webs',
    () => expect([thrown('Tanglefoot grenade', []), thrown('Web grenade', [])]).toEqual([['tangled'], ['webbed']]),
  ],
  bloodfire: [
    'hurts at the end of a round, on a failed test',
    () => expect(suffering('bloodfire').pass('Ann Bob Bea', [4, 1])).toContain('Bob wound [1] 4+: fail'),
  ],
  stunned: [
    'costs one activation',
    () => {
      const game = suffering('stunned');
      game.pass('Ann');
      expect([isActive(game, 2), bobOf(game).marks]).toEqual([true, []]);
    },
  ],
  choking: idling('choking', [4], [3]),
  scared: idling('scared', [4, 4], [3, 4]),
  hallucinating: [
    'sends it at the nearest enemy, to fight badly',
    () => {
      const game = yard({ Ann: { at: 'A3' }, Bob: { at: 'M3', body: { marks: ['hallucinating'] } } });
      const before = game.battle.world.position[1];
      game.pass('Ann', [4]);
      expect(game.battle.world.position[1]).not.toBe(before);
      expect(poolOf({ body: { marks: ['hallucinating'] } }).bonus.parts).toContainEqual({
        label: 'Hallucinating',
        value: -2,
      });
    },
  ],
  tangled: [
    'allows two cells',
    () => {
      const game = suffering('tangled');
      game.pass('Ann', [4]);
      expect([Boolean(game.refusal('Bob move H3')), Boolean(game.refusal('Bob move I3'))]).toEqual([false, true]);
    },
  ],
});

const ammoWith = (scar) =>
  carrying(ARMOURY, kitFrom(holding('Knife', 'Autogun', 'Laspistol')), [scar]).weapons.map(({ ammo }) => ammo);
const runWith = (trait) =>
  yard({ Ann: { at: 'A1', traits: [trait] }, Bob: { at: 'N3' } }).battle.world.activation.stride.run;
const testWith = (trait, ...asked) => planTest(contextFrom(), combatantFrom({ traits: [trait] }), ...asked);

prove('fortunes', FORTUNES, {
  'holo-projector': ['is harder to hit', () => expect(toHit('Autogun', { bob: wearing('Holo-projector') })).toBe(4)],
  'tank-spider-hide': [
    'saves on 4+ in a fight, and 5+ otherwise',
    () => {
      const bob = { armour: 'Spider-skin suit' };
      expect([blowOf({}, bob).save.need, shot('Autogun', { bob }).volley.strike.save.need]).toEqual([4, 5]);
    },
  ],
  'seen-worse': [
    'passes fear tests, and no others',
    () => {
      const needs = ['fear', 'nerve'].map((against) => isCertain(testWith('seen-worse', 'ld', against)));
      expect(needs).toEqual([true, false]);
    },
  ],
  'flogging-scars': [
    'adds Leadership, up to 10',
    () => expect([7, 10].map((ld) => carrying(ARMOURY, kitFrom({ ld }), ['flogging-scars']).stats.ld)).toEqual([8, 10]),
  ],
  'bad-clip': ['dooms the first gun’s ammo roll', () => expect(ammoWith('bad-clip')).toEqual([null, 7, 2])],
  'spent-clip': ['worsens the first gun’s ammo roll', () => expect(ammoWith('spent-clip')).toEqual([null, 5, 2])],
  'leaden-limbs': ['runs 6', () => expect(runWith('leaden-limbs')).toBe(6)],
  'labouring-heart': ['only walks', () => expect(runWith('labouring-heart')).toBe(4)],
  'dulled-senses': [
    'is worse on watch and at Initiative tests',
    () => {
      expect(toHit('Autogun', { reaction: 'watch', ann: { traits: ['dulled-senses'] } })).toBe(5);
      expect(testWith('dulled-senses', 'i', 'footing').need).toBe(2);
    },
  ],
});
