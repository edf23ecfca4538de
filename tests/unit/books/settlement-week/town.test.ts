import { describe, expect, test } from 'vitest';
import { town } from './town';

const LINGER = { type: 'linger' };
const QUIET = 3;
const offersIn = (game) => game.gang.market.offers.length;

describe('events', () => {
  test('one is rolled for each trader, who may stay for as many as its Initiative', () => {
    const game = town({ gang: { market: null }, stats: { i: 2 } });
    game.send({ type: 'assign', members: [game.ann.id], days: [0], job: { kind: 'trade' } });
    game.days(1);
    expect(game.campaign.journal.filter(({ roll }) => roll?.label === 'Gelttown events')).toHaveLength(1);
    const stayer = town({ stats: { i: 2 } });
    stayer.send(LINGER, [QUIET]);
    stayer.send(LINGER, [QUIET]);
    expect(stayer.refusal(LINGER)).toBe('Ann has seen all there is of Gelttown this week.');
    stayer.days(7);
    expect(stayer.ann.tallies).toEqual({});
  });

  test('a choice must be made before the next, and only a trader in town can stay', () => {
    const game = town();
    game.send(LINGER, [35]);
    expect(game.refusal(LINGER)).toBe('Ann has a choice to make first.');
    expect(game.campaign.choices[0].prompt).toMatch(/^There are snakes .* Does Ann go down the pipes\?$/);
    game.choose('Take a sack', [10, 3]);
    expect(game.bank).toBe(260);
    game.ann.place = 'west-cirset';
    expect(game.refusal(LINGER)).toBe('Ann is not trading in Gelttown.');
  });

  test('being thrown out halves the offers, and ends the night', () => {
    const game = town();
    game.send(LINGER, [1]);
    expect([offersIn(game), game.refusal(LINGER)]).toEqual([2, expect.stringMatching(/seen all/)]);
  });

  test.each([
    [1000, 970],
    [40, 20],
    [0, 0],
  ])('riotous living takes half a pocket: %i becomes %i', (bank, left) => {
    const game = town({ bank });
    game.send(LINGER, [38]);
    expect(game.bank).toBe(left);
  });

  test('a second feast is rolled again', () => {
    const game = town();
    game.send(LINGER, [38]);
    game.send(LINGER, [86, QUIET]);
    expect(game.bank).toBe(170);
  });

  test('a hundred gives D3 more, and only once', () => {
    const game = town();
    game.send(LINGER, [100, 3, 25, 1, 100, 25, 2]);
    expect(game.bank).toBe(230);
  });

  test('a glut lowers prices', () => {
    const game = town();
    game.send(LINGER, [11]);
    game.send({ type: 'buyRare', offer: 'offer 1' });
    expect(game.bank).toBe(200 - 98);
  });

  test('the white spider’s fame comes once', () => {
    const game = town();
    game.row('spider-hunt', 10, [1, 2]);
    game.row('spider-hunt', 10);
    expect([game.bank, game.fighter.traits]).toEqual([230, ['seen-worse', 'fear']]);
  });

  test.each([
    [1, [1, 1], { w: 1, ws: 2, bs: 2 }],
    [2, [5, 6], { w: 1, ws: 3, bs: 3 }],
    [2, [6, 6], { w: 1, ws: 2, bs: 2 }],
  ])('with %i Wounds, an injury total of %j leaves %j', (w, faces, stats) => {
    const game = town({ stats: { w } });
    game.row('snake-hunt', 1, faces);
    expect(game.fighter.stats).toMatchObject(stats);
  });

  test('a worse failure means a worse treatment, and halves round up', () => {
    const game = town({ stats: { t: 3, s: 4 } });
    game.send(LINGER, [44, 6, 5]);
    expect(game.fighter.stats).toMatchObject({ s: 2, t: 2 });
  });
});

describe('a side show', () => {
  test('costs D3 points, and pays D3+1 for a pass', () => {
    const game = town();
    game.send(LINGER, [7, 1]);
    expect(game.campaign.choices[0].options[1]).toMatchObject({ cost: 10, hint: expect.stringContaining('50%') });
    game.choose('Have a go', [3, 3]);
    expect(game.bank).toBe(230);
  });

  test('is easier with a bionic arm, and harder for one who would not be noticed', () => {
    const game = town({ gear: ['Bionic arm'], gang: { noticed: false, heat: 0 } });
    game.send(LINGER, [7, 1]);
    expect(game.campaign.choices[0].options.slice(1).map(({ hint }) => hint.match(/\d+%/)[0])).toEqual(['67%', '50%']);
    game.choose('Play to the crowd', [5]);
    expect([game.bank, game.gang.heat]).toEqual([190, 1]);
  });
});

describe('debt', () => {
  test('comes of theft, shuts the shops, and can be begged off', () => {
    const game = town({ bank: 5, stash: ['Sword'] });
    game.send(LINGER, [4, 3]);
    expect(game.bank).toBe(-25);
    expect(game.refusal({ type: 'sell', stashed: 0 })).toMatch(/paid the 25 thrones that it owes/);
    game.choose('Hold out a hat', [3, 4, 1, 2]);
    expect([game.bank, game.refusal({ type: 'sell', stashed: 0 })]).toEqual([5, undefined]);
  });

  test('never comes of gambling', () => {
    const game = town({ bank: 5 });
    game.row('side-bets', 1, [3, 3]);
    expect(game.bank).toBe(0);
  });
});

describe('jail', () => {
  const weeksOf = (game) => (game.ann.absence.until - 1) / 7;

  test('is a week, with D3 rolls whose harm adds up', () => {
    const game = town();
    game.send(LINGER, [32, 2, 3, 3]);
    expect([weeksOf(game), game.fighter.stats.s, game.refusal(LINGER)]).toEqual([1, 1, 'Ann is in jail.']);
    game.days(8);
    expect(game.ann.absence).toBeUndefined();
  });

  test.each([
    ['a poor defence', [1, 1, 4, 4, 3], 4],
    ['perjury', [1, 1, 6, 5, 3, 3], 6],
    ['good behaviour, and no second trial', [2, 1, 4, 4, 3, 2, 10], 2],
  ])('%s sets the sentence', (_, faces, weeks) => {
    const game = town();
    game.send(LINGER, [32, ...faces]);
    expect(weeksOf(game)).toBe(weeks);
  });

  test('an acquittal ends it, and its rolls', () => {
    const game = town();
    game.send(LINGER, [32, 3, 1, 2, 2]);
    expect(game.ann.absence).toBeUndefined();
  });

  test('each further week has its own rolls', () => {
    const game = town();
    game.send(LINGER, [32, 1, 1, 4, 4, 1]);
    game.days(15);
    const days = game.campaign.journal.flatMap(({ roll, day }) => (roll?.label === 'Doing time' ? day : []));
    expect([...new Set(days)]).toEqual([0, 7]);
  });
});

describe('selling', () => {
  const SELL = { type: 'sell', stashed: 0 };
  const selling = (faces) => {
    const game = town({ bank: 0, stash: ['Boltgun'] });
    game.send(SELL, faces);
    return game;
  };

  test.each([
    [[1, 3, 3], 75],
    [[1, 6, 6], 50],
    [[5], 50],
  ])('%j fetches %i', (faces, price) => {
    const game = selling(faces);
    expect([game.bank, game.stash]).toEqual([price, []]);
  });

  test('it takes Leadership to refuse a low offer', () => {
    const [firm, weak] = [selling([6]), selling([6])];
    firm.choose('Try to walk away', [1, 1]);
    weak.choose('Try to walk away', [6, 6]);
    expect([firm.bank, firm.stash, weak.bank, weak.stash]).toEqual([0, ['Boltgun'], 25, []]);
  });

  test('what nobody wants is not rolled for again that week', () => {
    const game = selling([10]);
    game.send(SELL);
    expect(game.stash).toEqual(['Boltgun']);
    game.days(7);
    expect(Object.keys(game.gang.tallies).filter((key) => key.includes('Boltgun'))).toEqual([]);
  });
});

describe('surgery', () => {
  const fitting = (faces) => {
    const game = town({ scars: ['left-eye-blinded'] });
    game.send({ type: 'fitBionic', item: 'Bionic eye' }, faces);
    return game;
  };

  test('usually fits the part', () => {
    const { ann, bank } = fitting([3]);
    expect([ann.sheet.gear, ann.scars, bank]).toEqual([['Bionic eye'], [], 125]);
  });

  test('may fit it at a lasting cost', () => {
    const { ann } = fitting([1, 1, 1, 1, 1]);
    expect([ann.scars, ann.sheet.stats]).toMatchObject([[], { ws: 2, bs: 2, s: 2, t: 3 }]);
  });

  test('may fit something else, and leave the part for another try', () => {
    const game = fitting([2, 5]);
    expect([game.ann.sheet.gear, game.stash, game.ann.scars]).toEqual([
      ['Bionic hand'],
      ['Bionic eye'],
      ['left-eye-blinded'],
    ]);
    game.send({ type: 'operate', stashed: 0 }, [10]);
    expect([game.ann.scars, game.stash, game.bank]).toEqual([[], [], 95]);
  });

  test('takes only bionics', () => {
    expect(town({ stash: ['Sword'] }).refusal({ type: 'operate', stashed: 0 })).toBe('Valorum does not fit Sword.');
  });
});
