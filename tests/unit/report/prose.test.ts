import { describe, expect, test } from 'vitest';
import { marked } from '../../../src/present/report/markup';
import { reportOf } from '../../../src/present/report/report';
import { roundToReport } from '../../../src/present/report/rounds';
import { eventsOf } from '../../../src/replay/record';
import { chronicle } from '../support/chronicle';
import { openPlan } from '../support/plans';
import { brawlSetup, recordOf } from '../support/records';

const YARD = openPlan(10, 4);
const DUEL = { Ann: { at: 'A1', weapons: ['Lasgun'] }, Bob: { at: 'H1', w: 2, armour: 'Flak armour' } };
const textOf = (record, scope = {}, markup = 'text') => marked(reportOf(record, scope), markup);
/** What is told between the first initiative order and everyone's state. */
const storyOf = (record, scope = {}) =>
  /Initiative order: .*\n\n([\s\S]*?)\n\n(Where things stand|After the battle)/.exec(
    textOf(record, { dice: false, ...scope }),
  )[1];

describe('a round', () => {
  const record = chronicle(YARD, DUEL, [['Ann shoot Bob', [5, 4, 2]], 'Ann move B2', 'Bob end']);

  test('has the order, the story, the dice with their modifiers, and the state of everyone', () => {
    expect(textOf(record, { round: 1 })).toMatchInlineSnapshot(`
      "Gang A v Gang B
      ===============

      Yard

      Round 1
      -------

      Gang A: Ann (A1).

      Gang B: Bob (H1).

      Initiative order: Ann 9, Bob 8.

      Ann snaps off a shot with the lasgun at Bob, in the open at H1. The beam strikes home, and Bob loses a wound (one left). Ann then steps across to B2.

      Bob waits at H1.

      Dice and modifiers, round 1
      - Initiative
        - Ann initiative: rolled 6 → 9
        - Bob initiative: rolled 6 → 8
      - Ann shoots Bob (Lasgun, single shot, short range, no cover)
        - Ann to hit 3+ (BS 3 (4+), Short range +1): rolled 5 → Hit · to wound 4+ (Strength 3 against Toughness 3): rolled 4 → Wound · Bob save 4+ (Flak armour): rolled 2 → Unsaved · is hurt → −1 wound

      Where things stand
      ------------------

      Gang A (none of 1 lost)
      - Ann at B2: 1/1 wounds. Lasgun loaded.

      Gang B (none of 1 lost)
      - Bob at H1: 1/2 wounds.
      "
    `);
  });

  test.each([
    ['bbcode', /\[spoiler\][\s\S]*rolled 5 → Hit[\s\S]*\[\/spoiler\]/],
    ['markdown', /<details>[\s\S]*rolled 5 → Hit[\s\S]*<\/details>/],
  ])('in %s keeps its dice in a spoiler, or leaves them out', (markup, spoiler) => {
    expect(textOf(record, {}, markup)).toMatch(spoiler);
    expect(textOf(record, {}, markup).replace(spoiler, '')).not.toContain('rolled');
    expect(textOf(record, { dice: false }, markup)).not.toMatch(/rolled|spoiler|details/);
  });

  test('that has just been played is the one to report, though the next has begun', () => {
    expect(eventsOf(record.entries).findLast(({ type }) => type === 'roundBegan').round).toBe(2);
    expect(roundToReport(record)).toBe(1);
    expect(() => reportOf(record, { round: 3 })).toThrow('there is no round 3; this battle has 2 rounds');
  });
});

describe('the prose tells of', () => {
  test('a blast, and each whom it catches', () => {
    const cast = { Ann: { at: 'A1', weapons: ['Frag grenade'] }, Bob: { at: 'G1', w: 2 }, Ben: { at: 'G2' } };
    expect(storyOf(chronicle(YARD, cast, [['Ann shootAt G1', [4, 1, 5, 1, 1]]]))).toMatchInlineSnapshot(
      `"Ann throws a frag grenade at G1. It comes down on target, catching two fighters. Bob loses a wound (one left). Ben is unhurt."`,
    );
  });

  test('a charge through overwatch, and the fight', () => {
    const cast = { Ann: { at: 'A1', weapons: ['Axe'] }, Bob: { at: 'E1', w: 2, weapons: ['Lasgun'] } };
    const steps = ['Ann charge Bob D1', ['Bob answer 0', [1, 5, 4, 6, 1, 1, 1]]];
    expect(storyOf(chronicle(YARD, cast, steps))).toMatchInlineSnapshot(
      `"Ann charges headlong into Bob at E1. Bob meets the charge with the lasgun. The beam misses. Ann comes out on top, 9 to 6. The axe lands three blows, and Bob loses a wound (one left)."`,
    );
  });

  test('a shot from watch', () => {
    expect(storyOf(chronicle(YARD, DUEL, ['Ann watch', ['Bob move F1', [1]]]))).toMatchInlineSnapshot(`
      "Ann settles on watch at A1 with the lasgun.

      Bob steps across to G1. Ann is on watch, and fires the lasgun at Bob. The beam misses. Bob carries on to F1."
    `);
  });

  test('a test that is rolled again only once, as it came out', () => {
    const cast = { Ann: DUEL.Ann, Bob: { at: 'H1', leader: true, skills: ['Iron Will'] }, Ben: { at: 'H2' } };
    const out = { type: 'setBody', fighter: 'Ben', state: 'out', wounds: 0, fleshWounds: 0 };
    const record = chronicle(YARD, cast, [out, 'Ann end', ['Bob end', [6, 6, 2, 2]]]);
    expect(storyOf(record)).toMatchInlineSnapshot(`
      "GM override: Ben is set to: Out of Action.

      Ann waits at A1.

      Bob holds at H1.

      End of the round. Bob passes the bottle test, and Gang B fight on."
    `);
    expect(textOf(record)).toContain('rolled 6, 6 → Re-roll');
  });
});

describe("the GM's hand", () => {
  const aside = (audience) => [
    { type: 'narrate', text: `story for ${audience}`, audience },
    { type: 'rollDice', expression: 'd6', label: `roll for ${audience}`, audience },
  ];

  test('is marked, in a ruling, a modifier and typed dice', () => {
    const record = chronicle(YARD, DUEL, [
      { type: 'moveFighter', fighter: 'Bob', to: 'G2' },
      { type: 'addModifier', fighter: 'Ann', modifier: { on: 'hit', label: 'Steam', value: -1 } },
      { type: 'typeDice', on: true },
      ['Ann shoot Bob', [6]],
      [{ type: 'faces', faces: [2] }, [6]],
    ]);
    expect(storyOf(record)).toMatchInlineSnapshot(`
      "GM override: Bob is moved to G2.

      GM override: Ann has −1 on the next roll to hit (Steam).

      Ann snaps off a shot with the lasgun at Bob, in the open at G2. The beam misses. (Dice typed by the GM.)"
    `);
    expect(textOf(record)).toMatch(/Steam −1\): rolled 2 \(typed by the GM\) → Miss/);
  });

  test.each([
    ['all', ['all']],
    [0, ['all', 0]],
    [1, ['all', 1]],
    ['gm', ['all', 0, 1, 'gm']],
  ])('shows %s only the narration, rolls and notes that are theirs', (audience, known) => {
    const everyone = ['all', 0, 1, 'gm'];
    const notes = everyone.map((each) => ({ moment: 8, text: `note for ${each}`, audience: each }));
    const text = textOf({ ...chronicle(YARD, DUEL, everyone.flatMap(aside)), notes }, { audience });
    for (const kind of ['story', 'roll', 'note'])
      expect(everyone.filter((each) => text.includes(`${kind} for ${each}`))).toEqual(known);
  });
});

test("a side's report leaves out what it could not see, and says where an enemy was last seen", () => {
  const record = chronicle('...#../...#../......', { Bob: { at: 'C1' }, Ann: { at: 'A1' } }, ['Bob move F1']);
  expect(textOf(record)).toContain('Bob at F1');
  expect(textOf(record, { audience: 0 })).not.toContain('F1');
  expect(textOf(record, { audience: 0 })).toMatch(/Bob: Out of sight, last seen at [D-F]3 in round 1\./);
});

test("a whole battle has each round's own story, and no gap in it for any reader", () => {
  const record = recordOf({ setup: brawlSetup('rush'), seed: 'b', meddling: 0.1 });
  for (const audience of ['all', 'gm', 0, 1, 2, 3])
    expect(textOf(record, { audience })).not.toMatch(/undefined|NaN|\[object| [.,]|\(\)|\S {2}\S/);
  const whole = textOf(record);
  for (let round = 2; round < roundToReport(record); round++) expect(whole).toContain(storyOf(record, { round }));
  expect(roundToReport(record)).toBeGreaterThan(2);
});
