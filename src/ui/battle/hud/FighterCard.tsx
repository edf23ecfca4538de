import { type ComponentChildren, Fragment } from 'preact';
import type { FighterId } from '../../../battle/world';
import type { Stats } from '../../../content/gang';
import { STAT_NAMES } from '../../../content/words';
import { explain } from '../../../present/glossary';
import { whyNoStat } from '../../../present/status';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { SideMark } from '../../common/SideMark';
import { styleOf, useGallery } from '../context';
import { Pips } from './bits';
import { ConditionIcon } from './ConditionIcon';
import { Knacks, Loads, WeaponRow } from './KitRows';

interface FighterCardProps {
  id: FighterId | undefined;
  onDraw?(held: readonly number[]): void;
  /** Shown under its conditions. */
  children?: ComponentChildren;
}

export function FighterCard({ id, onDraw, children }: FighterCardProps) {
  const { session, helm } = useGallery();
  const [world, reading, inspected] = [session.world.value, session.reading.value, helm.inspected.value];
  if (id === undefined || !world.fighter[id]) return null;
  const { name, role, leader, weapons, armour, plating, stats: printed } = world.fighter[id];
  const stats = reading.stats(id);
  return (
    <section class={`panel card ${id === inspected ? 'pinned' : ''}`} style={styleOf(session, id)} aria-label="Fighter">
      <header>
        <Portrait of={session.appearances[id]} />
        <div>
          <h2 class="heading clipped">
            {name}{' '}
            {leader && (
              <span role="img" aria-label="Leader" {...term(explain('Leader'))}>
                <Icon name="leader" />
              </span>
            )}
          </h2>
          <small class="clipped">
            <SideMark seat={world.side[id]} /> {role} · {world.sides[world.side[id]].name}
          </small>
          <p>
            <Pips of={id} />
            <span class="clipped" {...term(reading.armour(id))}>
              <Icon name="armour" /> {armour ? `${armour.name} ${plating ?? `${armour.save}+`}` : 'No armour'}
            </span>
          </p>
        </div>
        {id === inspected && (
          <button type="button" class="dismiss" aria-label="Close the card" onClick={() => helm.inspect(undefined)}>
            ✕
          </button>
        )}
      </header>
      {reading.conditions(id).map((condition) => (
        <p key={condition.name} class="condition">
          <ConditionIcon of={condition} /> <b>{condition.name}.</b> {condition.summary}
        </p>
      ))}
      {children}
      <dl>
        {(Object.keys(STAT_NAMES) as (keyof Stats)[]).map((stat) => {
          const text = whyNoStat(world, id, stat);
          return (
            <div key={stat} {...term(text ? { title: STAT_NAMES[stat], text } : reading.stat(id, stat))}>
              <dt>{stat}</dt>
              <dd class={stats[stat] < printed[stat] ? 'bad lowered' : ''}>{text ? '–' : stats[stat]}</dd>
            </div>
          );
        })}
      </dl>
      {weapons.map((_, slot) => (
        <Fragment key={slot}>
          <WeaponRow id={id} slot={slot} onDraw={onDraw} />
          <Loads id={id} slot={slot} />
        </Fragment>
      ))}
      <Knacks id={id} />
    </section>
  );
}
