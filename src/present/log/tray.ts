// The dice tray as plain data: a title, and the steps of one bout side by side.

import type { DeedId, EventOf } from '../../battle/events';
import { armAt } from '../../battle/queries/guns';
import type { World } from '../../battle/world';
import { counted } from '../../content/words';
import type { Purpose } from '../../rules/roll';
import { totalOf } from '../../rules/roll';
import type { Bout } from './bout';
import { CAUSES, caughtText } from './causes';
import { outcomeFor } from './fallen';
import type { Phrase } from './logLine';
import { naturalVerb } from './natural';
import type { Rolled } from './rollLines';
import { poolOf, type Step, stepOf } from './traySteps';

export interface Tray {
  title: Phrase[];
  steps: Step[];
}

/** Those in `ALWAYS` wait in the tray from the start, so that it shows what is to come and gives nothing away. */
const STRIKE: readonly Purpose[] = [
  'hits',
  'avoid',
  'woundRolls',
  'wound',
  'save',
  'ward',
  'damage',
  'shrug',
  'injury',
  'resist',
  'cookOff',
  'footing',
  'ammo',
  'mend',
];
const PURPOSES = {
  shot: ['shots', 'hit', ...STRIKE],
  shotAt: ['hit', 'scatter', 'ammo', 'mend'],
  caught: STRIKE,
  deedBegan: ['deed', 'table', 'hit', 'ammo', 'mend'],
  fell: STRIKE,
  fought: ['gambit', ...STRIKE],
} satisfies Record<string, readonly Purpose[]>;
const ALWAYS: readonly Purpose[] = ['hit', 'wound', 'save', 'injury'];

const TEST_WORDS: Partial<Record<Purpose, string>> = {
  nerve: ' tests nerve',
  bottle: ' takes the gang’s bottle test',
  disengage: ' tries to break away',
  withdraw: ' tries to leave the battle',
  treatment: ' is treated: up on 4 or less',
  smoke: '’s smoke clears on a 1',
  shots: ' opens fire',
  spot: ' keeps a lookout',
  screen: ' is shot at: a rider takes it on 5+',
  wreckage: ' is wrecked: it explodes on a 6',
  table: ' rolls for the plague',
};
const DEED_WORDS: Partial<Record<DeedId, string>> = {
  search: ' searches a cache',
  wreck: ' tries to wreck the machine',
  free: ' tries to open the cage',
  smash: ' shoots at the scenery',
};

/** A ram or a swoop makes no roll to hit. */
const isAimed = ([first]: Bout['rolls']) => !first || first.purpose === 'hit' || first.purpose === 'shots';

function shotWords({ fighter, slot, reaction }: EventOf<'shot'>, world: World) {
  const verb = naturalVerb(armAt(world, fighter, slot));
  return ` ${verb ?? (reaction ? 'fires overwatch at' : 'shoots')} `;
}

function titleOf({ opening, rolls }: Bout, world: World): Phrase[] {
  const who = { fighter: opening.fighter };
  if (opening.type === 'fell')
    return [who, ` ${opening.cost ? 'jumps' : 'falls'} ${counted(opening.storeys, 'storey')}`];
  if (opening.type === 'shot') return [who, shotWords(opening, world), { fighter: opening.target }];
  if (opening.type === 'deedBegan') return [who, DEED_WORDS[opening.deed] ?? ''];
  if (opening.type === 'shotAt') return [who, ' takes aim'];
  if (opening.type === 'caught') return [{ fighter: opening.target }, ` ${caughtText(opening)}`];
  if (opening.type === 'rolled') {
    if (opening.words) return [who, ` ${opening.words}`];
    if (opening.purpose === 'test' || opening.purpose === 'chart') return [who, `: ${opening.cause}`];
    if (opening.purpose === 'hazard') return [`${opening.cause}: the roof falls on a 6`];
    if (opening.cause === CAUSES.standOff) return [who, ' tries to keep still'];
    if (opening.purpose === 'fear' || opening.purpose === 'trial') return [who, ` tests: ${opening.cause}`];
    if (opening.purpose === 'recovery') return ['Recovery: the fallen get up on 3 or less'];
    return [who, TEST_WORDS[opening.purpose] ?? ' checks for ammunition'];
  }
  const clash = rolls.find(({ purpose }) => purpose === 'clash');
  if (!clash)
    return [who, opening.charging ? ' charges ' : ' fights ', { fighter: opening.target }, ': higher score wins'];
  if (clash.verdict === 'tie') return ['A draw: nobody lands a blow'];
  const how = clash.parts?.[2] ? 'on Initiative' : `by ${totalOf(clash.parts ?? [])}`;
  return [{ fighter: clash.fighter }, ` wins ${how}, and lands ${counted(Number(clash.total), 'hit')}`];
}

/** A hit on a wound pool has no save, and its rolls go by other names. */
const POOL_LABELS: Partial<Record<string, string>> = { wound: 'Damage', damage: 'Times', injury: 'Wounds' };

const strikesPool = ({ opening }: Bout, { fighter }: World) =>
  opening.type !== 'rolled' &&
  fighter[('target' in opening ? opening : { target: opening.fighter }).target]?.plating !== undefined;

const againstPool = (steps: readonly Step[]) =>
  steps.flatMap((step) =>
    step.id === 'save' && !step.outcome ? [] : { ...step, label: POOL_LABELS[step.id] ?? step.label },
  );

function stepsOf({ opening, rolls }: Bout, falling: Rolled | undefined): Step[] {
  if (opening.type === 'rolled') {
    if (opening.purpose !== 'recovery')
      return [...new Set(rolls.map(({ purpose }) => purpose))].map((purpose) =>
        stepOf(
          purpose,
          rolls.filter((roll) => roll.purpose === purpose),
          falling,
        ),
      );
    return rolls.map(({ fighter }, place) => ({
      ...stepOf('recovery', [rolls[place]], falling),
      id: `recovery ${fighter}`,
      label: { fighter },
    }));
  }
  const pools =
    opening.type === 'fought' ? [opening.fighter, opening.target].map((id) => poolOf(id, rolls, falling)) : [];
  const purposes: readonly Purpose[] = PURPOSES[opening.type];
  // A web or a flash makes no wound roll, so its first roll is all that there is to wait for.
  const harmless = rolls[0]?.purpose === 'resist';
  const awaited = (purpose: Purpose) =>
    ALWAYS.includes(purpose) && !harmless && (purpose !== 'hit' || (opening.type !== 'deedBegan' && isAimed(rolls)));
  const steps = purposes.flatMap((purpose) => {
    const own = rolls.filter((roll) => (roll.purpose === 'finish' ? 'injury' : roll.purpose) === purpose);
    return own.length || awaited(purpose) ? stepOf(purpose, own, falling) : [];
  });
  return [...pools, ...steps];
}

/** `latest` is the state of the last roll's dice. While they fall, nothing in the tray depends on what they will show. */
export function trayOf(bout: Bout, latest: 'falling' | 'landed', world: World): Tray {
  const steps = stepsOf(bout, latest === 'falling' ? bout.rolls.at(-1) : undefined).map((step) =>
    step.id === 'injury' && step.roller !== undefined
      ? { ...step, outcome: outcomeFor(world, step.roller, step.outcome) }
      : step,
  );
  return { title: titleOf(bout, world), steps: strikesPool(bout, world) ? againstPool(steps) : steps };
}
