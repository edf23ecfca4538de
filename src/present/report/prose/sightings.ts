// Enemies coming into and out of one side's view. The active fighter's are told as they happen, and the rest summed up.
import { isOnBoard, nameOf } from '../../../battle/queries/fighters';
import type { FighterId } from '../../../battle/world';
import { cellName } from '../../../board/cellNames';
import { listed } from '../../../content/words';
import type { Beat } from '../beats';
import { type Clause, placeOf, type Teller } from './telling';

export const isSighting = ({ opening }: Beat) => opening.type === 'sighted' || opening.type === 'lostSight';

const isAbout = ({ opening }: Beat, id: FighterId) =>
  ('fighter' in opening && opening.fighter === id) || ('target' in opening && opening.target === id);

const isActor = (earlier: readonly Beat[], id: FighterId) =>
  earlier[0]?.opening.type === 'activated' && isAbout(earlier[0], id);

const gaitsOf = (beats: readonly Beat[], id: FighterId) =>
  beats.flatMap(({ opening }) => (opening.type === 'moved' && opening.fighter === id ? opening.gait : []));

export const tellSighted: Teller<'sighted'> = ({ opening: { fighter, cell }, world }, { voice, earlier, later }) => {
  const last = earlier.at(-1)?.opening;
  if (world.result || !isActor(earlier, fighter) || (last?.type === 'spotted' && last.fighter === fighter)) return [];
  const seen = earlier.slice(1).some((beat) => isAbout(beat, fighter));
  // The charge, or the rest of the move, says where it got to.
  if (gaitsOf(earlier, fighter).includes('charge') || (seen && gaitsOf(later, fighter).length)) return [];
  const verb = seen ? 'reappears at' : voice('spotted', ['is spotted at', 'appears at']);
  return [{ subject: fighter, text: `${verb} ${cellName(world.terrain, cell)}`, open: true }];
};

export const tellLostSight: Teller<'lostSight'> = ({ opening: { fighter } }, { earlier, later }) => {
  const returns = later.some((beat) => beat.opening.type === 'sighted' && isAbout(beat, fighter));
  return isActor(earlier, fighter) && !returns ? [{ subject: fighter, text: 'drops out of sight' }] : [];
};

/** Who an activation brought into view or left behind, besides those that it has named. */
export function changesOfView(end: Beat, earlier: readonly Beat[]): Clause[] {
  const deeds = earlier.filter((beat) => !isSighting(beat));
  // Those who are lost as it begins were only heard, in the activation before.
  const [before, after] = [(deeds[1] ?? end).world, end.world];
  const changed = (from: readonly FighterId[], to: readonly FighterId[]) =>
    from.filter((id) => !to.includes(id) && !deeds.some((beat) => isAbout(beat, id)));
  const told = (names: string[], one: string, many: string) =>
    names.length ? [{ text: `${listed(names)} ${names.length > 1 ? many : one}` }] : [];
  const found = changed(before.unseen, after.unseen).filter((id) => isOnBoard(after, id));
  const lost = changed(after.unseen, before.unseen);
  return [
    ...told(
      found.map((id) => `${nameOf(after, id)} (${placeOf(after, id)})`),
      'comes into view',
      'come into view',
    ),
    ...told(
      lost.map((id) => nameOf(after, id)),
      'is lost to view',
      'are lost to view',
    ),
  ];
}
