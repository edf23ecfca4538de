import { MAX_STOREYS } from '../../../content/level';
import type { AttackHooks } from '../../../rules/attack/hooks';
import { plunge } from '../../../rules/attack/planFall';
import { woundNeed } from '../../../rules/attack/planStrike';
import { fateOf, fleshWoundLimit, recover } from '../../../rules/body';
import { nerveVerdict } from '../../../rules/morale';
import { ATTACKER } from '../../../rules/sequence/sequence';
import type { Strike } from '../../../rules/steps/strike';
import { leadershipTest } from '../../../rules/tests';
import { dieRows, need, range, runsOf, span, type Table } from './table';
import { CONTEXT, plainFighter, throwing, trialFight, trialShot } from './trials';

export function falls(): Table {
  const storeys = range(1, MAX_STOREYS - 1);
  const strengths = storeys.map((height) => {
    let strength = 0;
    const gauge: AttackHooks = {
      defend(strike) {
        strength = strike.strength;
      },
    };
    const context = { ...CONTEXT, ruleset: { ...CONTEXT.ruleset, traits: { ...CONTEXT.ruleset.traits, gauge } } };
    const { out } = plunge(context, context.ruleset.steps, plainFighter({}, 'gauge'), height).landing as Strike;
    return out.need === trialShot().strike.out.need ? String(strength) : `${strength}, which is ${out.basis.label}`;
  });
  return { head: ['Storeys', ...storeys.map(String)], rows: [['Strength', ...strengths]] };
}

export function toWound(): Table {
  const toughness = 4;
  const strengths = { 'Double Toughness or more': 8, Higher: 5, Equal: 4, Lower: 3, 'Half Toughness or less': 2 };
  return {
    head: ['Strength is', 'Wounds on'],
    rows: Object.entries(strengths).map(([words, strength]) => [words, need(woundNeed(strength, toughness))]),
  };
}

export function saves(): Table {
  const blow = (...traits: string[]) =>
    trialFight({ target: plainFighter({}, ...traits) }).flurries[ATTACKER].strikes[0];
  const gain = (plain: Strike, helped: Strike) => `${plain.save.need - helped.save.need} better`;
  const shot = trialShot().strike;
  return {
    head: ['Circumstance', 'The save is'],
    rows: [
      ['Light cover, against a shot', gain(shot, trialShot({ cover: 1 }).strike)],
      ['Heavy cover, against a shot', gain(shot, trialShot({ cover: 2 }).strike)],
      ['Hiding while broken, against a shot', gain(shot, trialShot({ hiding: true }).strike)],
      ['A shield in hand, against a blow', gain(blow(), blow('shield'))],
      ['A riot shield in hand, against either', gain(blow(), blow('riot-shield'))],
      ["The weapon's save modifier", 'That much worse'],
    ],
  };
}

export function injury(): Table {
  const { body } = plainFighter();
  const words: Record<string, string> = {
    fleshWound: '**Flesh wound**: −1 WS and BS for the battle. The fighter keeps its last wound.',
    down: '**Down**',
    outOfAction: '**Out of Action**',
  };
  const lastPoint = { body, woundRolls: 1, cleared: ['wound', 'save', 'damage'], points: 1 };
  return {
    head: ['D6', 'Injury'],
    rows: dieRows((face) => words[fateOf(body, throwing(trialShot().strike, lastPoint, face).body)]),
  };
}

export function recovery(): Table {
  const { kit, body } = plainFighter();
  const words = {
    fleshWound: 'Stands, with one wound left and one more flesh wound',
    fled: 'Flees the battle',
    out: 'Out of Action',
  };
  return {
    head: ['D6', 'Result'],
    rows: dieRows((face) => words[recover({ ...body, state: 'down' }, fleshWoundLimit(kit.stats), face).verdict]),
  };
}

export function nerve(): Table {
  const { ld } = plainFighter().kit.stats;
  const runs = runsOf(range(2, 12), (total) =>
    nerveVerdict(leadershipTest('Leadership', ld), [Math.ceil(total / 2), Math.floor(total / 2)]),
  );
  const rows = runs.map((run) => {
    if (run.result === 'fled') return [`${span(run)}, whatever the Leadership`, 'Flees the battle'];
    return run.result === 'pass'
      ? [run.last === ld ? 'Leadership or less' : span(run), 'Acts as usual, and is no longer broken']
      : ['More than Leadership', '**Broken**: runs for cover, and does nothing else'];
  });
  return { head: ['2D6', 'Result'], rows };
}
