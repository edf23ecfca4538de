import { describe, expect, test } from 'vitest';
import { chooseCommand } from '../../../src/ai/opponents';
import { MOUNTS } from '../../../src/traits/mounts';
import { fight, roll, shot } from '../support/attacks';
import { bred, DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { openPlan } from '../support/plans';
import { poolOf, prove, toHit } from '../support/proofs';
import { bodyIn, scene } from '../support/scenes';

const GUN = { weapons: ['Lasgun'] };
const marked = (mark, spec = {}) => ({ ...spec, body: { marks: [mark] } });
/** Ann rides Auto, which goes first. */
const riding = (id, others = {}, options = {}, changes = {}) =>
  scene(
    { Auto: { at: 'A1', ...bred(id, changes) }, Ann: { rides: 'Auto', ...GUN }, Bob: { at: 'P1', ...GUN }, ...others },
    options,
  );
const armed = (id, gun, others) => riding(id, others, {}, { weapons: [...bred(id).weapons, gun] });
const saveOf = (mark, armour) => shot('Lasgun', { bob: marked(mark, { armour }) }).volley.strike.save.need;
const withPet = (id, at, others = {}) =>
  scene({ Bob: { at: 'H1', ...GUN }, Ann: { at: 'A1' }, Ant: { at, ...bred(id) }, Amy: { at: 'A5' }, ...others });

const carries = (id, speed, seats, closed) => [
  `goes ${speed} cells, seats ${seats}, and ${closed ? 'shelters' : 'exposes'} its riders`,
  () => {
    expect(riding(id).refusal('Auto move P5')).toBe(`P5 is out of reach: Auto can move ${speed} more.`);
    const boarding = (count) => {
      const riders = Object.fromEntries(
        Array.from({ length: count }, (_, seat) => [`A${'x'.repeat(seat + 1)}`, { rides: 'Auto' }]),
      );
      return scene({ Amy: { at: 'B1' }, Auto: { at: 'A1', ...bred(id) }, ...riders, Bob: { at: 'P1' } }).refusal(
        'Amy deed board A1',
      );
    };
    expect([boarding(seats - 1), boarding(seats)]).toEqual([undefined, 'Auto has no seat free.']);
    const game = riding(id);
    game.pass('Auto Ann');
    expect(game.play('Bob shoot Auto', closed ? [1] : [5, 1]).find((line) => line.includes('shoots'))).toContain(
      closed ? 'Auto' : 'Ann',
    );
  },
];

prove('mounts', MOUNTS, {
  bike: carries('bike', 14, 2),
  'bike-with-sidecar': carries('bike-with-sidecar', 12, 3),
  groundcar: carries('groundcar', 12, 4, true),
  truck: carries('truck', 10, 9, true),
  'open-topped-truck': carries('open-topped-truck', 10, 6),
  'medium-beast': carries('medium-beast', 12, 1),
  'large-beast': carries('large-beast', 10, 2),
  'gigantic-beast': carries('gigantic-beast', 6, 4),
  underway: [
    'cannot be charged, as a parked vehicle can',
    () => {
      const [moving, parked] = [0, 1].map(() => riding('truck', { Bob: { at: 'F1' } }));
      moving.play('Auto move B1');
      for (const game of [moving, parked]) game.pass('Auto Ann');
      expect(moving.refusal('Bob charge Auto C1')).toBe('Auto is under way, and too fast to charge.');
      expect(about(parked.play('Bob charge Auto B1', [1, 6]), 'clash', 'wound')).toEqual(['Auto clash: 3']);
    },
  ],
  speeding: [
    'is −2 to hit, whether the shot falls on bike or rider',
    () => {
      for (const screen of [4, 5]) {
        const game = riding('bike', { Bob: { at: 'H1', ...GUN } });
        game.play('Auto move B1');
        game.pass('Auto Ann');
        expect(about(game.play('Bob shoot Auto', [screen, 1]), 'hit')).toEqual([
          `Bob hit [1] ${toHit('Lasgun') + 2}+: miss`,
        ]);
      }
    },
  ],
  jolted: [
    'is −1 to hit, only while the mount is moving',
    () => {
      const game = riding('groundcar', { Bob: { at: 'H1' } });
      game.play('Auto move B1');
      game.pass('Auto');
      expect(game.play('Ann shoot Bob', [1])[1]).toBe(`Ann hit [1] ${toHit('Lasgun') + 1}+: miss`);
      game.pass('Ann Bob Auto');
      expect(game.play('Ann shoot Bob', [1])[1]).toBe(`Ann hit [1] ${toHit('Lasgun')}+: miss`);
    },
  ],
  manning: [
    'gives up its own attack',
    () => {
      const game = armed('large-beast', 'Lasgun');
      game.play('Auto shoot Bob 1', [1]);
      game.pass('Auto');
      expect(game.refusal('Ann shoot Bob')).toBe('Ann is busy with the mounted gun.');
    },
  ],
  'vehicle-weapon-mount': [
    'is fired by a gunner who is not driving, at that gunner’s BS, and on the move',
    () => {
      const gun = { name: 'Heavy stubber', with: ['Vehicle weapon mount'] };
      expect(armed('open-topped-truck', gun).refusal('Auto shoot Bob 1')).toBe(
        'The heavy stubber has nobody free to fire it.',
      );
      const game = armed('open-topped-truck', gun, { Amy: { rides: 'Auto', bs: 5 } });
      game.play('Auto move J1');
      expect(about(game.play('Auto shoot Bob 1', [1]), 'hit')).toEqual([
        `Auto hit [1] ${toHit('Heavy stubber', { ann: { bs: 5 } }) + 1}+: miss`,
      ]);
    },
  ],
  ram: [
    'is D6 hits after a drive, unless the target gets clear, and a moving vehicle hits back',
    () => {
      const rammed = (bob, faces, id = 'groundcar') => {
        const game = riding(id, { Bob: { at: 'F1', ...bob }, Bea: { at: 'P5' } });
        game.play('Auto move E1');
        return game.play('Auto shoot Bob', faces).slice(1);
      };
      expect(riding('truck', { Bob: { at: 'B1' } }).refusal('Auto shoot Bob')).toBe(
        'Auto must first drive up to its target.',
      );
      expect(rammed({}, [3])[0]).toBe('Bob avoid [3] ≤3: pass');
      expect(rammed({}, [4, 2, 1, 2]).slice(1, 4)).toEqual([
        'Auto woundRolls [2]: 2',
        'Auto wound [1] 3+: fail',
        'Auto wound [2] 3+: fail',
      ]);
      const ridden = riding('truck', { Buggy: { at: 'F1', ...bred('open-topped-truck') }, Bob: { rides: 'Buggy' } });
      ridden.play('Auto move E1');
      expect(about(ridden.play('Auto shoot Buggy', [1, 1]), 'screen', 'Bob hit', 'avoid')).toEqual([]);
      expect(about(rammed({ body: DOWN }, [1, 1]), 'avoid')).toEqual([]);
      expect(about(rammed(bred('truck'), [1, 1]), 'avoid', 'caught')).toEqual([]);
      expect(rammed(marked('underway', bred('truck')), [1, 1, 1])).toEqual(
        expect.arrayContaining(['Auto is caught: The collision', 'Auto wound [1] 2+: fail']),
      );
      expect(about(rammed(bred('large-beast'), [1, 1], 'bike'), 'caught', 'wound')).toEqual([
        'Auto is caught: The collision',
        'Auto wound [1] 3+: fail',
      ]);
    },
  ],
  'riding-medium': [
    'saves on 6 with no armour',
    () => expect([null, 'Mesh armour'].map((armour) => saveOf('riding-medium', armour))).toEqual([6, 5]),
  ],
  'riding-large': [
    'betters armour by 1, only while in the saddle',
    () => {
      expect([null, 'Mesh armour'].map((armour) => saveOf('riding-large', armour))).toEqual([6, 4]);
      const game = riding('large-beast');
      expect(bodyIn(game, 'Ann').marks).toEqual(['riding-large']);
      game.pass('Auto');
      game.play('Ann move B1');
      expect(bodyIn(game, 'Ann').marks).toEqual([]);
    },
  ],
  'riding-gigantic': [
    'betters armour by 2, and shoots from a melee',
    () => {
      expect(saveOf('riding-gigantic', 'Mesh armour')).toBe(3);
      const above = (id) =>
        scene({
          Ann: { rides: 'Auto', ...GUN },
          Auto: { at: 'A1', ...bred(id) },
          Bob: { at: 'B1' },
          Bea: { at: 'H5' },
        }).refusal('Ann shoot Bea');
      expect([above('gigantic-beast'), above('large-beast')]).toEqual([
        undefined,
        'Ann is in a melee, and must fight or disengage.',
      ]);
    },
  ],
  trample: [
    'runs an enemy down on the rider’s Leadership',
    () => {
      const charge = (faces) =>
        riding('medium-beast', { Bob: { at: 'F1', i: 3 } }).play('Auto charge Bob E1 !trample', faces);
      expect(about(charge([3, 4, 3, 4, 4, 2, 1, 1]), 'gambit', 'avoid', 'woundRolls')).toEqual([
        'Auto gambit [3 4] ≤7: pass',
        'Bob avoid [4] ≤3: fail',
        'Auto woundRolls [2]: 2',
      ]);
      expect(about(charge([4, 4, 3, 4]), 'gambit', 'avoid')).toEqual(['Auto gambit [4 4] ≤7: fail']);
    },
  ],
  'tiny-beast': [
    'is −1 to hit, and runs off when its master is taken out',
    () => {
      expect(toHit('Lasgun', { bob: bred('tiny-beast') })).toBe(toHit('Lasgun') + 1);
      expect(withPet('tiny-beast', 'A2').play('Bob shoot Ann', [4, 4, 6])).toContain('Ant leaves: fled');
      const bereft = withPet('tiny-beast', 'A2', { Al: { at: 'P5' } });
      bereft.play('Bob shoot Ann', [4, 4, 6]);
      expect(about(bereft.pass('Bob Amy Al'), 'bottle')).toEqual([]);
      expect(about(withPet('tiny-beast', 'A2').play('Bob shoot Amy', [5, 4, 6]), 'Ant')).toEqual([]);
    },
  ],
  'small-beast': [
    'guards its fallen master, and has the master’s Leadership',
    () => {
      const finishing = (at) =>
        withPet('small-beast', at, { Bob: { at: 'C1' }, Ann: { at: 'B1', body: DOWN } }).refusal('Bob finishOff Ann');
      expect([finishing('A1'), finishing('A3')]).toEqual(['Ant stands guard over Ann.', undefined]);
      const game = scene({
        Ant: { at: 'A1', ...bred('small-beast') },
        Ann: { at: 'A5', ld: 9 },
        Bob: { at: 'D1', traits: ['fear'] },
      });
      expect(game.play('Ant charge Bob C1', [5, 5])[0]).toBe('Ant fear [5 5] ≤9: fail');
    },
  ],
  swoop: [
    'is one Strength 6 hit for any win, at −1',
    () => {
      expect(poolOf(bred('swooping-beast')).bonus.value).toBe(poolOf({ ws: 4 }).bonus.value - 1);
      expect(about(roll(fight(bred('swooping-beast')), [5, 2, 1]).lines, 'wound')).toEqual(['Ann wound [1] 2+: fail']);
    },
  ],
  flitting: [
    'flies off from beside an enemy with no test',
    () =>
      expect(scene({ Ant: { at: 'B1', ...bred('swooping-beast') }, Bob: { at: 'A1' } }).play('Ant move D1')[0]).toBe(
        'Ant flys C1 D1 for 2',
      ),
  ],
  unstable: [
    'spatters a master who is near and slow',
    () => {
      const killed = (at, faces) =>
        about(withPet('bilious-beast', at).play('Bob shoot Ant', [5, 4, 6, ...faces]), 'Ann');
      expect(killed('B1', [4, 1])).toEqual([
        'Ann is caught: Acidic bile',
        'Ann avoid [4] ≤3: fail',
        'Ann wound [1] 3+: fail',
      ]);
      expect(killed('F1', [])).toEqual([]);
    },
  ],
  venom: [
    'always wounds, and is a flesh wound on 1–2 and out on 3+',
    () =>
      expect([2, 3].map((face) => roll(fight(bred('venomous-beast'), { t: 9 }), [3, 3, face]).bob)).toMatchObject([
        { state: 'standing', fleshWounds: 1 },
        { state: 'out' },
      ]),
  ],
  screech: [
    'wounds everyone near against Leadership, but for its master',
    () => {
      const game = scene({
        Ant: { at: 'C3', ...bred('screeching-beast') },
        Ann: { at: 'B3' },
        Amy: { at: 'C2', ld: 6 },
        Bob: { at: 'E3', ld: 8 },
        Bea: { at: 'G3' },
      });
      expect(about(game.play('Ant shootAt C3 1', [1, 1]), 'caught', 'wound')).toEqual([
        'Amy is caught: Screech',
        'Ant wound [1] 3+: fail',
        'Bob is caught: Screech',
        'Ant wound [1] 5+: fail',
      ]);
    },
  ],
});

describe('a vehicle', () => {
  test('takes its riders along, and crosses no obstacle or ladder', () => {
    const game = riding('bike');
    expect(game.play('Auto move D1')).toContain('Auto drives B1 C1 D1 for 3');
    expect(game.battle.world.position.slice(0, 2)).toEqual([3, 3]);
    expect(riding('bike', {}, { plan: `.s${'.'.repeat(14)}` }).refusal('Auto move C1')).toContain('out of reach');
  });

  test('does nothing with no driver, until somebody boards', () => {
    const game = scene({ Ann: { at: 'C1' }, Auto: { at: 'A1', ...bred('bike') }, Bob: { at: 'P1' } });
    expect(game.pass('Ann').at(-1)).toBe('Bob activates');
    game.pass('Bob');
    game.play('Ann move B1');
    expect(game.play('Ann deed board A1')).toEqual(
      expect.arrayContaining(['Ann is mounted on Auto', 'Auto activates']),
    );
  });

  test('leaves a wreck, spills its riders, and explodes on a 6', () => {
    const wrecked = (faces) => {
      const game = riding('bike', { Bob: { at: 'H1', ...GUN } });
      game.pass('Auto Ann');
      return { lines: game.play('Bob shoot Auto', [4, 4, 4, 1, ...faces]), game };
    };
    const { lines, game } = wrecked([5]);
    expect(lines.slice(-5)).toEqual([
      'Auto is out',
      'Auto leaves: out',
      'Auto wreckage [5] ≤5: pass',
      'terrain changes at A1',
      'Ann alights at B1',
    ]);
    expect(game.battle.world.terrain.pieces[0]).toBe('W');
    expect(about(wrecked([6, 2, 1, 2]).lines, 'Ann wound')).toEqual([
      'Ann woundRolls [2]: 2',
      'Ann wound [1] 3+: fail',
      'Ann wound [2] 3+: fail',
    ]);
  });

  test('keeps a blast from those inside, if it is closed', () => {
    const caught = (id, faces) => {
      const game = riding(id, { Bob: { at: 'F1', gear: ['Frag grenade'] } });
      game.pass('Auto Ann');
      return about(game.play('Bob shootAt A1', faces), 'caught').length;
    };
    expect([caught('groundcar', [4, 1, 1]), caught('bike', [4, 1, 1, 1, 1])]).toEqual([1, 2]);
  });

  test('is no loss to its gang’s morale, and cannot hold the field', () => {
    const game = scene({ Bob: { at: 'H1', ...GUN }, Ann: { at: 'C1' }, Auto: { at: 'A1', ...bred('truck') } });
    expect(game.play('Bob shoot Ann', [4, 4, 6]).at(-1)).toBe('team 1 wins: lastTeam');
  });

  test('is driven at an enemy and rammed home by the AI', () => {
    const game = riding('truck', { Bob: { at: 'H1', i: 1 } }, { plan: openPlan(16, 1) });
    expect(chooseCommand('normal', game.table(), null)).toMatchObject({ type: 'move', to: 6 });
    game.play('Auto move G1');
    expect(chooseCommand('normal', game.table(), null)).toMatchObject({ type: 'shoot', target: 2 });
  });
});

describe('a beast', () => {
  const stray = (ann = {}) =>
    scene({ Ann: { at: 'B1', ...ann }, Auto: { at: 'A1', ...bred('medium-beast') }, Bob: { at: 'P1' } });

  test('with no rider stays on 1–3, and runs home on 4+', () => {
    expect(stray().pass('Ann', [3]).slice(-2)).toEqual(['Auto is done', 'Bob activates']);
    expect(stray().pass('Ann', [4])).toContain('Auto leaves: fled');
  });

  test('takes its rider with it into a pit', () => {
    const game = riding(
      'medium-beast',
      { Bob: { at: 'H1', ...GUN }, Amy: { at: 'D2' } },
      { plan: '......../_.......' },
    );
    game.pass('Auto Ann');
    expect(game.play('Bob shoot Auto', [1, 4, 5, 1, 3, 6])).toEqual(
      expect.arrayContaining(['Auto leaves: out', 'Ann leaves: out']),
    );
  });

  test('will not carry a Juve', () =>
    expect(stray({ role: 'Juve' }).refusal('Ann deed board A1')).toBe('A Juve may not ride a beast.'));

  test('is −1 to hit after a run', () => {
    const game = riding('medium-beast');
    game.play('Auto move K1');
    game.pass('Ann');
    expect(about(game.play('Bob shoot Auto', [1, 1]), 'hit')).toEqual([`Bob hit [1] ${toHit('Lasgun') + 1}+: miss`]);
  });
});
