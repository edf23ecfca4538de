// What a scenario asks of each team, how far each has come, and where its things are.
import { nameOf } from '../../battle/queries/fighters';
import { groundOf, propsOfKind, roleOf, type Step, stepsOfGoal } from '../../battle/scenario/goals';
import type { World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { NOWHERE } from '../../board/terrain';
import type { PropKind } from '../../content/props';
import { listed } from '../../content/words';
import { bookName } from '../../ruleset/books/library';
import { traitOf } from '../qualities';
import { teamName } from '../result';
import { type Block, bold, paragraph } from './post';

/** Each follows a count, such as "1 of 2". */
export const STEP_COUNTS: Record<Step['what'], string> = {
  loot: 'loot carried home',
  sites: 'machines wrecked',
  rounds: 'rounds holding the base',
  cage: 'cage opened',
  prisoner: 'prisoner home',
  damage: 'damage done',
  escaped: 'fighters away',
  checkpoints: 'checkpoints passed',
};

function stepText({ what, have, need }: Step) {
  if (what === 'cage') return `the cage ${have ? 'open' : 'still shut'}`;
  if (what === 'prisoner') return `the prisoner ${have ? 'home' : 'not home'}`;
  return `${Math.min(have, need)} of ${need} ${STEP_COUNTS[what]}`;
}

const PROPS: Record<PropKind, string> = {
  loot: 'Loot',
  cache: 'Caches to search',
  site: 'Machines to wreck',
  cage: 'The cage',
  checkpoint: 'Checkpoints, in order',
};

export const gangTeamsOf = ({ sides }: World) => [...new Set(sides.flatMap(({ team, wild }) => (wild ? [] : team)))];

/** One for each of its goals. */
export const progressTold = (world: World, team: number) =>
  (roleOf(world, team)?.goals ?? []).map((goal) => listed(stepsOfGoal(world, team, goal).map(stepText)));

function whereabouts(world: World) {
  const place = (cell: number) => cellName(world.terrain, cell);
  const props = Object.entries(PROPS).flatMap(([kind, name]) => {
    const places = propsOfKind(world, kind as PropKind).flatMap((prop) => {
      const { cell, carrier, doneBy } = world.props[prop];
      if (carrier !== null) return `one with ${nameOf(world, carrier)}`;
      return doneBy === null && cell !== NOWHERE ? `${kind === 'loot' ? 'one at ' : ''}${place(cell)}` : [];
    });
    return places.length ? `${name}: ${places.join(', ')}.` : [];
  });
  const exits = gangTeamsOf(world).flatMap((team) => {
    const cells = groundOf(world, 'exit', team);
    return cells.length ? `The way out for ${teamName(world, team)} is around ${place(cells[cells.length >> 1])}.` : [];
  });
  return [...props, ...exits];
}

/** `world` is as the battle begins. */
export function briefingBlocks(world: World): Block[] {
  const { scenario, terms } = world;
  const shared = scenario?.roles.length === 1 || scenario?.roles[0].brief === scenario?.roles[1].brief;
  const briefs = (scenario ? gangTeamsOf(world).slice(0, shared ? 1 : undefined) : []).map((team) =>
    paragraph(bold(`${shared ? 'To win' : teamName(world, team)}:`), ` ${roleOf(world, team)?.brief}`),
  );
  const conditions = terms.conditions.map((id) => traitOf(id).name.toLowerCase());
  const facts = [
    ...whereabouts(world),
    ...(conditions.length ? [`Conditions: ${listed(conditions)}.`] : []),
    ...(terms.books ? [`Books: ${listed(terms.books.map(bookName))}.`] : []),
  ];
  return [...briefs, ...(facts.length ? [paragraph(facts.join(' '))] : [])];
}

export function goalBlocks(world: World): Block[] {
  const { scenario, result, alarm, standOff, terms } = world;
  const items = gangTeamsOf(world).flatMap((team) => {
    const progress = progressTold(world, team);
    return progress.length ? [[[`${teamName(world, team)}: ${progress.join('; ')}.`]]] : [];
  });
  const state = [
    ...whereabouts(world),
    alarm !== null && (alarm ? 'The alarm has been raised.' : 'The alarm has not been raised.'),
    standOff && 'Nobody has drawn yet.',
    scenario && `The last round is round ${terms.roundLimit}.`,
  ].filter(Boolean);
  return [
    ...(items.length ? [{ kind: 'list', caption: [bold('Objectives')], items } as const] : []),
    ...(state.length && !result ? [paragraph(state.join(' '))] : []),
  ];
}
