// A battle's attacks, added up for each team.
import { teamOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { sum } from '../../rules/dice';
import { teamName } from '../result';
import type { Clash } from './clashes';
import type { Deeds } from './deeds';

export type TeamRecord = ReturnType<typeof recordsOf>[number];

export const ofKind = (clashes: readonly Clash[], ...kinds: Clash['kind'][]) =>
  clashes.filter(({ kind }) => kinds.includes(kind));
export const inTheOpen = (clashes: readonly Clash[]) => clashes.filter(({ cover }) => cover === 0);
export const takeDownsIn = (clashes: readonly Clash[]) => clashes.filter(({ felled }) => felled).length;
export const expectedOf = (clashes: readonly Clash[]) => sum(clashes.map(({ chance }) => chance));
const luckOf = (clashes: readonly Clash[]) => takeDownsIn(clashes) - expectedOf(clashes);
/** Those that the fighter set out to make. */
export const attacksIn = (clashes: readonly Clash[]) =>
  ofKind(clashes, 'shot', 'template', 'watch', 'charge', 'fight').filter(({ shared }) => !shared).length;

export const recordsOf = (world: World, clashes: readonly Clash[], deeds: readonly Deeds[]) =>
  [...new Set(world.sides.map(({ team }) => team))].map((team) => ({
    team,
    name: teamName(world, team),
    /** By any means, of which attacks are only some. */
    takeDowns: deeds.flatMap(({ takeDowns }, id) => (teamOf(world, id) === team ? takeDowns : [])),
    dealt: clashes.filter(({ by }) => teamOf(world, by) === team),
    taken: clashes.filter(({ against }) => teamOf(world, against) === team),
  }));

/** The take-downs that the dice gave a team, less those that they gave against it. */
export const swingOf = ({ dealt, taken }: TeamRecord) => luckOf(dealt) - luckOf(taken);
/** A smaller swing is not worth blaming. */
export const TELLING_SWING = 1.5;
