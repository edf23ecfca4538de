// The labels that appear only in odds and in the log.

import type { Armour, Weapon } from '../../content/items';
import { counted } from '../../content/words';
import { MAX_ATTACK_DICE } from '../../rules/attack/planPool';
import { hitNeed } from '../../rules/attack/planShot';
import { woundNeed } from '../../rules/attack/planStrike';
import { qualitiesOf } from '../qualities';
import { strengthText } from '../wording';
import { STAT_USES, TERMS } from './terms';

export const LABELS: Record<string, string> = {
  Shots: 'The number of shots in this attack. Each is rolled separately, and the outcomes allow for all of them.',
  'Single shot': 'One shot, with no penalty to hit.',
  'Second die': 'A shot that needs more than 6 takes a 6, and then this second roll.',
  // The trait's summary names a save modifier, but rifles with another share this label.
  Headshot: 'A 6 that hits with this rifle wounds without a roll, and has a save modifier of its own.',
  Unsaved: "The chance that the victim's armour and cover fail to stop a wound. The number is what its save needs.",
  'No save': 'The victim has too little armour and cover to stop this hit, so every wound gets through.',
  'No armour': 'With no armour there is no save, unless cover or a shield gives one.',
  'No save from a fall': 'Neither armour nor cover helps against a fall.',
  'The warp': 'An unbound psyker who loses its grip takes a hit from its own power, with no save.',
  'The fall': 'A fall is one hit with no save. The further it is, the higher its Strength.',
  Hiding: 'A broken fighter keeps its head down, which makes its save against shots 1 better.',
  'Wound rolls for each hit': 'Each hit rolls to wound this many times, and each wound must be saved separately.',
  'Points of damage': 'What each hit takes from the victim’s pool of wounds. At 0 the victim is Out of Action.',
  'Multiple damage': 'The die and the Strength are added, and then multiplied by this roll.',
  'Damage rolls for each hit': 'Each hit rolls for damage this many times. Toughness and armour count against each.',
  'Average wounds lost': 'What the whole attack takes from the victim’s pool on average, misses included.',
  'Pistol at close range': 'A pistol is at +1 to hit within 5 cells.',
  'Running target': 'The target ran in its last activation, with no care for cover.',
  'Catches fire on 4+': 'Whoever a flame hits is set alight on a 4 or more.',
  'Nameless extra':
    'By a house rule, rank-and-file fighters go Out of Action at their last wound, with no injury roll.',
  'Goes over the edge': 'The target is beside an unrailed drop. This is the chance that the attack makes it fall.',
  'Weapon runs out': TERMS.Ammo,

  'Weapon explodes': 'A failed ammo roll destroys this weapon and hits its user once. This is the chance of that.',
  'Weapon is lost': 'A thrown weapon that hits is gone for the rest of the battle.',
  'Hits under the template': 'The number of hits on each fighter under it. Every hit rolls to wound.',
  'Hits for each shot': 'Each shot that hits counts as this many hits.',
  'Extra hit on a 6': 'A natural 6 that hits scores one more ordinary hit.',
  'Second pistol': 'The other pistol fires at the same target, with its own rolls. The outcomes allow for both.',
  'to web': 'The chance that the target is caught in the web. The hit itself does no harm.',
  'to blind': 'The chance that the target is blinded. One who passes the test is still dazzled, and neither is hurt.',
  'Infra-red': 'An infra-red sight or goggles take one step off the cover.',
  'Carrying grenades': 'After its carrier is hit by a shot, a grenade goes off on a 6.',
  'Spot the dot': 'The target of a red-dot sight avoids each hit on a 6.',
  'Shielded eyes': 'A photo-visor or a bionic eye re-rolls a failed test against a photon flash.',
  'on target':
    'The chance that it lands on this cell. A miss lands D3 cells away, and the odds of harm allow for that.',
  'to get up': 'The chance that the patient stands up at once, with a flesh wound.',
  'Dares to charge': 'The target is fearsome. A failed Leadership test costs the charger its activation.',
  'Stands firm':
    'The charger is fearsome. If the target fails a Leadership test, it has no overwatch and one attack die.',
  'Not dodged': 'The chance that the victim fails to get clear. There is no roll to hit.',
  'to envelop': 'The chance that the target fails its Initiative test, and is enveloped.',
  'to find loot': 'The chance that the cache holds loot.',
  'to wreck': 'The chance of passing the Strength test that wrecks it.',
  'to open': 'The chance of passing the Initiative test that opens it.',
  'to smash': 'The chance to hit the piece. The weapon is strong enough, so any hit destroys it.',
  'Taking care': 'Nobody is fighting back, so the test is 1 easier.',
  'Last wound': 'A vehicle or a monster is out at its last wound, with no injury roll.',
  'Tough hide': 'A creature’s own save.',
  'Worth more alive': 'No injury roll takes the prisoner Out of Action.',
  Bodywork: 'A vehicle’s own save.',
  Ridden: 'A shot at an open mount strikes the mount on 1–4, and its last rider on 5–6.',
  Wrecked: 'A wrecked vehicle blows up under its riders on a 6.',
  Riderless: 'A beast with no rider stays put on 1–3, and otherwise bolts.',
  'On the move': 'A shot from a mount that has moved is at −1.',
  'Speeding bike': 'A shot at a bike that has moved is at −2.',
  Puny: 'A shot at a tiny beast is at −1.',
  Swooping: 'A swooping beast takes 1 off its score.',
  'Rider’s Leadership': 'The test passes if two dice come to the rider’s Leadership or less.',
  'In cover': 'A fighter in cover is 1 harder to spot.',
  Running: 'A fighter who runs is 1 easier to spot.',
  Calm: 'The help to Leadership in a stand-off, which is 1 less in each round.',
  'Drew first': 'The gang that ends a stand-off adds 1 to its rolls for the new order.',
  Flames: 'Whoever enters the flames tests Initiative, or takes a hit and catches fire.',
  'The flames': 'A Strength 4 hit, with the save 1 worse.',
  'The collision': 'One hit on a rammer, at the Strength of a moving vehicle or the Toughness of a beast.',
  'The explosion': 'D3 hits of Strength 5 on each rider of a wreck that blows up.',
  'A trap': 'A search that rolls a 1 springs a Strength 3 hit.',
  'The cache': 'One die: 1 is a trap, 2 is nothing, and 3 or more is loot.',
  'The ripperjack': 'A failed struggle is a Strength 4 hit with no save.',
  'Toxic fumes': 'In a toxic dump, everyone tests Toughness as the round ends.',
  'The fumes': 'A failed test against the fumes is a wound with no save.',
  'Falling masonry': 'When the dome sheds, everyone takes a Strength 4 hit.',
  'The plague': 'After the battle, one die says whether a bite brings sickness, or makes a zombie.',
  'Clean bite': 'On a 4+, a bat’s bite carries no plague.',
  'Most dice': `Nobody rolls more than ${MAX_ATTACK_DICE} attack dice.`,
  Direction: 'A D8 gives the way that a missed blast goes, clockwise from north.',
  Distance: 'A missed blast lands D3 cells away, or short of a wall.',
  'Failed leap': 'A fighter who fails to clear an obstacle takes a Strength 3 hit, or lands on whoever lies there.',
  'The web': 'A failed struggle tightens the web, for one wound that armour may save.',

  WS: STAT_USES.ws,
  'WS can fall no lower': 'Penalties never take Weapon Skill below 1.',
  'Flesh wounds': 'Each flesh wound takes 1 off Weapon Skill and Ballistic Skill for the rest of the battle.',
  'Bare hands': 'With no melee weapon or pistol in hand, a fighter strikes with its own Strength.',
  'Two weapons': 'A one-handed melee weapon or pistol in each hand earns one more attack die.',
  Charging: 'A fighter who charges adds 1 to its score in the fight that follows.',
  'High ground': 'The fighter at the top of a ladder adds 1 to its score.',
  Obstacle: 'Attacking into rubble, a crater or a ruin, or round a corner, takes 1 off the score.',
  Outnumbered: 'A fighter who faces more enemies than its opponent does takes 1 off its score.',
  Encumbered: 'Carrying a heavy weapon, in hand or not, takes 1 off the score in a fight.',
  'Fired overwatch': 'Firing at the charger costs 1 Weapon Skill in the fight that follows.',
  'Highest die': "Only the highest of a fighter's attack dice is added to its score.",
  Score: 'The highest attack die, plus Weapon Skill and modifiers. The higher score wins the fight.',
  "Opponent's score": 'The winner lands one hit for each point by which it beats this.',
  'Higher Initiative': 'When the scores are equal, the fighter with the higher Initiative lands one hit.',
  'with fumbles': TERMS.Fumble,

  'Breaking away': 'To get away, a fighter must roll under its Initiative, not merely equal it. A 1 always passes.',
  'One die': 'The test is one six-sided die, and low is good. A 6 always fails.',
};

const COMPARISONS = ['at least double', 'higher than', 'equal to', 'lower than', 'no more than half'];

/** Labels with a number or a name in them. */
export const PATTERNS: [RegExp, (...parts: string[]) => string][] = [
  [
    /^BS (\d+)( after flesh wounds)?$/,
    (skill, hurt) =>
      `Ballistic Skill ${skill} hits on ${hitNeed(Number(skill))}+ before modifiers.${hurt ? ' Each flesh wound has lowered it by 1.' : ''}`,
  ],
  [
    /^BS (\d+) second chance$/,
    (skill) => `With Ballistic Skill ${skill}, a miss gets one more roll, with no modifiers.`,
  ],
  [
    /^Strength (\d+) against (Toughness|Leadership) (\d+)$/,
    (strength, stat, toughness) => {
      const need = woundNeed(Number(strength), Number(toughness));
      return `The hit's Strength is ${COMPARISONS[need - 2]} the victim's ${stat}, so it wounds on ${need}+.`;
    },
  ],
  [
    /^Their .+ goes off$/,
    () => 'The target carries explosives. After a hit, one goes off on a 6, and may catch those beside it too.',
  ],
  [/^Sustained (?:fire |×)[\dD]+$/, () => TERMS['Sustained fire']],
  [/^Strength (\d+) against the web$/, (strength) => `A D6 and Strength ${strength} must come to 9. A 6 always does.`],
  [/^(.+) helps$/, (name) => `${name} is in contact, and adds its Strength to the struggle.`],
  [/^(.+)'s Leadership$/, (name) => `The test uses ${name}'s Leadership, and passes if two dice come to that or less.`],
];

/** A weapon's name labels its save modifier and its ammo roll. */
export function weaponText(weapon: Weapon, pooled = false) {
  const { saveMod, ammo } = weapon;
  if (weapon.strength === null)
    return qualitiesOf(weapon)
      .map(({ summary }) => summary)
      .join(' ');
  const strength = strengthText(weapon).replace('User', "its wielder's");
  const blow = /^\d/.test(strength) ? `Strength ${strength}` : strength.replace("'s", "'s Strength ").trim();
  const piercing = pooled
    ? `ignores ${counted(-saveMod, 'point')} of armour`
    : `makes the victim's save ${-saveMod} worse`;
  const save = saveMod ? `, and ${piercing}` : '';
  return `It hits with ${blow}${save}.${ammo ? ` It stays loaded on an ammo roll of ${ammo}+.` : ''}`;
}

export const armourText = (armour: Armour) =>
  [
    `It cancels a wound on a roll of ${armour.save}+, before cover and the weapon's modifier.`,
    ...qualitiesOf(armour).map(({ summary }) => summary),
  ].join(' ');
