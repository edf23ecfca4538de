import { gripFor } from '../../../battle/grips';
import type { FighterId } from '../../../battle/world';
import type { Stats } from '../../../content/gang';
import { qualitiesOf } from '../../../present/qualities';
import { conditionsOf, shownStats } from '../../../present/status';
import { STAT_NAMES, weaponBrief } from '../../../present/wording';
import { weaponStrength } from '../../../rules/attack/planStrike';
import { Icon } from '../../common/Icon';
import { Portrait, WeaponIcon } from '../../common/Pictures';
import { styleOf, useBridge } from '../context';
import { Pips } from './bits';

const explained = (item: Parameters<typeof qualitiesOf>[0]) =>
  qualitiesOf(item).map(({ name, summary }) => `${name}: ${summary}`);

function WeaponRow({ id, slot, strength }: { id: FighterId; slot: number; strength: number }) {
  const { session, helm } = useBridge();
  const { fighter, arms } = session.world.value;
  const { weapons } = fighter[id];
  const { held, jammed } = arms[id];
  const weapon = weapons[slot];
  const inHand = held.includes(slot);
  const canDraw = !inHand && helm.prospects.value?.fighter === id;
  const hint = [inHand ? 'In hand.' : canDraw ? 'Click to take it in hand.' : 'Stowed.', ...explained(weapon)].join(
    '\n',
  );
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
      <div class={`weapon ${inHand ? 'held' : ''}`} title={hint}>
        {row}
      </div>
    );
  return (
    <button
      type="button"
      class="weapon"
      title={hint}
      onClick={() => session.send({ type: 'arm', fighter: id, held: gripFor(weapons, slot, jammed) })}
    >
      {row}
    </button>
  );
}

/** The fighter under the pointer, or else the one whose turn it is. */
export function FighterCard() {
  const { session, helm } = useBridge();
  const table = session.table.value;
  const { world } = table;
  const id =
    helm.hover.value.fighter ??
    helm.guidance.value.overlay.actor ??
    session.news.value.question?.fighter ??
    world.order[Math.max(0, world.turn)];
  if (id === undefined) return null;
  const { name, role, leader, weapons, armour, stats: printed } = world.fighter[id];
  const stats = shownStats(table, id);
  return (
    <section class="panel card" style={styleOf(session, id)} aria-label="Fighter">
      <header>
        <Portrait of={session.appearances[id]} />
        <div>
          <h1 class="clipped">
            {name} {leader && <Icon name="leader" />}
          </h1>
          <small class="clipped">
            {role} · {world.sides[world.side[id]].name}
          </small>
          <p>
            <Pips of={id} />
            <span class="clipped" title={armour ? explained(armour).join('\n') : undefined}>
              <Icon name="armour" /> {armour ? `${armour.name} ${armour.save}+` : 'No armour'}
            </span>
          </p>
        </div>
      </header>
      {conditionsOf(table, id).map((condition) => (
        <p key={condition.id} class="condition">
          <Icon name={condition.id} /> <b>{condition.name}.</b> {condition.summary}
        </p>
      ))}
      <dl>
        {(Object.keys(STAT_NAMES) as (keyof Stats)[]).map((stat) => (
          <div key={stat} title={STAT_NAMES[stat]}>
            <dt>{stat}</dt>
            <dd class={stats[stat] < printed[stat] ? 'bad' : ''}>{stats[stat]}</dd>
          </div>
        ))}
      </dl>
      {weapons.map((_, slot) => (
        <WeaponRow key={slot} id={id} slot={slot} strength={stats.s} />
      ))}
    </section>
  );
}
