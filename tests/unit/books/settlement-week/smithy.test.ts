import { describe, expect, test } from 'vitest';
import { SETTLEMENT_WEEK } from '../../../../src/books/settlement-week/book';
import { smithsQuotes } from '../../../../src/books/settlement-week/smithy/quotes';
import { armsOf } from '../../../../src/content/arms';
import { resolve } from '../../../../src/match/campaign/resolving';
import { setupOf } from '../../../../src/match/campaign/staging';
import { eventsOf } from '../../../../src/replay/record';
import { openDice, scriptedDice, seededDice } from '../../../../src/rules/dice';
import { rules, town } from './town';

const [BODGED, NO_PARTS, GOOD] = [1, 3, 4];
const [RATE, ACCURACY, DAMAGE, SHOTS, RELOAD, WEIGHT] = [1, 2, 3, 4, 5, 6];
const improve = (aspect, slot = 0) => ({ type: 'customise', slot, aspect });
const COMBINE = { type: 'combine', slot: 0, stashed: 0 };
const workOn = (game, slot = 0) => game.ann.sheet.weapons[slot].with ?? [];
const carrying = (name, ...jobs) => town({ weapons: [{ name, with: jobs }] });

function startFight(game, seed) {
  const effects = [{ do: 'strangers', name: 'Brawl', who: 'Thugs', stock: ['bloody-fang'] }];
  game.send({ type: 'decree', text: 'starts a fight', effects }, seed);
  return game.campaign.fights[0];
}

function fightOut(game, fight) {
  const { report, record } = resolve(setupOf(game, fight, true), fight.seed);
  // Ann is spared, so that she keeps her kit.
  const fighters = report.fighters.map((fighter) => ({ ...fighter, state: 'standing', felled: false }));
  game.send({ type: 'settle', fight: fight.id, report: { ...report, fighters } }, 'settle');
  return eventsOf(record.entries);
}

describe('customising', () => {
  test('gives a step up and a rolled step down, which is never the same aspect', () => {
    const game = town();
    game.send(improve('accuracy'), [GOOD, ACCURACY, DAMAGE]);
    expect([workOn(game), game.bank]).toEqual([['Truer sights', 'Weaker charge'], 190]);
    expect(game.fighter.weapons[0]).toMatchObject({ short: 2, long: 1, strength: 2 });
  });

  test('opposite steps cancel', () => {
    const game = carrying('Autogun', 'Truer sights', 'Weaker charge');
    game.send(improve('damage'), [GOOD, ACCURACY]);
    expect(game.ann.sheet.weapons).toEqual(['Autogun']);
  });

  test('a trade-off that cannot apply is rolled again', () => {
    const game = carrying('Bolt pistol');
    game.send(improve('damage'), [GOOD, RATE, SHOTS, RELOAD]);
    expect(workOn(game)).toEqual(['Hotter charge', 'Stiff breech']);
  });

  test('a thrown weapon has its own steps', () => {
    const game = town();
    game.send(improve('accuracy', 1), [GOOD, SHOTS, WEIGHT]);
    expect(workOn(game, 1)).toEqual(['True balance', 'Leaded haft']);
  });

  test('with no parts, the fee comes back', () => {
    const game = town();
    game.send(improve('rate'), [NO_PARTS]);
    expect([workOn(game), game.bank]).toEqual([[], 200]);
  });

  test.each([
    [carrying('Sword'), improve('damage'), /guns and thrown weapons/],
    [carrying('Autogun'), improve('range'), /no more for its range/],
    [carrying('Autogun'), improve('colour'), /no such work/],
    [carrying('Autogun'), improve('rate', 5), /no such weapon/],
    [carrying('Autogun', 'Truer sights', 'Truer sights'), improve('accuracy'), /no more for its accuracy/],
    [carrying('Autogun', 'Suspect work'), improve('rate'), /until it has been in a battle/],
    [town({ bank: 9 }), improve('rate'), /costs 10 thrones/],
    [town({ gang: { market: null } }), improve('rate'), /Nobody has been to trade/],
    [town({ stash: ['Heavy stubber'] }), COMBINE, /cannot be made into/],
    [town({ stash: ['Lasgun'], weapons: ['Laspistol'] }), COMBINE, /too big/],
    [town({ stash: ['Lasgun'], weapons: ['Combi-flamer'] }), COMBINE, /already has/],
  ])('refusal %#', (game, command, reason) => expect(game.refusal(command)).toMatch(reason));

  test('a quote’s fee and figures are what the work gives', () => {
    const weapons = ['Flamer', 'Sword', 'Assault gun', 'Meltagun', 'Lascannon'];
    const game = town({ weapons, stash: ['Sword', 'Laspistol'] });
    const quotes = smithsQuotes(game, game.ann);
    expect(quotes.map(({ slot, fee }) => `${slot}: ${fee}`)).toEqual(['0: 10', '2: 20', '3: 30', '4: 50']);
    const [{ improvements, grafts }] = quotes;
    expect(improvements.map(({ aspect }) => aspect)).toEqual(['damage', 'shots', 'reload', 'weight', 'range']);
    expect(grafts.map(({ stashed }) => stashed)).toEqual([1]);
    game.send(improve('range'), [GOOD, DAMAGE]);
    expect(game.fighter.weapons[0]).toEqual(improvements[4].tradeOffs[0].after);
  });
});

test('a bodge is hidden until a fight, acts in it, and is repaired for nothing on the next visit', () => {
  const game = town();
  game.send(improve('accuracy'), [BODGED]);
  expect([workOn(game), game.bank]).toEqual([['Suspect work'], 190]);
  const fight = startFight(game, 'bodge');
  const { roll } = game.campaign.journal.findLast((entry) => entry.roll);
  expect([roll.label, workOn(game)]).toEqual(['Bodge', [roll.row]]);
  expect(setupOf(game, fight, true).sides[0].fighters[0].weapons[0].fittings[0].name).toBe(roll.row);
  fightOut(game, fight);
  expect(workOn(game)).toEqual([roll.row]);
  while (game.campaign.choices.length) game.send({ type: 'choose', choice: game.campaign.choices[0].id }, 'any');
  game.gang.market = null;
  game.send({ type: 'assign', members: [game.ann.id], days: [0], job: { kind: 'trade' } });
  expect(game.days(1)).toContain('The smith puts the autogun right for nothing, and blames his apprentice.');
  expect(workOn(game)).toEqual([]);
});

describe('combining', () => {
  test.each([
    ['Laspistol', [GOOD, 5], ['Underslung laspistol']],
    ['Flamer', [GOOD, 1, WEIGHT, SHOTS], ['Underslung flamer', 'Heavier', 'Smaller magazine']],
    ['Flamer', [GOOD, 3, ACCURACY, DAMAGE], ['Underslung flamer', 'Heavier', 'Weak underbarrel']],
  ])('a %s with %j', (second, faces, work) => {
    const game = town({ stash: [second] });
    game.send(COMBINE, faces);
    expect([workOn(game), game.stash, armsOf(game.fighter)[2].uses]).toEqual([work, [], 1]);
  });

  test('a bodge leaves the second gun in the stash', () => {
    const game = town({ stash: ['Flamer'] });
    game.send(COMBINE, [BODGED]);
    expect(game.stash).toEqual(['Flamer']);
  });
});

test('a battle wears off a coating and values a vase, but leaves a second barrel that was fired', () => {
  const weapons = [
    { name: 'Stub carbine', with: ['Underslung plasma gun'] },
    { name: 'Sword', with: ['Stun coating'] },
  ];
  const game = town({ weapons, stats: { bs: 5, t: 9, w: 9 } });
  game.row('events', 88, [1]);
  game.choose('Buy the vase');
  const events = fightOut(game, startFight(game, 'a'));
  expect(events).toContainEqual(expect.objectContaining({ type: 'shot', fighter: 0, slot: 2 }));
  expect(game.ann.sheet.weapons).toEqual([weapons[0], 'Sword']);
  expect(game.campaign.journal.filter(({ roll }) => roll?.label === 'Vase')).toHaveLength(1);
});

describe('the computer', () => {
  function paidIn(hook, dice, argument) {
    const game = town({ stash: ['Bionic eye'], scars: ['left-eye-blinded'], gang: { computer: true } });
    for (const member of game.campaign.members) member.owner = null;
    game.campaign.players = [];
    SETTLEMENT_WEEK.hooks[hook]({ rules, campaign: game.campaign, dice: openDice(dice) }, argument(game));
    return game.campaign.ledger.map(({ why }) => why).join();
  }

  test('visits the smith on about half its trips', () => {
    const trips = Array.from({ length: 20 }, (_, seed) =>
      paidIn('shops', seededDice(`trip ${seed}`), ({ gang }) => gang),
    );
    expect(trips.filter((paid) => paid.includes('weaponsmith')).length).toSatisfy((count) => count > 4 && count < 16);
  });

  test('has a bionic from its stash fitted to a fighter who needs it', () => {
    const scopeOf = ({ gang, ann }) => ({ gang: gang.id, member: ann.id });
    expect(paidIn('visited', scriptedDice([3, 10]), scopeOf)).toContain('Surgery for Ann');
  });
});
