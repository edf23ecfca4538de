import type { ComponentChildren } from 'preact';
import { COVER_NAMES } from '../../board/tiles';
import { MAX_MODIFIER } from '../../content/gmModifier';
import { counted, signed } from '../../content/words';
import { explain } from '../../present/glossary';
import { rewording } from '../../present/glossary/rewording';
import { COVER_WORDS } from '../../present/wording';
import { Choices } from '../common/controls/Choices';
import { Dropdown } from '../common/controls/Dropdown';
import { hint } from '../common/hint';
import { DEEPEST, MOST_FOES, type Situation } from './model/matchup';

const option = <const Value,>(value: Value, name: string, term = name) => ({
  value,
  name,
  term,
  hint: explain(term)?.text,
});
const from = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

const RANGES = [option('short', 'Short range'), option('long', 'Long range'), option('melee', 'Melee')];
const COVERS = COVER_NAMES.map((value, place) => option(value, COVER_WORDS[place]));
const PACES = [
  option('still', 'Stood still'),
  option('walked', 'Walked', 'Walk'),
  option('ran', 'Ran', 'Hip Shooting'),
  option('watch', 'On watch', 'Standing watch'),
  option('overwatch', 'Overwatch'),
];
const HEIGHTS = [
  option('neither', 'Level'),
  option('attacker', 'Attacker above', 'High ground'),
  option('target', 'Target above', 'High ground'),
];
const DROPS = [
  option(0, 'None'),
  ...from(1, DEEPEST).map((storeys) => option(storeys, counted(storeys, 'storey'))),
  option('pit', 'A pit'),
];
const FOES = from(1, MOST_FOES).map((count) => option(count, String(count)));
const MODIFIERS = from(-MAX_MODIFIER, MAX_MODIFIER).map((value) => option(value, value ? signed(value) : 'None'));

type Flag = { [Key in keyof Situation]: Situation[Key] extends boolean ? Key : never }[keyof Situation];

/** Each one's name, and the term that explains it. */
const FLAGS: Record<Flag, [name: string, term?: string]> = {
  night: ['Night'],
  smoke: ['Smoke'],
  charging: ['Charging'],
  obstacle: ['Obstacle'],
  firedOverwatch: ['Target fired overwatch', 'Fired overwatch'],
  afraid: ['Target afraid', 'Stands firm'],
  gentlerHighImpact: ['Gentler High Impact', 'High Impact'],
  extra: ['Target is an extra', 'Nameless extra'],
};

interface SituationProps {
  situation: Situation;
  rules: readonly string[];
  onChange(situation: Situation): void;
  children: ComponentChildren;
}

/** Only what bears on the attack is offered. The rest is kept for when it does again. */
export function SituationPanel({ situation, rules, onChange, children }: SituationProps) {
  const reworded = <Option extends { term: string; hint?: string }>(options: Option[]) =>
    options.map((each) => ({ ...each, hint: rewording(each.term, rules)?.text ?? each.hint }));
  const bound = <Key extends keyof Situation>(key: Key) => ({
    value: situation[key],
    onChange: (value: Situation[Key]) => onChange({ ...situation, [key]: value }),
  });
  const melee = situation.range === 'melee';
  const aimed = !melee && situation.pace !== 'overwatch';
  const flags: (Flag | false)[] = [
    aimed && 'night',
    aimed && 'smoke',
    melee && 'charging',
    melee && situation.charging && 'firedOverwatch',
    melee && situation.charging && 'afraid',
    melee && 'obstacle',
    'gentlerHighImpact',
    'extra',
  ];
  return (
    <section class="panel situation" aria-label="Situation">
      <Choices label="Range" options={reworded(RANGES)} {...bound('range')} />
      {aimed && <Choices label="Cover" options={reworded(COVERS)} {...bound('cover')} />}
      {melee ? (
        <Choices label="High ground" options={HEIGHTS} {...bound('higher')} />
      ) : (
        <Choices label="The attacker" options={reworded(PACES)} {...bound('pace')} />
      )}
      <fieldset class="choices flags" aria-label="Circumstances">
        {flags
          .filter((flag) => flag !== false)
          .map((flag) => {
            const [name, term = name] = FLAGS[flag];
            return (
              <button
                type="button"
                key={flag}
                {...hint((rewording(term, rules) ?? explain(term))?.text)}
                aria-pressed={situation[flag]}
                onClick={() => bound(flag).onChange(!situation[flag])}
              >
                {name}
              </button>
            );
          })}
      </fieldset>
      <div class="dropdowns">
        {melee && <Dropdown label="Foes on attacker" options={FOES} {...bound('onAttacker')} />}
        {melee && <Dropdown label="On target" options={FOES} {...bound('onTarget')} />}
        <Dropdown label="Drop by target" options={DROPS} {...bound('drop')} />
        {(aimed || melee) && <Dropdown label="GM's modifier" options={MODIFIERS} {...bound('modifier')} />}
        {children}
      </div>
    </section>
  );
}
