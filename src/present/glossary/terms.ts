// The game's fixed terms, each in a sentence or two for a newcomer.

import { CRAWL } from '../../battle/queries/movement';
import { RUN, WALK } from '../../battle/world';
import { SHORT_RANGE } from '../../board/cover';
import type { Stats } from '../../content/gang';
import { STAT_NAMES } from '../../content/words';
import { recover } from '../../rules/body';
import { statesAfter } from '../chances';
import { COVER_WORDS, FATE_NAMES, recoveryText } from '../wording';

export interface Explanation {
  title: string;
  text: string;
}

export const STAT_USES: Record<keyof Stats, string> = {
  ws: 'Added to the highest attack die in a fight. The higher score wins, and lands a hit for each point of the difference.',
  bs: 'Sets the roll that a shot needs to hit. Higher is better.',
  s: "The force of the fighter's blows, set against the victim's Toughness to wound. Guns have their own.",
  t: 'Set against the Strength of each hit. The higher it is, the harder the fighter is to wound.',
  w: 'The damage that a fighter can take. Losing the last one means an injury roll.',
  i: "Sets the turn order and wins tied fights. Breaking away and keeping one's footing are low rolls against it.",
  a: 'The number of dice that the fighter rolls in a fight. The highest one counts.',
  ld: 'Nerve and bottle tests pass if two dice come to this or less.',
};

const anyRecovery = statesAfter((face) =>
  recover({ state: 'down', wounds: 0, fleshWounds: 0, marks: [], spent: [] }, Number.POSITIVE_INFINITY, face),
);

export const TERMS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(STAT_NAMES).map(([stat, name]) => [name, STAT_USES[stat as keyof Stats]])),

  Activation: "A fighter's turn. Everyone has one in each round, in initiative order.",
  Walk: `A move of up to ${WALK} cells, which leaves one shot to take before or after it.`,
  Run: `A move of up to ${RUN} cells, with no attack.`,
  Charge: `A move of up to ${RUN} cells that ends next to a standing enemy and starts a fight, at +1 to the score.`,
  Crawl: `A move of up to ${CRAWL} cells, which is all that a fighter who is Down can do.`,
  Difficult: 'Entering this cell costs double movement.',
  'Standing watch':
    'The fighter spends its activation waiting, and fires on the first enemy who moves in its sight. That shot is at −1 to hit.',
  Overwatch:
    'Any shot out of turn: from standing watch, or at a charger. A charged fighter may fire once and hits only on a 6, and then fights at −1 Weapon Skill.',
  Melee:
    'Standing enemies next to each other are in a melee. They must fight or break away, and can neither shoot nor be shot.',
  'Finish off': 'A fighter next to an enemy who is Down may use its attack to put them Out of Action, with no roll.',

  'Short range': `Up to ${SHORT_RANGE} cells. Each gun has its own change to the hit roll at this range.`,
  'Long range': `More than ${SHORT_RANGE} cells. Every gun reaches, but each has its own change to the hit roll.`,
  [COVER_WORDS[0]]: 'Nothing shelters the target from this direction, so only its armour can save it.',
  [COVER_WORDS[1]]:
    'Crates, rubble and the like make the save against a shot 1 better. It is lost against a shooter who is above and at short range.',
  [COVER_WORDS[2]]: 'Wall corners, machinery and ruins make the save against a shot 2 better, even with no armour.',
  'Rapid fire': 'Two shots instead of one, each at −1 to hit.',
  'Sustained fire': 'The weapon fires several shots at one target. Each is rolled separately, and each can empty it.',
  'Large target': 'A fighter with Strength or Toughness of 5 or more is hit at +1.',
  Ammo: 'Each 6 rolled to hit is followed by an ammo roll. If that fails, the gun is empty for the rest of the battle.',

  Hit: 'The first roll of a shot. One die must reach a number set by Ballistic Skill, range and fire mode.',
  Wound:
    "A hit does harm only if it wounds. The number to roll comes from its Strength against the victim's Toughness.",
  Save: 'The victim cancels a wound by rolling this number or more. Armour and cover improve it, and some weapons worsen it.',
  Damage: "Each point takes off a wound. From the victim's last wound on, each is a separate injury roll.",
  Injury: 'One die when the last wound goes: 1 is a flesh wound, 2–4 is Down, and 5–6 is Out of Action.',
  'High Impact': 'A hit of Strength 7 or more puts its victim Out of Action on a lower injury roll than usual.',

  [FATE_NAMES.unhurt]: 'The attack misses, fails to wound or is saved.',
  [FATE_NAMES.wounded]: 'The fighter has more than one wound, so it loses some and fights on as well as before.',
  [FATE_NAMES.fleshWound]:
    'The fighter stays in the battle, at −1 Weapon Skill and Ballistic Skill. Once both are used up it is Out of Action.',
  [FATE_NAMES.down]: `On the floor, and can only crawl. At the end of the round: ${recoveryText(anyRecovery)}.`,
  [FATE_NAMES.outOfAction]: "Out of the battle for good. It counts as lost for the gang's bottle test.",
  Fled: "Has left the battle for good. It counts as lost for the gang's bottle test.",
  'To hurt': 'The chance that the attack does any harm at all, from a lost wound to Out of Action.',
  Threat:
    'The chance of being taken down in a cell if every enemy goes for the fighter next. It is a worst case, since enemies usually divide their fire.',
  'Taken down': 'The chance that the fighter is put Down or Out of Action.',

  Parries: "Each parry re-rolls the opponent's highest attack die, if that is a 5 or 6.",
  Criticals: "Each 6 among a fighter's attack dice adds 1 to its score.",
  Fumble: "Each 1 among a fighter's attack dice adds to the opponent's score.",

  Leader: "While the leader stands, the whole gang can use the leader's Leadership for its nerve.",
  'Nerve test':
    'Once more than half of a gang is Down or lost, each new casualty makes the rest test Leadership before they act. Those who fail are broken.',
  Broken: 'Has lost its nerve. It runs for cover, and does nothing else until it passes a Leadership test.',
  'Bottle test':
    'A gang that has lost enough fighters rolls two dice at the end of the round. If they beat its best Leadership, the whole gang runs and loses.',
  Unspotted:
    'The enemy cannot see or attack this fighter. Each move in a sentry’s sight risks one test, and any noise gives it away.',
  Sentry:
    'A defender who acts before the alarm. It tests Initiative to spot an intruder, who is safer far off, in cover and at a walk.',
  Alarm:
    'A shot, a fight, an engine, a noisy deed or an intruder who is seen raises the alarm. Until then, only the sentries act.',
  Breach: 'The base is breached when an attacker who has been spotted stands in it, or destroys a piece beside it.',
  'Stand-off':
    'Each fighter tests Leadership as its activation begins, with less help every round. The first to fail or to draw ends it, and that gang snatches its first shots.',
  Loot: 'A fighter carries one piece, which slows it. The loot is safe on reaching the way out, and is dropped if its bearer falls.',
  'Way out': 'The marked cells where loot and the prisoner are safe, or from which a gang leaves after a hit and run.',
  Checkpoint: 'A vehicle passes one by driving through its cell or the next. They count only in order.',
  Rider:
    'A rider shares its mount’s cell, acts in its own turn, and gets down by moving. A shot at an open mount falls on the last rider on a 5+.',
  'Prize ground':
    'If the last round ends with no winner, the team with the most fighters standing on the gold crowns wins.',
};
