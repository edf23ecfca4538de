// Small parts that several panels share.
import bullets from 'icon:bullets';
import { roundsLeft } from '../../../battle/queries/guns';
import type { FighterId } from '../../../battle/world';
import { counted } from '../../../content/words';
import type { Badge } from '../../../present/guide/guidance';
import { COVER_WORDS } from '../../../present/wording';
import { Glyph, Icon } from '../../common/Icon';
import { SideMark } from '../../common/SideMark';
import { styleOf, useGallery } from '../context';
import '../styles/pool.css';

export function Name({ of }: { of: FighterId }) {
  const { session } = useGallery();
  return (
    <em class="name" style={styleOf(session, of)}>
      <SideMark seat={session.roll.side[of]} />
      <span>{session.roll.fighter[of].name}</span>
    </em>
  );
}

export function Pips({ of }: { of: FighterId }) {
  const { fighter, body } = useGallery().session.worldFor(of);
  const { wounds } = body[of];
  const { w } = fighter[of].stats;
  if (fighter[of].plating !== undefined)
    return (
      <span class="pool" role="img" aria-label={`${wounds} of ${w} wounds`}>
        <i style={{ '--left': `${Math.min(100, (100 * wounds) / w)}%` }} />
        <small>{wounds}</small>
      </span>
    );
  return (
    <span class="pips" role="img" aria-label={`${wounds} of ${w} wounds`}>
      {Array.from({ length: w }, (_, pip) => (
        <i key={pip} class={pip < wounds ? '' : 'off'} />
      ))}
    </span>
  );
}

/** What is in a gun's magazine, if that is counted and no more than `most`. */
export function Rounds({ of, slot, most }: { of: FighterId; slot: number; most?: number }) {
  const left = roundsLeft(useGallery().session.worldFor(of), of, slot);
  if (left === undefined || left > (most ?? left)) return null;
  return (
    <span class="rounds" role="img" aria-label={`${counted(left, 'round')} left`}>
      <Glyph body={bullets} />
      {left}
    </span>
  );
}

const FEW_ROUNDS = 4;

/** For the board: armour points, and a magazine in hand that is nearly empty. */
export function Stores({ of }: { of: FighterId }) {
  const { fighter, arms } = useGallery().session.worldFor(of);
  const { plating } = fighter[of];
  return (
    <>
      {Boolean(plating) && (
        <span class="plating" role="img" aria-label={`${plating} armour`}>
          <Icon name="armour" />
          {plating}
        </span>
      )}
      {arms[of].held.map((slot) => (
        <Rounds key={slot} of={of} slot={slot} most={FEW_ROUNDS} />
      ))}
    </>
  );
}

const SHIELD = 'M12,1Q17,5 22,4V14Q21,22 12,26Q3,22 2,14V4Q7,5 12,1Z';
const SHIELD_FILLS = ['', 'M2,14H22Q21,22 12,26Q3,22 2,14Z', SHIELD];

export function CoverMark({ cover }: { cover: Badge['cover'] }) {
  if (cover === 'melee') return <Icon name="melee" />;
  return (
    <svg class={`icon cover cover-${cover}`} viewBox="0 0 24 27" role="img" aria-label={COVER_WORDS[cover]}>
      <path d={SHIELD} fill="none" stroke="currentColor" stroke-width="2.4" />
      {cover ? (
        <path d={SHIELD_FILLS[cover]} fill="currentColor" />
      ) : (
        <path d="M2,25L22,2" stroke="currentColor" stroke-width="2.4" />
      )}
    </svg>
  );
}
