import { appearancesIn } from '../../art/appearances';
import { fightersWhere, nameOf } from '../../battle/queries/fighters';
import type { SideSetup } from '../../battle/setup';
import type { World } from '../../battle/world';
import { groupedBy } from '../../content/groupedBy';
import { listed } from '../../content/words';
import type { Deeds, Downfall } from '../../present/debrief/deeds';
import { downfallsTold, fateOf } from '../../present/debrief/fates';
import { featsTold } from '../../present/debrief/feats';
import { sum } from '../../rules/dice';
import { term } from '../common/hint';
import { Portrait } from '../common/Pictures';
import { SideMark, teamStyle } from '../common/SideMark';
import { MomentLink, type Seek } from './MomentLink';

const COLUMNS: { name: string; text: string; of(deeds: Deeds): number }[] = [
  { name: 'Shots', text: 'Each shot of a burst counts. A flame, grenade or charge is one.', of: ({ shots }) => shots },
  { name: 'Hits', text: 'Shots that hit. A template hits if it catches an enemy.', of: ({ hits }) => hits },
  { name: 'Fights', text: 'Rounds of melee, whoever began them.', of: ({ fights }) => fights },
  { name: 'Won', text: 'Rounds of melee won.', of: ({ fightsWon }) => fightsWon },
  { name: 'Wounds', text: "Points of damage that got through an enemy's saves.", of: ({ wounds }) => wounds },
  { name: 'Taken', text: 'Points of damage suffered.', of: ({ woundsTaken }) => woundsTaken },
  {
    name: 'Take-downs',
    text: 'Standing enemies put Down or out, by any means: a fire, a fall or a grenade set off counts too.',
    of: ({ takeDowns }) => takeDowns.length,
  },
];

function victimsOf(world: World, { takeDowns, finished, friendsFelled }: Deeds) {
  const named = (falls: Downfall[]) =>
    Array.from(
      groupedBy(falls, ({ fighter }) => nameOf(world, fighter)),
      ([name, { length }]) => (length > 1 ? `${name} ×${length}` : name),
    );
  const told = (verb: string, falls: Downfall[], after = '') =>
    falls.length ? `${verb} ${listed(named(falls))}${after}.` : [];
  return [told('Took down', takeDowns), told('Finished', finished), told('Felled', friendsFelled, ' by mistake')]
    .flat()
    .join(' ');
}

interface DeedsTableProps {
  sides: readonly SideSetup[];
  world: World;
  deeds: readonly Deeds[];
  onSeek: Seek | undefined;
}

export function DeedsTable({ sides, world, deeds, onSeek }: DeedsTableProps) {
  const appearances = appearancesIn(sides, world);
  const most = COLUMNS.map(({ of }) => Math.max(1, ...deeds.map(of)));
  return (
    <>
      {sides.map(({ name, livery }, side) => {
        const members = fightersWhere(world, (id) => world.side[id] === side);
        return (
          <table key={side} class="deeds" style={teamStyle(livery)} aria-label={name}>
            <thead>
              <tr>
                <th scope="col" class="who display">
                  <SideMark seat={side} /> {name}
                </th>
                {COLUMNS.map(({ name, text }) => (
                  <th key={name} scope="col" class="count">
                    <small {...term({ text, title: name })}>{name}</small>
                  </th>
                ))}
                <th scope="col" class="end">
                  <small>Fate</small>
                </th>
              </tr>
            </thead>
            <tbody>
              {members.map((id) => (
                <tr key={id} class={world.body[id].state}>
                  <th scope="row" class="who">
                    <div>
                      <Portrait of={appearances[id]} />
                      <p>
                        <b class="display">{nameOf(world, id)}</b>
                        <span>{`${featsTold(deeds[id])} ${victimsOf(world, deeds[id])}`.trim()}</span>
                      </p>
                    </div>
                  </th>
                  {COLUMNS.map(({ name, of }, column) => (
                    <td
                      key={name}
                      class={`count display ${of(deeds[id]) ? '' : 'none'}`}
                      style={{ '--share': of(deeds[id]) / most[column] }}
                    >
                      {of(deeds[id])}
                    </td>
                  ))}
                  <td class="end">
                    <b>{fateOf(world, id, deeds[id])}</b>
                    {downfallsTold(world, deeds[id]).map(({ moment, text }) => (
                      <MomentLink key={moment} moment={moment} onSeek={onSeek}>
                        {text}
                      </MomentLink>
                    ))}
                  </td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row" class="who">
                  <small>In all</small>
                </th>
                {COLUMNS.map(({ name, of }) => (
                  <td key={name} class="count display">
                    {sum(members.map((id) => of(deeds[id])))}
                  </td>
                ))}
                <td class="end" />
              </tr>
            </tfoot>
          </table>
        );
      })}
    </>
  );
}
