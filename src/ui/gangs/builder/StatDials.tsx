import { type FighterFile, fighterFileSchema, type Stats } from '../../../content/gang';
import { counted, STAT_NAMES } from '../../../content/words';
import { advancesAllowed, advancesOver, STAT_KEYS } from '../../../gang/advances';
import { creationOf, printedStat, scoresOf } from '../../../gang/creation';
import { profileOf } from '../../../gang/profiles';
import { platingText } from '../../../present/glossary/explainFighter';
import { STAT_USES } from '../../../present/glossary/terms';
import { kitUnder } from '../../../ruleset/books/inForce';
import { Tool } from '../../common/controls/Tool';
import { term } from '../../common/hint';
import { fighterOf } from '../model/appraisal';
import { saveText } from '../parts/StatLine';
import { useFighter } from './context';
import { RolledStat } from './RolledStat';

const [BEST_SAVE, NO_SAVE] = [2, 7];
const MOST_PIPS = 8;
const SAVE = { title: 'Save', text: 'The roll that cancels a wound. It comes from armour, unless a GM sets it.' };

export function Advances() {
  const { fighter, market } = useFighter();
  const profile = profileOf(market, fighter);
  if (!profile) return null;
  const left = advancesAllowed(profile, fighter) - advancesOver(market, profile, fighter).length;
  const isMade = creationOf(market, profile);
  const unit = isMade ? 'point' : 'advance';
  return (
    <span
      class={`advances display ${left < 0 ? 'bad' : left ? 'good' : ''}`}
      {...term({
        title: isMade ? 'Generation points' : 'Advances',
        text: isMade
          ? 'Each buys one level of a skill. Every rank of experience gained earns another, which may raise a characteristic.'
          : 'Each buys one point of a stat, or one skill. Every rank of experience gained earns another.',
      })}
    >
      {left > 0 && <span aria-hidden="true">{'▲'.repeat(Math.min(left, MOST_PIPS))} </span>}
      {left < 0 ? `${-left} too many ${unit}s` : `${left || 'No'} ${unit}${left === 1 ? '' : 's'} left`}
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
  const { editor, gang, fighter, market } = useFighter();
  const profile = profileOf(market, fighter);
  const creation = creationOf(market, profile);
  const kit = fighterOf(fighter);
  const fielded = kitUnder(kit, gang.books);
  const { plating } = fielded;
  const unbound = !profile || gang.allowAnyway;
  const isMade = creation && !unbound;
  const becoming = (changed?: FighterFile) =>
    changed && fighterFileSchema.safeParse(changed).success ? () => editor.replaceFighter(changed) : undefined;

  function step(key: keyof Stats, by: number) {
    if (isMade) return becoming(creation.stepped(profile, fighter, key, by));
    const stats = { ...fighter.stats, [key]: fighter.stats[key] + by };
    const floor = by < 0 && !unbound ? profile.stats[key] : 0;
    return becoming(stats[key] >= floor ? { ...fighter, stats } : undefined);
  }

  function stepScore(id: string, value: number, by: number) {
    if (isMade) return becoming(creation.stepped(profile, fighter, id, by));
    return becoming(unbound ? { ...fighter, scores: { ...fighter.scores, [id]: value + by } } : undefined);
  }

  function stepSave(by: number) {
    const worn = fighterOf({ ...fighter, save: undefined }).armour?.save ?? NO_SAVE;
    const save = (fighter.save ?? worn) + by;
    if (!(unbound || fighter.save) || save < BEST_SAVE || save > Math.max(worn, NO_SAVE - 1)) return;
    return () => editor.changeFighter({ save: save === worn ? undefined : save });
  }

  /** How a dial is told and coloured, beside what its profile has. */
  function against(title: string, text: string, own: number, base = own) {
    const lines = [text, profile && own !== base && `${profile.name}: ${base}.`];
    return {
      about: { title, text: lines.filter(Boolean).join('\n') },
      tone: own > base ? 'raised' : own < base ? 'sunk' : '',
    };
  }

  const scores = scoresOf(market, { scores: { ...profile?.scores, ...fighter.scores } });
  return (
    <ul class="dials" aria-label="Stats">
      {STAT_KEYS.map((key) => {
        const [own, printed] = [fighter.stats[key], printedStat(market, fielded, key)];
        return (
          <Dial
            key={key}
            short={key}
            {...against(STAT_NAMES[key], STAT_USES[key], own, profile?.stats[key])}
            value={printed === own || creation?.rolled.stat === key ? printed : `${own} (${printed})`}
            raise={step(key, 1)}
            lower={step(key, -1)}
          />
        );
      })}
      <Dial
        {...(plating === undefined
          ? { short: 'Sv', about: SAVE, value: saveText(kit) }
          : { short: 'Arm', about: { title: 'Armour', text: platingText(plating) }, value: plating })}
        raise={stepSave(-1)}
        lower={stepSave(1)}
      />
      {scores.map(
        ({ id, short, name, text = '', value }) =>
          short && (
            <Dial
              key={id}
              short={short}
              {...against(name, text, value, profile?.scores?.[id])}
              value={value}
              raise={stepScore(id, value, 1)}
              lower={stepScore(id, value, -1)}
            />
          ),
      )}
      {creation && <RolledStat creation={creation} />}
    </ul>
  );
}

/** What a character has yet to do with its starting line. */
export function Moves() {
  const { fighter, market } = useFighter();
  const profile = profileOf(market, fighter);
  const creation = creationOf(market, profile);
  if (!profile || !creation) return null;
  const { spare, owed } = creation.shifts(profile, fighter);
  const caution = creation.caution(fighterOf(fighter));
  if (owed) return null;
  if (caution && !spare) return <p class="moves warned">{caution}</p>;
  return (
    <p class={`moves ${spare ? 'good' : ''}`} {...term({ title: 'Moving points', text: creation.guide })}>
      {spare
        ? `${counted(spare, 'point')} to place: raise a characteristic.`
        : 'Lower one characteristic to raise another.'}
    </p>
  );
}
