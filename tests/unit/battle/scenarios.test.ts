import { describe, expect, test } from 'vitest';
import { startBattle } from '../../../src/battle/battle';
import { setupSchema } from '../../../src/battle/setup';
import { cellName } from '../../../src/board/cellNames';
import { generateLevel } from '../../../src/board/generator/generateLevel';
import { levelFileSchema } from '../../../src/content/level';
import { seededDice } from '../../../src/rules/dice';
import { builtInGangs, builtInLevels } from '../../../src/ruleset/catalogue';
import { RULESET } from '../../../src/ruleset/ruleset';
import { builtInScenarios, scenarioNamed, staged } from '../../../src/ruleset/scenarios';
import { bred, DOWN } from '../support/fighters';
import { about } from '../support/lines';
import { levelFrom, openPlan } from '../support/plans';
import { bodyIn, resultOf, scene } from '../support/scenes';

const GUN = { weapons: ['Lasgun'] };
const KILL = [4, 4, 6];
const FAR = { Bob: { at: 'P5' } };
const HOME = [['A1', 'A2']];

describe.each(builtInScenarios().map(({ id }) => id))('%s', (scenario) => {
  const duel = (options = {}) => {
    const wheels = scenario === 'death-race' && {
      Auto: { at: 'A5', ...bred('bike') },
      Buggy: { at: 'P1', ...bred('bike') },
    };
    const game = scene(
      { Ann: { at: 'A1', ...GUN }, Bob: { at: 'E1', ...GUN }, ...wheels },
      { scenario, props: ['checkpoint H3', 'checkpoint M3'].slice(wheels ? 0 : 2), ...options },
    );
    Object.assign(game.battle.world, {
      standOff: false,
      activation: { ...game.battle.world.activation, stride: { run: 8, keeps: 4 } },
    });
    game.battle.world.body = game.battle.world.body.map((body) => ({ ...body, marks: [] }));
    return game;
  };

  test('is won by either team as the last on the board', () => {
    const [first, second] = [duel(), duel()];
    first.play('Ann shoot Bob', KILL);
    second.pass('Ann');
    second.play('Bob shoot Ann', KILL);
    expect([first, second].map(resultOf)).toEqual([0, 1].map((winner) => ({ winner, reason: 'lastTeam' })));
  });

  test('ends at its round limit', () => {
    const game = duel({ roundLimit: 1 });
    game.pass('Ann Bob');
    const keepers = { raid: 1, assault: 1, rescue: 1, 'hit-and-run': 1, 'wasteland-encounter': 0 };
    expect(resultOf(game)).toEqual(
      scenario in keepers ? { winner: keepers[scenario], reason: 'outlasted' } : { winner: null, reason: 'even' },
    );
  });

  test('can be set up on every built-in map and on generated ones, with all its things out of the zones', () => {
    const seats = [0, 1].map((team) => ({ gang: builtInGangs()[team].value, team, controller: 'normal' }));
    const listed = scenarioNamed(scenario);
    for (const { file } of [...builtInLevels().map(({ value }) => value), generateLevel('a'), generateLevel('b')]) {
      const setup = setupSchema.parse(staged({ scenario: listed, level: file, seats, rating: 900, seed: 's' }));
      const { world } = startBattle(RULESET, setup, seededDice('s')).battle;
      const cells = world.props.map(({ cell }) => cell);
      const wanted = scenario === 'death-race' ? 4 : listed.value.props.reduce((total, { count }) => total + count, 0);
      expect(new Set(cells).size, file.name).toBe(wanted);
      expect(
        cells.filter((cell) => world.zones.flat().includes(cell)),
        file.name,
      ).toEqual([]);
      expect(world.position, file.name).not.toContain(-1);
    }
  });
});

test.each(['skirmish', 'shoot-out', 'scavenger-hunt', 'training-day'])(
  '%s goes to the smaller share lost, when all else is even',
  (scenario) => {
    const game = scene(
      { Ann: { at: 'A1' }, Bob: { at: 'P1' }, Bea: { at: 'P3' }, Ben: { at: 'P5' }, Bo: {} },
      { scenario: scenario === 'shoot-out' ? undefined : scenario, roundLimit: 1 },
    );
    if (scenario === 'shoot-out') game.battle.world.scenario = scenarioNamed(scenario).value;
    game.pass('Ann Bob Bea Ben');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'losses' });
  },
);

describe('a raid', () => {
  const raid = (props, cast = {}) =>
    scene({ Ann: { at: 'C1' }, ...FAR, ...cast }, { scenario: 'raid', props, exits: HOME });

  test('is won by carrying loot home', () => {
    const game = raid(['loot D1']);
    expect(game.play('Ann deed take D1')).toEqual([
      'Ann does take at D1',
      'Ann has taken loot',
      'Ann is standing, encumbered',
    ]);
    expect(game.play('Ann move A1')).toContain('Ann has banked loot');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'loot' });
  });

  test('is won by wrecking every machine, each on a Strength test', () => {
    const game = raid(['site D1', 'site D2', 'site C2']);
    expect(game.play('Ann deed wreck D1', [5]).at(-1)).toBe('Ann deed [5] ≤4: fail');
    for (const cell of ['D1', 'D2', 'C2']) {
      game.pass('Ann Bob');
      expect(resultOf(game)).toBeNull();
      game.play(`Ann deed wreck ${cell}`, [4]);
    }
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'wreck' });
  });

  test('a blast wrecks the machines under it', () => {
    const game = raid(['site G1', 'site H1', 'site K1'], { Ann: { at: 'C1', gear: ['Frag grenade'] } });
    expect(about(game.play('Ann shootAt G1', [4]), 'site')).toHaveLength(2);
  });

  test('the guards can neither take nor wreck what they guard, and nobody reaches it from afar', () => {
    const game = raid(['loot O5', 'site O4']);
    expect(game.refusal('Ann deed take O5')).toBe('Ann cannot reach it from here.');
    game.pass('Ann');
    expect(['take O5', 'wreck O4'].map((deed) => game.refusal(`Bob deed ${deed}`))).toEqual(
      Array(2).fill('That cannot be done there.'),
    );
  });
});

describe('loot', () => {
  const laden = () => {
    const game = scene(
      { Ann: { at: 'H1' }, Bob: { at: 'L1', ...GUN }, Amy: { at: 'H2' } },
      { scenario: 'raid', props: ['loot H1', 'loot G1'], exits: HOME },
    );
    game.play('Ann deed take H1');
    game.pass('Ann');
    return game;
  };

  test('slows its bearer, who can carry no more', () => {
    const game = laden();
    game.pass('Bob Amy');
    expect(game.refusal('Ann move A1')).toBe('A1 is out of reach: Ann can move 6 more.');
    expect(game.refusal('Ann deed take G1')).toBe('Ann can carry only one thing.');
    expect(game.play('Ann deed drop H1')).toEqual(['Ann does drop at H1', 'Ann has dropped loot', 'Ann is standing']);
  });

  test('stays at the edge when its bearer goes into a pit', () => {
    const cast = { Ann: { at: 'B1' }, Bob: { at: 'H1', ...GUN }, Amy: { at: 'A3' } };
    const game = scene(cast, {
      plan: '_......./......../........',
      scenario: 'raid',
      props: ['loot B1'],
      exits: [['A3']],
    });
    game.play('Ann deed take B1');
    game.pass('Ann');
    expect(game.play('Bob shoot Ann', [4, 4, 3, 6])).toContain('Ann falls 1 to the pit');
    expect(game.battle.world.props[0]).toMatchObject({ cell: 1, carrier: null });
  });

  test('falls where its bearer does, for a friend to take up', () => {
    const game = laden();
    expect(game.play('Bob shoot Ann', [4, 4, 3])).toContain('Ann has dropped loot');
    game.pass('Bob');
    expect(game.play('Amy deed take H1')).toContain('Amy has taken loot');
  });
});

describe('a fallen comrade', () => {
  const carrying = () => {
    const game = scene({ Ann: { at: 'C1' }, Amy: { at: 'D1', body: DOWN }, Bob: { at: 'L1', ...GUN } });
    game.play('Ann deed lift D1');
    return game;
  };

  test('is carried out of harm’s way, and encumbers', () => {
    const game = carrying();
    expect(bodyIn(game, 'Ann').marks).toEqual(['encumbered']);
    expect(game.play('Ann move A1').at(-1)).toBe('Bob activates');
    expect(game.battle.world.position.slice(0, 2)).toEqual([0, 0]);
    expect(game.refusal('Bob shoot Amy')).toBe('Amy can be reached only through Ann.');
  });

  test('is put down on getting up, or when the bearer falls', () => {
    const [rises, falls] = [carrying(), carrying()];
    expect(rises.pass('Ann Bob', [1])).toEqual(expect.arrayContaining(['Amy alights at D1', 'Ann is standing']));
    falls.pass('Ann');
    expect(falls.play('Bob shoot Ann', [4, 4, 3])).toContain('Amy alights at D1');
  });

  test('leaves the battle alive with a bearer who withdraws', () => {
    const game = scene({ Ann: { at: 'A1' }, Amy: { rides: 'Ann', body: DOWN }, ...FAR });
    game.play('Ann withdraw');
    expect(bodyIn(game, 'Amy').state).toBe('fled');
  });
});

describe('an assault', () => {
  const assault = (cast, props = []) =>
    scene(cast, {
      scenario: 'assault',
      conditions: ['base-defence'],
      base: ['M1', 'M2', 'N1', 'P5'],
      props,
      exits: HOME,
    });

  test('is won by outnumbering the defenders in their base for two rounds running', () => {
    const game = assault({ Ann: { at: 'M1' }, Amy: { at: 'M2' }, ...FAR });
    expect(game.pass('Ann Amy Bob')).toContain('base held for 1');
    game.play('Ann move K1');
    expect(game.pass('Ann Amy Bob')).toContain('base held for 0');
    game.play('Ann move M1');
    game.pass('Ann Amy Bob Ann Amy Bob');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'seize' });
  });

  test('is won by getting away with the stash', () => {
    const game = assault({ Ann: { at: 'C1' }, ...FAR }, ['loot C1']);
    game.play('Ann deed take C1');
    game.play('Ann move A1');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'loot' });
  });
});

describe('a rescue', () => {
  const rescue = () =>
    scene(
      { Ann: { at: 'E1' }, Amy: { at: 'F1', caged: true, traits: ['prisoner'] }, Bob: { at: 'J1', ...GUN } },
      { scenario: 'rescue', props: ['cage F1'], exits: HOME },
    );
  const freed = () => {
    const game = rescue();
    game.play('Ann deed free F1', [4]);
    game.pass('Ann');
    return game;
  };

  test('the prisoner neither acts nor can be shot until the cage is open', () => {
    const game = rescue();
    expect(game.play('Ann deed free F1', [5]).at(-1)).toBe('Ann deed [5] ≤4: fail');
    expect(game.pass('Ann').at(-1)).toBe('Bob activates');
    expect(game.refusal('Bob shoot Amy')).toBe('Amy is in the cage.');
  });

  test('is won when the prisoner gets home', () => {
    const game = freed();
    expect(game.play('Amy move A1')).toContain('Amy leaves: escaped');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'rescue' });
  });

  test('a prisoner who is shot stays Down, and is won by being carried home', () => {
    const game = freed();
    game.pass('Amy');
    expect(game.play('Bob shoot Amy', KILL)).toContain('Amy is down');
    game.pass('Bob');
    game.play('Ann deed lift F1');
    game.play('Ann move A1');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'rescue' });
  });

  test('is lost with the prisoner', () => {
    const game = freed();
    game.play('Amy withdraw');
    expect(resultOf(game)).toEqual({ winner: 1, reason: 'stranded', goal: 'rescue' });
  });
});

describe('a hit and run', () => {
  const run = () =>
    scene(
      { Ann: { at: 'O1', ...GUN }, Amy: { at: 'A1' }, Bob: { at: 'K1' }, Bea: { at: 'A5' }, Ben: { at: 'C5' } },
      { scenario: 'hit-and-run', props: ['site N1'], exits: [['O1']] },
    );

  test('is won by doing the damage and getting a third of the gang out', () => {
    const game = run();
    game.play('Ann deed wreck N1', [1]);
    game.pass('Ann Amy Bob Bea Ben');
    game.play('Ann shoot Bob', KILL);
    game.pass('Ann Amy Bea Ben');
    expect(resultOf(game)).toBeNull();
    game.play('Ann deed escape O1');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'strike' });
  });

  test('is not won by leaving too soon, and whoever leaves is no loss', () => {
    const game = run();
    game.play('Ann deed escape O1');
    expect(about(game.pass('Amy Bob Bea Ben'), 'bottle', 'wins')).toEqual([]);
    expect(game.refusal('Amy deed escape O1')).toBe('Amy cannot reach it from here.');
  });
});

describe('a shoot out', () => {
  const faceOff = (bob = {}) =>
    scene(
      { Ann: { at: 'A1', ...GUN }, Bob: { at: 'G1', weapons: ['Stub pistol'], ...bob } },
      { scenario: 'shoot-out' },
    );

  test('nobody shoots or goes far during the stand-off, and the tests get harder', () => {
    const game = faceOff();
    expect(game.refusal('Ann shoot Bob')).toBe('Ann is in a stand-off, and must draw first.');
    expect(game.refusal('Ann move D1')).toBe('D1 is out of reach: Ann can move 2 more.');
    expect(game.pass('Ann', [5, 6])).toContain('Bob trial [5 6] ≤11: pass');
    expect(game.pass('Bob', [5, 5])).toContain('Ann trial [5 5] ≤10: pass');
  });

  test('a failed test is a draw, and the order is rolled again with pistols quicker', () => {
    const game = faceOff();
    const lines = game.pass('Ann', [6, 6, 4, 2]);
    expect(about(lines, 'cracks', 'initiative', 'order')).toEqual([
      'Bob cracks',
      'Ann initiative [4]: 7',
      'Bob initiative [2]: 8',
      'order: Bob Ann',
    ]);
    expect(game.play('Bob shoot Ann', [1])[1]).toBe('Bob hit [1] 5+: miss');
  });

  test('Quick Draw doubles Initiative, and whoever chooses to draw has +1', () => {
    expect(about(faceOff({ skills: ['Quick Draw'] }).play('Ann deed draw A1', [1, 1]), 'initiative')).toEqual([
      'Ann initiative [1]: 5',
      'Bob initiative [1]: 9',
    ]);
  });
});

describe('a scavenger hunt', () => {
  const hunt = (options = {}) =>
    scene(
      { Ann: { at: 'A1' }, ...FAR },
      { scenario: 'scavenger-hunt', props: ['cache B1', 'cache B2', 'cache A2'], exits: [['A1'], ['P5']], ...options },
    );

  test('a cache is a trap on 1, empty on 2, and searched only once', () => {
    expect(hunt().play('Ann deed search B1', [1, 1]).slice(-2)).toEqual([
      'Ann is caught: A trap',
      'Ann wound [1] 4+: fail',
    ]);
    const game = hunt();
    expect(about(game.play('Ann deed search B1', [2]), 'loot', 'caught')).toEqual([]);
    game.pass('Ann Bob');
    expect(game.refusal('Ann deed search B1')).toBe('That cannot be done there.');
  });

  test('is won by the first to bring three finds home', () => {
    const game = hunt();
    for (const cell of ['B1', 'B2']) {
      game.play(`Ann deed search ${cell}`, [3]);
      game.pass('Ann Bob');
    }
    game.play('Ann deed search A2', [6]);
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'loot' });
  });

  test('goes to whoever has found most when time is up', () => {
    const game = hunt({ roundLimit: 1 });
    game.play('Ann deed search B1', [3]);
    game.pass('Ann Bob');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'ahead' });
  });
});

describe('a death race', () => {
  const race = (options = {}) =>
    scene(
      {
        Auto: { at: 'A1', ...bred('bike') },
        Ann: { rides: 'Auto', ...GUN },
        Buggy: { at: 'H5', ...bred('bike') },
        Bob: { rides: 'Buggy' },
      },
      { scenario: 'death-race', props: ['checkpoint A1', 'checkpoint H1'], ...options },
    );

  test('is won by two laps, with the checkpoints in order', () => {
    const game = race();
    expect(about(game.play('Auto move B1'), 'passes')).toEqual([]);
    for (const cell of ['G1', 'B1']) expect(about(game.play(`Auto move ${cell}`), 'passes')).toHaveLength(1);
    game.pass('Auto Ann Buggy Bob');
    game.play('Auto move G1');
    game.play('Auto move B1');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'goal', goal: 'race' });
  });

  test('goes to the leader when time is up', () => {
    const game = race({ roundLimit: 1 });
    game.play('Auto move G1');
    game.pass('Auto Ann Buggy Bob');
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'ahead' });
  });

  test('is lost with the last vehicle', () => {
    const game = race();
    game.pass('Auto');
    game.play('Ann shoot Buggy', [1, 5, 4, 1, 1]);
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'stranded', goal: 'race' });
  });
});

describe('setting up', () => {
  const seats = [0, 1].map((team) => ({ gang: builtInGangs()[team].value, team, controller: 'normal' }));
  const setUp = (id, changes = {}) =>
    staged({
      scenario: scenarioNamed(id),
      level: builtInLevels()[0].value.file,
      seats,
      rating: 600,
      seed: 's',
      ...changes,
    });
  const worldOf = (setup) => startBattle(RULESET, setup, seededDice('s')).battle.world;
  const yard = (plan, rest) => levelFileSchema.parse(levelFrom([plan], [['A1:B8'], ['O1:P8']], rest));

  test('uses the objectives that a map marks', () => {
    const world = worldOf(setUp('rescue', { level: yard(openPlan(16, 8), { objectives: { stash: ['H4'] } }) }));
    expect(world.props.map(({ kind, cell }) => `${kind} ${cellName(world.terrain, cell)}`)).toEqual(['cage H4']);
    expect(world.position[world.caged]).toBe(world.props[0].cell);
  });

  test('lends bikes for a race, and everyone starts aboard', () => {
    const world = worldOf(setUp('death-race'));
    expect(world.fighter.filter(({ nature }, id) => !nature && world.carrier[id] === null)).toEqual([]);
    expect(world.fighter.filter(({ nature }) => nature).length).toBeGreaterThan(3);
  });

  test('says why a map has no course, or the sides do not suit', () => {
    expect(() => setUp('death-race', { level: yard(Array(8).fill('.......s........').join('/')) })).toThrow(
      'no course',
    );
    const three = [...seats, { ...seats[0], team: 2 }];
    expect(() => worldOf(setUp('raid', { seats: three }))).toThrow('Raid is for two teams');
  });

  test('rolls creatures to the gang’s rating, the same for one seed and not for another', () => {
    const rolled = (changes) => setUp('training-day', { seats: seats.slice(0, 1), ...changes }).sides[1];
    const names = (changes) => rolled(changes).fighters.map(({ name }) => name);
    expect(rolled().wild).toBe(true);
    expect(names()).toEqual(names());
    expect(names({ seed: 'other' })).not.toEqual(names());
    expect(names({ rating: 200 }).length).toBeLessThan(names({ rating: 800 }).length);
  });
});

describe('wild creatures', () => {
  const rat = (at) => ({ at, ...bred('giant-rat') });

  test('take no bottle test', () => {
    const game = scene(
      { Ann: { at: 'A1', ...GUN }, Bob: { at: 'E1', ...bred('wolf-spider') }, Bea: rat('P5') },
      { wild: 1 },
    );
    game.play('Ann shoot Bob', [4, 4, 1]);
    expect(about(game.pass('Ann Bea'), 'bottle')).toEqual([]);
  });

  test('who blunder into a fight do not keep it going', () => {
    const game = scene({ Ann: { at: 'A1', ...GUN }, Bob: { at: 'E1' }, Cur: rat('P5') }, { wild: 2 });
    game.play('Ann shoot Bob', KILL);
    expect(resultOf(game)).toEqual({ winner: 0, reason: 'lastTeam' });
  });
});
