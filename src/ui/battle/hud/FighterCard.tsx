import { gripFor } from '../../../battle/grips';
import { isOnBoard } from '../../../battle/queries/fighters';
import type { FighterId } from '../../../battle/world';
import type { Stats } from '../../../content/gang';
import { explain, explainArmour, explainStat, explainWeapon } from '../../../present/glossary';
import { THREAT_BASIS, threatsAt } from '../../../present/guide/threats';
import { conditionsOf, shownStats } from '../../../present/status';
import { percent, STAT_NAMES, weaponBrief } from '../../../present/wording';
import { weaponStrength } from '../../../rules/attack/planStrike';
import { hint, term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { Portrait, WeaponIcon } from '../../common/Pictures';
import { SideMark } from '../../common/SideMark';
import { styleOf, useBridge } from '../context';
import { Pips } from './bits';

function WeaponRow({ id, slot, strength }: { id: FighterId; slot: number; strength: number }) {
  const { session, helm } = useBridge();
  const { fighter, arms } = session.world.value;
  const { weapons } = fighter[id];
  const { held, jammed } = arms[id];
  const weapon = weapons[slot];
  const inHand = held.includes(slot);
  const canDraw = !inHand && helm.prospects.value?.fighter === id;
  const { title, text } = explainWeapon(session.table.value, id, slot);
  const about = `${text}\n${inHand ? 'In hand.' : canDraw ? 'Stowed. Pick it to take it in hand.' : 'Stowed.'}`;
  const row = (
    <>
      <WeaponIcon weapon={weapon} livery={session.appearances[id].livery} />
      <b class="display clipped">{weapon.name}</b>
      {jammed.includes(slot) ? (
        <span class="bad">Out of ammo</span>
      ) : (
        <span>{weaponBrief(weapon, weaponStrength(weapon, strength))}</span>
      )}
    </>
  );
  if (!canDraw)
    return (
      <div class={`weapon ${inHand ? 'held' : ''}`} {...term({ title, text: about })}>
        {row}
      </div>
    );
  return (
    <button
      type="button"
      class="weapon"
      {...hint(about, title)}
      onClick={() => helm.perform({ order: { type: 'arm', fighter: id, held: gripFor(weapons, slot, jammed) } })}
    >
      {row}
    </button>
  );
}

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
        <p key={condition.id} class="condition">
          <Icon name={condition.id} /> <b>{condition.name}.</b> {condition.summary}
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
        <WeaponRow key={slot} id={id} slot={slot} strength={stats.s} />
      ))}
    </section>
  );
}
