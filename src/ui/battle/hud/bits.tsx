// Small parts that several panels share.
import type { FighterId } from '../../../battle/world';
import type { Badge } from '../../../present/guide/guidance';
import { COVER_WORDS } from '../../../present/wording';
import { Icon } from '../../common/Icon';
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
  const { fighter, body } = useGallery().session.world.value;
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
