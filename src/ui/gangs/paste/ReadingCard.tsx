// One sheet as it was understood, with its doubts and the ways to settle them.
import './reading.css';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Livery, Look } from '../../../content/look';
import { STAT_NAMES } from '../../../content/words';
import { STAT_KEYS } from '../../../gang/advances';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import type { Reading } from '../../../gang/sheets/readSheets';
import { RANGES, statLabel } from '../../../gang/sheets/readStats';
import { tallied, weaponText } from '../../../gang/sheets/writeSheet';
import { Icon } from '../../common/Icon';
import { fighterOf } from '../model/appraisal';
import { listsOf } from '../model/holdings';
import { Likeness } from '../parts/Likeness';
import { saveText } from '../parts/StatLine';
import { Doubts } from './Doubts';
import { Hire } from './Hire';
import type { Pasting } from './Pasting';

interface CardProps {
  reading: Reading;
  look: Look;
  pasting: Pasting;
  livery: Livery;
  children?: ComponentChildren;
}

function Figures({ reading, pasting, save }: Pick<CardProps, 'reading' | 'pasting'> & { save: string }) {
  const given = pasting.stats.value.get(reading.key);
  return (
    <dl class="paste-stats">
      {STAT_KEYS.map((stat) => (
        <div key={stat}>
          <dt>{statLabel(stat)}</dt>
          <dd>
            {reading.lacking.includes(stat) ? (
              <input
                type="text"
                inputMode="numeric"
                maxLength={2}
                placeholder="?"
                aria-label={`${STAT_NAMES[stat]} of ${reading.fighter.name}, ${RANGES[stat].least} to ${RANGES[stat].most}`}
                aria-invalid={reading.stats[stat] === undefined}
                value={given?.[stat] ?? ''}
                onInput={({ currentTarget: { value } }) =>
                  pasting.give(reading, { [stat]: /^\d+$/.test(value) ? Number(value) : undefined })
                }
              />
            ) : (
              reading.stats[stat]
            )}
          </dd>
        </div>
      ))}
      <div>
        <dt>Sv</dt>
        <dd>{save}</dd>
      </div>
    </dl>
  );
}

export function ReadingCard({ reading, pasting, livery, look, children }: CardProps) {
  const { name, role, leader, experience, armour, skills, hates, notes, bio } = reading.fighter;
  const file = useMemo(() => ({ ...reading.fighter, stats: PLAIN_FIGHTER.stats }), [JSON.stringify(reading.fighter)]);
  const { weapons, gear } = listsOf(file);
  const wanted = pasting.isWanted(reading);
  const facts = [
    ['Weapons', tallied(weapons.map(weaponText)) || 'None'],
    ['Armour', armour ?? 'None'],
    ['Gear', tallied(gear)],
    ['Skills', skills.join(', ')],
    ['Hates', hates.join(', ')],
    ['Notes', notes.join('\n')],
  ];
  const rows = (pairs: string[][]) => (
    <dl class="paste-facts">
      {pairs
        .filter(([, text]) => text)
        .map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
  return (
    <article class={`paste-card ${wanted ? '' : 'unwanted'}`} aria-label={name}>
      <Likeness of={file} livery={livery} look={look} />
      <header>
        <div>
          <h3>
            {leader && <Icon name="leader" />} {name}
          </h3>
          <small>
            {[
              role,
              experience !== undefined && `${experience} XP${reading.experienceAssumed ? ', from its rank' : ''}`,
              reading.quoted && 'In a quotation',
            ]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </div>
        <label class="display">
          <input
            type="checkbox"
            aria-label={`Add ${name}`}
            checked={wanted}
            onChange={() => pasting.want(reading, !wanted)}
          />{' '}
          Add
        </label>
      </header>
      <Figures reading={reading} pasting={pasting} save={saveText(fighterOf(file))} />
      <Hire reading={reading} pasting={pasting} />
      {rows(facts)}
      {Object.keys(bio).length > 0 && (
        <details>
          <summary>{Object.keys(bio).join(', ')}</summary>
          {rows(Object.entries(bio))}
        </details>
      )}
      {children}
      <Doubts reading={reading} pasting={pasting} />
    </article>
  );
}
