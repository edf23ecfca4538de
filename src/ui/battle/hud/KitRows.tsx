// A fighter's weapons, skills and gear, on its card.

import { gripFor } from '../../../battle/grips';
import { usesLeft } from '../../../battle/queries/guns';
import type { FighterId } from '../../../battle/world';
import { armsOf, isHandWeapon } from '../../../content/arms';
import { rewording } from '../../../present/glossary/rewording';
import { effectOf } from '../../../present/qualities';
import { weaponFault } from '../../../present/status';
import { weaponBrief } from '../../../present/wording';
import { spareKey } from '../../../rules/attack/planAmmo';
import { hint, term } from '../../common/hint';
import { WeaponIcon } from '../../common/Pictures';
import { useGallery } from '../context';
import { Rounds } from './bits';
import { ScoreChips } from './ScoreChips';

interface WeaponRowProps {
  id: FighterId;
  slot: number;
  /** Given when the fighter may change the weapons in hand. */
  onDraw?(held: readonly number[]): void;
}

export function WeaponRow({ id, slot, onDraw }: WeaponRowProps) {
  const { session } = useGallery();
  const world = session.world.value;
  const { weapons } = world.fighter[id];
  const { held, jammed, lost } = world.arms[id];
  const weapon = weapons[slot];
  const inHand = held.includes(slot);
  const stowed = !inHand && isHandWeapon(weapon) && !lost.some((loss) => loss.slot === slot);
  const canDraw = stowed && onDraw;
  const { title, text } = session.reading.value.weapon(id, slot);
  const about = canDraw ? `${text}\nPick it to take it in hand.` : inHand ? `${text}\nIn hand.` : text;
  const fault = weaponFault(world, id, slot);
  const left = isHandWeapon(weapon) ? 0 : (usesLeft(world, id, slot) ?? 0);
  const arms = armsOf({ weapons });
  const ready = arms.findIndex((arm) => arm.host === slot && arm.strength !== null && !jammed.includes(arm.supply));
  const loaded = ready < 0 ? slot : ready;
  const row = (
    <>
      <WeaponIcon weapon={weapon} livery={session.appearances[id].livery} />
      <b class="display clipped">
        {left > 1 && `${left}× `}
        {weapon.name}
      </b>
      {fault ? (
        <span class="bad">{fault}</span>
      ) : (
        <span>
          {weaponBrief(arms[loaded], session.reading.value.strength(id, loaded))}
          <Rounds of={id} slot={slot} />
        </span>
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
    <button type="button" class="weapon" {...hint(about, title)} onClick={() => onDraw(gripFor(weapons, slot, jammed))}>
      {row}
    </button>
  );
}

export function Knacks({ id }: { id: FighterId }) {
  const { fighter, body, terms } = useGallery().session.world.value;
  const { skills, gear, notes } = fighter[id];
  const entries = [
    ...skills.map((skill) => ({ ...skill, kind: 'skill' })),
    ...gear.map((item) => ({ ...item, kind: 'gear' })),
  ];
  if (!entries.length && !notes.length) return null;
  return (
    <ul class="knacks" aria-label="Skills and gear">
      <ScoreChips kit={fighter[id]} />
      {entries.map((entry, place) => {
        const used = entry.traits.length > 0 && entry.traits.every((trait) => body[id].spent.includes(trait));
        const effect = rewording(entry.name, terms.rules)?.text ?? effectOf(entry);
        const text = `${effect || 'This fighter has no weapon that takes it.'}${used ? '\nUsed up for this battle.' : ''}`;
        return (
          <li key={place} class={`${entry.kind} ${used ? 'used' : ''}`} {...term({ title: entry.name, text })}>
            {entry.name}
          </li>
        );
      })}
      {notes.length > 0 && <li {...term({ title: 'Notes', text: notes.join('\n') })}>Notes</li>}
    </ul>
  );
}

/** What is fitted to a weapon, and each load that is more than a way to throw or place it. */
export function Loads({ id, slot }: { id: FighterId; slot: number }) {
  const { fighter, arms, body } = useGallery().session.world.value;
  const { loads, fittings } = fighter[id].weapons[slot];
  const own = armsOf(fighter[id])
    .filter(({ host }) => host === slot)
    .slice(1);
  let sparesUsed = body[id].spent.filter((key) => key === spareKey(slot)).length;
  const entries = [
    ...loads.flatMap((load, place) =>
      load.kind === 'thrown' || load.fuse ? [] : { name: load.name, gone: arms[id].jammed.includes(own[place].supply) },
    ),
    ...fittings
      .filter((fitting) => loads.every((load) => load.name !== fitting.name))
      .map((fitting) => ({ name: fitting.name, gone: fitting.id === 'extra-ammo' && sparesUsed-- > 0 })),
  ];
  if (!entries.length) return null;
  return (
    <p class="loads">
      {entries.map(({ name, gone }, place) => (gone ? <s key={place}>{name}</s> : <span key={place}>{name}</span>))}
    </p>
  );
}
