// Weapon qualities. Most depend on who is hit, so the book's rule applies them as the victim defends.
import { raised } from '../../../content/amount';
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { type AttackContext, type Combatant, statsOf, stepsFor } from '../../../rules/attack/hooks';
import { plainStrike, planStrike, woundNeed } from '../../../rules/attack/planStrike';
import { planTest } from '../../../rules/attack/planTest';
import { certain, plainThreshold } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';
import { addAftereffect, isMachine } from './aftereffect';
import { betterTest } from './checks';
import { PRONE, STUNNED } from './marks';
import { TOXIN } from './toxins';

interface Quality extends Trait {
  lands?(strike: StrikeDraft, victim: Combatant, context: AttackContext): void;
}

const FELLING = { ignores: 2, above: 5 };
const PROVEN = { need: 4, upTo: 5 };
const GOOD_ARMOUR = 4;
const NO_MIND = plainThreshold('No mind to resist with', 7);

/** Against a wound pool, Damage multiplies, so a point of it is worth this much Strength instead. */
const POOL_POINTS = 2;

function deepen(strike: StrikeDraft, { kit }: Combatant) {
  if (kit.plating === undefined) strike.damage = raised(strike.damage, 1);
  else strike.strength += POOL_POINTS;
}

const stunning = (name: string, on: 'hit' | 'hurt', penalty = 0): Quality => ({
  name,
  summary: `Whoever it ${on === 'hit' ? 'hits, hurt or not,' : 'hurts'} tests Toughness${penalty ? ` at −${penalty}` : ''}, or loses their next activation.`,
  lands(strike, victim, context) {
    if (isMachine(victim)) return;
    const test = planTest(context, victim, 't', 'stun', penalty ? [{ label: name, value: -penalty }] : []);
    addAftereffect(strike, () => ({ cause: name, on, test, spared: 'is not stunned', mark: STUNNED }));
  },
});

const toxic = (rating: number): Quality => ({
  name: `Lingering toxin ${rating}`,
  summary: `Whoever it hurts is poisoned, at Toxic ${rating}.`,
  lands(strike, victim) {
    if (!isMachine(victim))
      addAftereffect(strike, () => ({ cause: 'Toxin', on: 'hurt', evenDown: true, mark: TOXIN, levels: rating + 1 }));
  },
});

const QUALITIES: Record<string, Quality> = {
  'malice-accurate': {
    name: 'Accurate',
    summary: '+1 damage with a single shot, if the shooter has not moved. No help on overwatch.',
    shoot(shot) {
      const { moved, reaction, mode, weapon } = shot;
      if (moved || reaction || mode !== 'single' || weapon.traits.includes('twin-linked')) return;
      const earlier = shot.aimed;
      shot.aimed = (strike, victim) => {
        earlier?.(strike, victim);
        deepen(strike, victim);
      };
    },
  },
  'malice-felling': {
    name: 'Felling',
    summary: `Ignores up to ${FELLING.ignores} points of Toughness above ${FELLING.above}.`,
    lands(strike, victim, context) {
      const { t } = statsOf(context, victim);
      if (t > FELLING.above) strike.toughness = Math.max(FELLING.above, t - FELLING.ignores);
    },
  },
  'malice-concussive': stunning('Concussion', 'hit'),
  'malice-concussive-3': stunning('Heavy concussion', 'hit', 2),
  'malice-shocking': stunning('Shocking', 'hurt'),
  'malice-knockback': {
    name: 'Knockdown',
    summary:
      'Whoever it hits tests the better of Initiative and Toughness, or is thrown back a cell and knocked prone. A shot also tests their footing at an edge.',
    shoot(shot) {
      shot.knockBack ??= { label: 'Knockdown', value: -1 };
    },
    lands(strike, victim, context) {
      if (isMachine(victim)) return;
      const test = betterTest(context, victim, ['i', 't'], 'knockback');
      addAftereffect(strike, () => ({ cause: 'Knockdown', on: 'hit', test, spared: 'stays upright', mark: PRONE }));
    },
  },
  'malice-toxic': toxic(1),
  'malice-toxic-5': toxic(5),
  'malice-force': {
    name: 'Force',
    summary: 'Whoever it hurts tests Leadership, or is wounded again with no save. A vehicle always fails.',
    lands(strike, victim, context) {
      const resists = isMachine(victim)
        ? { test: NO_MIND }
        : { test: planTest(context, victim, 'ld', 'force'), dice: 2 };
      const surge: StrikeDraft = {
        ...plainStrike(strike.kind, 'Force', strike.strength),
        wound: certain('Force'),
        unsaved: true,
      };
      addAftereffect(strike, (hit) => ({
        ...resists,
        cause: 'Force',
        on: 'hurt',
        evenDown: true,
        spared: 'resists the force',
        strike: { ...planStrike(context, stepsFor(context, [victim]), surge, victim, hit.victim), evasions: [] },
      }));
    },
  },
  'malice-razor-sharp': {
    name: 'Razor sharp',
    summary: `Its save modifier is doubled against armour of ${GOOD_ARMOUR}+ or better. This is a ruling.`,
    lands(strike, { kit: { armour } }) {
      if (armour && armour.save <= GOOD_ARMOUR) strike.saveMod *= 2;
    },
  },
  'malice-proven': {
    name: 'Proven',
    summary: `Toughness of ${PROVEN.upTo} or less never counts as more than its Strength, so it wounds on ${PROVEN.need}+ at worst. This is a ruling.`,
    lands(strike, victim, context) {
      const { t } = statsOf(context, victim);
      if (t <= PROVEN.upTo && woundNeed(strike.strength, t) > PROVEN.need) strike.toughness = strike.strength;
    },
  },
  'malice-dum-dum': {
    name: 'Expanding',
    summary: '+1 damage against a target with no armour. Any armour saves at +1.',
    lands(strike, victim) {
      if (victim.kit.armour) strike.save.push({ label: 'Expanding', value: 1 });
      else deepen(strike, victim);
    },
  },
  'malice-hungry': {
    name: 'Hungry',
    summary: 'Its twin barrels spend twice the ammunition: it makes two ammo rolls for each one that is due.',
    ammo(ammo) {
      ammo.rolls = 2;
    },
  },
  'malice-bow': {
    name: 'Drawn by hand',
    summary: 'It counts no more than 5 of its user’s Strength, and its shots are silent.',
    silent: true,
    strike(strike) {
      const bonus = Number(String(strike.weapon?.strength).split('+')[1] ?? 0);
      strike.strength = Math.min(strike.strength, 5 + bonus);
    },
  },
  'malice-quiet': { name: 'Quiet', summary: 'Its shots are as silent as a silencer’s.', silent: true },
};

export const QUALITY_TRAITS: Traits = QUALITIES;

/** A burn or an exploding gun is no hit by the weapon. */
export const applyQualities: Trait['defend'] = (strike, victim, context) => {
  if (strike.weapon && strike.kind !== 'mishap')
    for (const id of strike.weapon.traits) QUALITIES[id]?.lands?.(strike, victim, context);
};
