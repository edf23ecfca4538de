import { STATES } from '../../../battle/states';
import type { Kit } from '../../../content/gang';
import { levelOf } from '../../../gang/levels';
import type { Modifier } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';
import { adjust, isLock, isNimble } from './characteristics';

/** `id` is the skill's, and `each` is what one level is worth. */
const perLevel = (label: string, id: string, each = 1) => {
  return (kit: Kit): Modifier => ({ label, value: each * levelOf(kit, id) });
};

const acrobatics = perLevel('Acrobatics', 'acrobatics');
const sapping = perLevel('Combat Engineer', 'combat-engineer');
const hiding = perLevel('Hiding', 'hiding', -1);
const lockPicking = perLevel('Lock Picking', 'lock-picking');
const silence = perLevel('Move Silently', 'move-silently', -1);
const suitDrill = perLevel('Power Armour Training', 'power-armour-training');

const wearsPowerArmour = ({ armour }: Kit) => armour?.traits.includes('powered');
export const isClumsyInArmour = (kit: Kit) => wearsPowerArmour(kit) && !suitDrill(kit).value;

const command = (name: string, summary: string): Trait => ({
  name,
  summary,
  leadInitiative(parts) {
    parts.push({ label: name, value: 1 });
  },
});
/** What the second and third levels of Tactics add. */
const HIGHER_COMMANDS = ['platoon-tactics', 'company-tactics'];

export const ACTION_SKILLS: Traits = {
  'acrobatics-skill': {
    name: 'Acrobatics',
    summary: 'Each level is +1 to Initiative tests to leap, dodge, keep a footing or break away.',
    test(test, { kit }) {
      if (isNimble(test)) test.modifiers.push(acrobatics(kit));
    },
  },
  'combat-engineer-skill': {
    name: 'Combat Engineer',
    summary: 'Each level is +1 Strength to its grenades and charges, and +1 to wreck an objective.',
    strike(strike, { kit }) {
      if (strike.weapon?.kind === 'explosive' && strike.weapon.strength) strike.strength += sapping(kit).value;
    },
    test({ stat, against, modifiers }, { kit }) {
      if (stat === 's' && against === 'objective') modifiers.push(sapping(kit));
    },
  },
  'hiding-skill': {
    name: 'Hiding',
    summary: 'In cover, each level is −1 to spot it, and each odd level is −1 to hit it. Infra-red sees through this.',
    lurk(modifiers, kit, { cover }) {
      if (cover) modifiers.push(hiding(kit));
    },
    targeted({ cover, infraRed, veils }, { kit }) {
      const { label, value } = hiding(kit);
      if (cover && !infraRed) veils.push({ label, value: Math.floor(value / 2) });
    },
  },
  'lock-picking-skill': {
    name: 'Lock Picking',
    summary: 'Each level is +1 to open a cage in a rescue.',
    test(test, { kit }) {
      if (isLock(test)) test.modifiers.push(lockPicking(kit));
    },
  },
  'move-silently-skill': {
    name: 'Move Silently',
    summary: 'Each level is −1 to hit it from overwatch, and −1 to spot it unless it runs.',
    lurk(modifiers, kit, { running }) {
      if (!running) modifiers.push(silence(kit));
    },
    targeted({ reaction, veils }, { kit }) {
      if (reaction === 'watch') veils.push(silence(kit));
    },
  },
  'power-armour-training-skill': {
    name: 'Power Armour Training',
    summary: 'Trained to wear power armour. Each level after the first is +1 to its score in a fight while it does.',
    fight({ score }, { kit }) {
      const { label, value } = suitDrill(kit);
      if (wearsPowerArmour(kit)) adjust(score, { label, value: value - 1 });
    },
  },
  'vehicle-skill': {
    name: 'Vehicle',
    summary:
      'Each level is +1 to hit from a moving mount of that kind: Equestrian for a beast, and Wheeled for a bike, car or truck.',
    shoot({ hit }, { kit, body: { marks } }) {
      if (!marks.includes(STATES.jolted)) return;
      const kind = marks.some((mark) => mark.startsWith('riding-')) ? 'Equestrian' : 'Wheeled';
      adjust(hit, { label: `Vehicle (${kind})`, value: levelOf(kit, 'vehicle', kind) });
    },
  },
  'tactics-skill': {
    ...command('Tactics', 'While it stands, each of its first three levels is +1 to its side’s initiative rolls.'),
    outfit(kit) {
      kit.traits.push(...HIGHER_COMMANDS.slice(0, levelOf(kit, 'tactics') - 1));
    },
  },
  'platoon-tactics': command('Platoon tactics', 'The second level of Tactics: +1 more to its side’s initiative rolls.'),
  'company-tactics': command('Company tactics', 'The third level of Tactics: +1 more to its side’s initiative rolls.'),
};
