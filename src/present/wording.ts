import { signed } from '../content/words';
// Small pieces of wording that the HUD, the log and the command line share.

import type { HouseRules } from '../content/houseRules';
import type { Weapon } from '../content/items';
import { ALWAYS_RUNS_OUT } from '../content/items';
import type { FireMode } from '../rules/attack/fireModes';
import { shotsIn } from '../rules/attack/fireModes';
import type { Body, Fate } from '../rules/body';
import type { Threshold } from '../rules/roll';

/** Never rounds a possible thing to 0% or a doubtful one to 100%. */
export function percent(chance: number, decimals = 0) {
  // A sum of certainties can fall just short of 1.
  const SLACK = 1e-12;
  const steps = 100 * 10 ** decimals;
  const text = (count: number) => `${(count / 10 ** decimals).toFixed(decimals)}%`;
  const rounded = Math.round(chance * steps);
  if (chance > 0 && rounded === 0) return `<${text(1)}`;
  if (chance < 1 - SLACK && rounded === steps) return `>${text(steps - 1)}`;
  return text(rounded);
}

export const needText = ({ need, under }: Threshold) => (under ? `${need} or less` : `${need}+`);

export const FATE_NAMES: Record<Fate, string> = {
  unhurt: 'Unhurt',
  wounded: 'Loses a wound',
  fleshWound: 'Flesh wound',
  down: 'Down',
  outOfAction: 'Out of Action',
};
export const STATE_NAMES: Record<Body['state'], string> = {
  standing: 'Standing',
  down: 'Down',
  out: 'Out of Action',
  fled: 'Fled',
};

export const RECOVERIES = {
  standing: 'gets up with a flesh wound',
  down: 'stays Down',
  fled: 'flees',
  out: 'Out of Action',
};
export const recoveryText = (recoveries: ReadonlyMap<Body['state'], { chance: number }>) =>
  Array.from(recoveries, ([state, { chance }]) => `${percent(chance)} ${RECOVERIES[state]}`).join(', ');

export const FORMAT_NAMES = { text: 'Plain text', bbcode: 'BBCode', markdown: 'Markdown' };

export const COVER_WORDS = ['No cover', 'Light cover', 'Heavy cover'];

export const HOUSE_RULE_WORDS: Record<keyof HouseRules, { name: string; summary: string }> = {
  standAndFight: {
    name: 'Stand and fight',
    summary: 'Bottle tests start at half lost, not a quarter, and only in a round with a new loss.',
  },
  gentlerHighImpact: {
    name: 'Gentler High Impact',
    summary: 'A hit of Strength 7 or more puts a fighter out on 4–6, not 3–6.',
  },
  extrasDie: { name: 'Extras die', summary: 'Rank-and-file fighters go out at their last wound, with no injury roll.' },
};

export const modeName = (weapon: Weapon, mode: FireMode) =>
  ({
    single: weapon.shots > 1 ? 'Steady fire' : 'Single shot',
    paired: 'Both pistols',
    spray: 'Spray',
    rapid: 'Rapid fire',
    sustained: `Sustained ×${shotsIn(weapon, mode)}`,
  })[mode];

export const strengthText = ({ strength }: Weapon) =>
  String(strength ?? '')
    .replace('user', 'User')
    .replace('x', '×');

/** A weapon's figures in a few characters, such as "S5 · D2 · Sv −1". */
export const weaponBrief = (weapon: Weapon, strength: number) =>
  [
    strength && `S${strength}`,
    strength && weapon.damage !== 1 && `Dmg ${weapon.damage}`,
    weapon.saveMod && `Sv ${signed(weapon.saveMod)}`,
  ]
    .filter(Boolean)
    .join(' · ');

export const WEAPON_COLUMNS: Record<string, (weapon: Weapon) => string> = {
  Weapon: ({ name }) => name,
  Kind: ({ kind }) => kind,
  Cost: ({ cost, price }) => price ?? String(cost),
  Hands: ({ hands }) => String(hands),
  Short: ({ short }) => (short === null ? '' : signed(short)),
  Long: ({ long }) => (long === null ? '' : signed(long)),
  Strength: strengthText,
  Damage: ({ damage, strength }) => (strength ? String(damage) : ''),
  Save: ({ saveMod }) => (saveMod ? signed(saveMod) : ''),
  Ammo: ({ ammo }) => (ammo === ALWAYS_RUNS_OUT ? 'Auto' : ammo ? `${ammo}+` : ''),
};
