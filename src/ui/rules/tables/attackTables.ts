import { diceOf } from '../../../content/amount';
import { listed, signed } from '../../../content/words';
import { fireModesOf, shotsIn } from '../../../rules/attack/fireModes';
import { hitNeed } from '../../../rules/attack/planShot';
import { ATTACKER } from '../../../rules/sequence/sequence';
import { HOPELESS, secondDieNeed } from '../../../rules/steps/aim';
import { CORE_ITEMS } from '../../../ruleset/ruleset';
import { need, range, runsOf, span, type Table } from './table';
import { plainFighter, type Trial, throwing, trialFight, trialShot } from './trials';

const SKILLS = range(0, 10);

const toHitChange = (trial: Trial) => trialShot().aim.hit.need - trialShot(trial).aim.hit.need;

export function fireModes(): Table {
  const names = { single: 'Single', rapid: 'Rapid fire', sustained: 'Sustained fire' };
  const rows = (['single', 'rapid', 'sustained'] as const).map((mode) => {
    const guns = CORE_ITEMS.weapons.filter((gun) => fireModesOf(gun).includes(mode));
    const kinds = [...new Set(guns.map(({ kind }) => kind))];
    const shots = guns
      .map((gun) => diceOf(shotsIn(gun, mode)))
      .flatMap(({ dice, sides, bonus }) => [dice + bonus, dice * sides + bonus]);
    const change = toHitChange({ mode });
    return [
      names[mode],
      mode === 'single' ? 'Any gun' : `The ${listed(kinds)} weapons that list it`,
      span({ first: Math.min(...shots), last: Math.max(...shots) }),
      change ? signed(change) : 'As usual',
    ];
  });
  return { head: ['Fire mode', 'Weapons', 'Shots', 'To hit'], rows };
}

export function toHit(): Table {
  const runs = runsOf(SKILLS, (skill) => need(hitNeed(skill)));
  return { head: ['BS', ...runs.map(span)], rows: [['Needs', ...runs.map(({ result }) => result)]] };
}

export function hitModifiers(): Table {
  const large = range(1, 20).find((t) => toHitChange({ target: plainFighter({ t }) }));
  const trials: Record<string, Trial> = {
    [`Large target: Strength or Toughness ${large} or more`]: { target: plainFighter({ t: large }) },
    'Rapid fire': { mode: 'rapid' },
    'Firing from watch': { reaction: 'watch' },
    Night: { attacker: plainFighter({}, 'night') },
  };
  return {
    head: ['Modifier to the roll', 'Change'],
    rows: [
      ["The weapon's figure for short or long range", 'Varies'],
      ...Object.entries(trials).map(([cause, trial]) => [cause, signed(toHitChange(trial))]),
    ],
  };
}

export function secondDie(): Table {
  const needs = range(7, HOPELESS - 1);
  return { head: ['Needs', ...needs.map(String)], rows: [['Second die', ...needs.map(secondDieNeed).map(need)]] };
}

export function rerolls(): Table {
  const bySkill = runsOf(SKILLS, (bs) => {
    const { reroll } = trialShot({ attacker: plainFighter({ bs }) }).aim;
    return reroll ? `${need(reroll.need)}, with no modifiers` : '';
  });
  return {
    head: ['Re-roll', 'Needs'],
    rows: [
      ['Telescopic sight, if the shooter has not yet moved this round', 'The same as before'],
      ...bySkill.filter(({ result }) => result).map((run) => [`BS ${span(run)}`, run.result]),
    ],
  };
}

export function fightModifiers(): Table {
  const thrown = (face: number, trial?: Trial) =>
    throwing(
      trialFight(trial).contest.pools[ATTACKER],
      { faces: [], loose: 0, parried: 0, gift: 0, score: null },
      face,
    );
  const beyondDie = (face: number, trial?: Trial) => Number(thrown(face, trial).score) - face;
  const change = (face: number, trial?: Trial) => signed(beyondDie(face, trial) - beyondDie(3));
  const fumble = (...traits: string[]) => signed(thrown(1, { attacker: plainFighter({}, ...traits) }).gift);
  return {
    head: ['Modifier to the score', 'Change'],
    rows: [
      ['Each 6 among its own dice', change(6)],
      [
        "Each 1 among the opponent's dice (a fumble)",
        `${fumble()}, or ${fumble('clumsy')} if the opponent holds a flail`,
      ],
      ['Charging', change(3, { charging: true })],
      ['High ground: the top of a ladder', change(3, { highGround: true })],
      ['Carrying a heavy weapon, in hand or stowed', change(3, { attacker: plainFighter({}, 'heavy') })],
      ['Attacking across an obstacle', change(3, { obstacle: true })],
      ['Outnumbered', change(3, { outnumberedBy: 2 })],
    ],
  };
}
