import { describe, expect, test } from 'vitest';
import { DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { openPlan } from '../support/plans';
import { stage } from '../support/stage';

const LANE = openPlan(14, 1);
const duel = (ann = {}, bob = {}) =>
  stage(LANE, { Ann: { at: 'A1', weapons: ['Stub carbine'], ...ann }, Bob: { at: 'N1', ...bob } });

describe('an activation', () => {
  test('may be a walk of 4 and then a shot', () => {
    const game = duel();
    expect(game.play('Ann move E1')).toEqual(['Ann walks B1 C1 D1 E1 for 4']);
    expect(game.play('Ann shoot Bob', [1])).toEqual([
      'Ann shoots Bob: Stub carbine, long, cover 0',
      'Ann hit [1] 4+: miss',
      'Ann is done',
      'Bob activates',
    ]);
  });

  test('may be a shot and then one walk, but not a run', () => {
    const game = duel();
    game.play('Ann shoot Bob', [1]);
    expect(game.refusal('Ann move F1')).toBe('F1 is out of reach: Ann can move 4 more.');
    expect(game.play('Ann move B1')).toEqual(['Ann walks B1 for 1', 'Ann is done', 'Bob activates']);
  });

  test('ends with a run of more than 4, up to 8', () => {
    expect(duel().play('Ann move F1')).toEqual(['Ann runs B1 C1 D1 E1 F1 for 5', 'Ann is done', 'Bob activates']);
    expect(duel().play('Ann move I1')[0]).toMatch(/I1 for 8$/);
    expect(duel().refusal('Ann move J1')).toBe('J1 is out of reach: Ann can move 8 more.');
  });

  test('may walk in parts and carry on into a run, 8 in all', () => {
    const game = duel();
    game.play('Ann move C1');
    expect(game.play('Ann move D1')).toEqual(['Ann walks D1 for 1']);
    expect(game.refusal('Ann move J1')).toBe('J1 is out of reach: Ann can move 5 more.');
    expect(game.play('Ann move F1').slice(0, 2)).toEqual(['Ann runs E1 F1 for 2', 'Ann is done']);
  });

  test('may carry a walk on into a charge, 8 in all', () => {
    const [near, far] = [duel({}, { at: 'J1' }), duel({}, { at: 'K1' })];
    for (const game of [near, far]) game.play('Ann move D1');
    expect(near.play('Ann charge Bob I1', [2, 3]).slice(0, 2)).toEqual([
      'Ann charges E1 F1 G1 H1 I1 for 5',
      'Ann charges into Bob',
    ]);
    expect(far.refusal('Ann charge Bob J1')).toBe('Bob is out of charging reach.');
  });

  test('for a Down fighter is one crawl of up to 2', () => {
    const game = duel({ body: DOWN });
    expect(game.refusal('Ann move D1')).toBe('D1 is out of reach: Ann can move 2 more.');
    expect(game.play('Ann move B1')).toEqual(['Ann crawls B1 for 1', 'Ann is done', 'Bob activates']);
  });
});

describe('other fighters', () => {
  test('can be passed if they are friends', () => {
    const game = stage(LANE, { Ann: { at: 'A1' }, Abe: { at: 'B1' }, Bob: { at: 'N1' } });
    expect(game.play('Ann move C1')).toEqual(['Ann walks B1 C1 for 2']);
  });

  test('bar the way if they are enemies, even when Down', () => {
    expect(duel({}, { at: 'C1', body: DOWN }).refusal('Ann move E1')).toMatch(/out of reach/);
  });

  test('can be brushed past, so long as the move ends clear of them', () => {
    const game = stage('...../##.##', { Ann: { at: 'A1' }, Bob: { at: 'C2' } });
    expect(game.play('Ann move E1')).toEqual(['Ann walks B1 C1 D1 E1 for 4']);
  });

  test('do not block sight or give cover', () => {
    const game = stage(LANE, { Ann: { at: 'A1', weapons: ['Lasgun'] }, Bea: { at: 'D1' }, Bob: { at: 'E1' } });
    expect(game.play('Ann shoot Bob', [1])[0]).toBe('Ann shoots Bob: Lasgun, short, cover 0');
  });
});

describe('a jump', () => {
  const onRoof = (...upper) =>
    stage(['##......', ...upper], { Ann: { at: `A1^${upper.length}`, weapons: ['Lasgun'] }, Bob: { at: 'H1' } });

  test('costs 1 from the edge, is a fall, and leaves the attack if it was within a walk', () => {
    const game = onRoof('..______');
    expect(game.play('Ann jump C1', [3])).toEqual([
      'Ann walks B1^1 for 1',
      'Ann jumps 1 to C1',
      'Ann wound [3] 4+: fail',
    ]);
    expect(game.refusal('Ann move A1^1')).toBe('A1^1 is out of reach: Ann can move 6 more.');
    expect(game.refusal('Ann shoot Bob')).toBeUndefined();
  });

  test('of two storeys is Strength 5, and a jumper who goes Down is done', () => {
    expect(onRoof('##______', '..______').play('Ann jump C1', [3, 2]).slice(1)).toEqual([
      'Ann jumps 2 to C1',
      'Ann wound [3] 3+: pass',
      'Ann save 7+: fail',
      'Ann injury [2] 5+: down',
      'Ann is down',
      'Ann is done',
      'Bob activates',
    ]);
  });

  test('may go over a railing', () => {
    expect(onRoof('==______').play('Ann jump C1', [1])).toContain('Ann jumps 1 to C1');
  });

  test('may not be made by a crawler, or land next to a standing enemy', () => {
    const plans = ['#...', '.___'];
    expect(stage(plans, { Ann: { at: 'A1^1', body: DOWN }, Bob: { at: 'D1' } }).refusal('Ann jump B1')).toBe(
      'Ann cannot reach an edge above B1.',
    );
    expect(stage(plans, { Ann: { at: 'A1^1' }, Bob: { at: 'C1' } }).refusal('Ann jump B1')).toBe(
      'Only a charge may end next to a standing enemy.',
    );
  });
});

describe('a target at an edge', () => {
  const sniping = (plans, bob, weapon = 'Stub carbine', others = {}) =>
    stage(plans, { Ann: { at: 'A1', weapons: [weapon] }, Bob: bob, Bea: { at: 'H1' }, ...others });
  const ROOF = ['....#...', '____.___'];
  const GOES_DOWN = [4, 4, 2];

  test('who goes Down tests Initiative, and on a failure falls away from the shooter', () => {
    expect(
      sniping(ROOF, { at: 'E1^1' })
        .play('Ann shoot Bob', [...GOES_DOWN, 4, 1])
        .slice(-4),
    ).toEqual(['Bob is down', 'Bob footing [4] ≤3: fail', 'Bob falls 1 to F1', 'Bob wound [1] 4+: fail']);
  });

  test('stays put on a pass', () => {
    expect(
      sniping(ROOF, { at: 'E1^1' })
        .play('Ann shoot Bob', [...GOES_DOWN, 3])
        .at(-1),
    ).toBe('Bob footing [3] ≤3: pass');
  });

  test('never falls on to another fighter', () => {
    const game = sniping(ROOF, { at: 'E1^1' }, 'Stub carbine', { Ben: { at: 'F1' } });
    expect(game.play('Ann shoot Bob', [...GOES_DOWN, 4, 1])).toContain('Bob falls 1 to D1');
  });

  test.each([
    ['on a railed catwalk', ['........', '____=___'], {}, GOES_DOWN],
    ['who takes only a flesh wound', ROOF, {}, [4, 4, 1]],
    ['who goes straight out', ROOF, {}, [4, 4, 5]],
    ['who was already Down', ROOF, { body: DOWN }, GOES_DOWN],
  ])('%s takes no test', (_, plans, bob, dice) => {
    expect(about(sniping(plans, { at: 'E1^1', ...bob }).play('Ann shoot Bob', dice), 'footing')).toEqual([]);
  });

  test('can be knocked into a pit by a shotgun that does not even wound', () => {
    expect(sniping('....._..', { at: 'E1' }, 'Shotgun').play('Ann shoot Bob', [2, 1, 1, 3]).slice(-5)).toEqual([
      'Bob footing [3] ≤2: fail',
      'Bob falls 1 to the pit',
      'Bob pit: out',
      'Bob is out',
      'Bob leaves: out',
    ]);
  });

  test('who is knocked off has moved, and cannot fire a heavy weapon that round', () => {
    const game = sniping(ROOF, { at: 'E1^1', weapons: ['Autocannon'] }, 'Shotgun');
    game.play('Ann shoot Bob', [2, 1, 1, 3, 1]);
    game.pass('Ann');
    expect(game.refusal('Bob shoot Ann')).toBe('The autocannon cannot be fired after moving.');
  });
});
