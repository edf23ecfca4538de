import { Fragment } from 'preact';
import { isOnBoard } from '../../../battle/queries/fighters';
import type { FighterId } from '../../../battle/world';
import type { Stats } from '../../../content/gang';
import { explain, explainArmour, explainStat } from '../../../present/glossary';
import { THREAT_BASIS, threatsAt } from '../../../present/guide/threats';
import { conditionsOf, shownStats } from '../../../present/status';
import { percent, STAT_NAMES } from '../../../present/wording';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { SideMark } from '../../common/SideMark';
import { styleOf, useBridge } from '../context';
import { Pips } from './bits';
import { ConditionIcon } from './ConditionIcon';
import { Knacks, Loads, WeaponRow } from './KitRows';

function Exposure({ id }: { id: FighterId }) {
  const table = useBridge().session.table.value;
  const { takeDown } = threatsAt(table, id, table.world.position[id]);
  return (
    <p class="condition" {...term({ title: 'Threat', text: THREAT_BASIS })}>
      <Icon name="threat" /> <b>{percent(takeDown)}</b> to be taken down here, if the enemy do their worst.
    </p>
  );
}

/** The fighter under the pointer, or the one being inspected, or else the one whose turn it is. */
export function FighterCard() {
  const { session, helm } = useBridge();
  const table = session.table.value;
  const { world } = table;
  const inspected = helm.inspected.value;
  const id =
    (helm.marked.value ? (inspected ?? helm.marked.value.fighter) : (helm.hover.value.fighter ?? inspected)) ??
    helm.guidance.value.overlay.actor ??
    session.news.value.question?.fighter ??
    world.order[Math.max(0, world.turn)];
  if (id === undefined) return null;
  const { name, role, leader, weapons, armour, stats: printed } = world.fighter[id];
  const stats = shownStats(table, id);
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
            <span class="clipped" {...term(explainArmour(table, id))}>
              <Icon name="armour" /> {armour ? `${armour.name} ${armour.save}+` : 'No armour'}
            </span>
          </p>
        </div>
        {id === inspected && (
          <button type="button" class="dismiss" aria-label="Close the card" onClick={() => helm.inspect(undefined)}>
            ✕
          </button>
        )}
      </header>
      {conditionsOf(table, id).map((condition) => (
        <p key={condition.name} class="condition">
          <ConditionIcon of={condition} /> <b>{condition.name}.</b> {condition.summary}
        </p>
      ))}
      {id === inspected && isOnBoard(world, id) && <Exposure id={id} />}
      <dl>
        {(Object.keys(STAT_NAMES) as (keyof Stats)[]).map((stat) => (
          <div key={stat} {...term(explainStat(table, id, stat))}>
            <dt>{stat}</dt>
            <dd class={stats[stat] < printed[stat] ? 'bad lowered' : ''}>{stats[stat]}</dd>
          </div>
        ))}
      </dl>
      {weapons.map((_, slot) => (
        <Fragment key={slot}>
          <WeaponRow id={id} slot={slot} strength={stats.s} />
          <Loads id={id} slot={slot} />
        </Fragment>
      ))}
      <Knacks id={id} />
    </section>
  );
}
