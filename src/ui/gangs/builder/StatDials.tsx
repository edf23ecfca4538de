import { type Stats, statsSchema } from '../../../content/gang';
import { STAT_NAMES } from '../../../content/words';
import { advancesAllowed, advancesOver, STAT_KEYS } from '../../../gang/advances';
import { profileOf } from '../../../gang/profiles';
import { STAT_USES } from '../../../present/glossary/terms';
import { MARKET } from '../../../ruleset/profiles';
import { term } from '../../common/hint';
import { Tool } from '../../common/Tool';
import { fighterOf } from '../model/appraisal';
import { saveText } from '../parts/StatLine';
import { useFighter } from './context';

const [BEST_SAVE, NO_SAVE] = [2, 7];
const MOST_PIPS = 8;

export function Advances() {
  const { fighter } = useFighter();
  const profile = profileOf(MARKET, fighter);
  if (!profile) return null;
  const left = advancesAllowed(profile, fighter) - advancesOver(MARKET, profile, fighter).length;
  return (
    <span
      class={`advances display ${left < 0 ? 'bad' : left ? 'good' : ''}`}
      {...term({
        title: 'Advances',
        text: 'Each buys one point of a stat, or one skill. Every rank of experience gained earns another.',
      })}
    >
      {left > 0 && <span aria-hidden="true">{'▲'.repeat(Math.min(left, MOST_PIPS))} </span>}
      {left < 0 ? `${-left} too many advances` : `${left || 'No'} ${left === 1 ? 'advance' : 'advances'} left`}
    </span>
  );
}

interface DialProps {
  short: string;
  about: { title: string; text: string };
  value: string | number;
  tone?: string;
  /** Undefined where it can go no further. */
  raise: (() => void) | undefined;
  lower: (() => void) | undefined;
}

export const Dial = ({ short, about, value, tone = '', raise, lower }: DialProps) => (
  <li class={tone}>
    <Tool label={`Raise ${about.title}`} disabled={!raise} onClick={() => raise?.()}>
      +
    </Tool>
    <p class="display" {...term(about)}>
      <small>{short}</small> <b>{value}</b>
    </p>
    <Tool label={`Lower ${about.title}`} disabled={!lower} onClick={() => lower?.()}>
      −
    </Tool>
  </li>
);

export function StatDials() {
  const { editor, gang, fighter } = useFighter();
  const profile = profileOf(MARKET, fighter);
  const kit = fighterOf(fighter);
  const unbound = !profile || gang.allowAnyway;

  function step(key: keyof Stats, by: number) {
    const stats = { ...fighter.stats, [key]: fighter.stats[key] + by };
    const floor = by < 0 && !unbound ? profile.stats[key] : 0;
    if (stats[key] >= floor && statsSchema.safeParse(stats).success) return () => editor.changeFighter({ stats });
  }

  function stepSave(by: number) {
    const worn = fighterOf({ ...fighter, save: undefined }).armour?.save ?? NO_SAVE;
    const save = (fighter.save ?? worn) + by;
    if (!(unbound || fighter.save) || save < BEST_SAVE || save > Math.max(worn, NO_SAVE - 1)) return;
    return () => editor.changeFighter({ save: save === worn ? undefined : save });
  }

  return (
    <ul class="dials" aria-label="Stats">
      {STAT_KEYS.map((key) => {
        const [own, gained] = [fighter.stats[key], fighter.stats[key] - (profile ?? fighter).stats[key]];
        const base = profile && gained ? `\n${profile.name}: ${profile.stats[key]}.` : '';
        return (
          <Dial
            key={key}
            short={key}
            about={{ title: STAT_NAMES[key], text: STAT_USES[key] + base }}
            value={kit.stats[key] === own ? own : `${own} (${kit.stats[key]})`}
            tone={gained > 0 ? 'raised' : gained < 0 ? 'sunk' : ''}
            raise={step(key, 1)}
            lower={step(key, -1)}
          />
        );
      })}
      <Dial
        short="Sv"
        about={{ title: 'Save', text: 'The roll that cancels a wound. It comes from armour, unless a GM sets it.' }}
        value={saveText(kit)}
        raise={stepSave(-1)}
        lower={stepSave(1)}
      />
    </ul>
  );
}
