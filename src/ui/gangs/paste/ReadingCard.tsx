// One sheet as it was understood, with its doubts and the ways to settle them.
import { useMemo } from 'preact/hooks';
import { appearancesOf } from '../../../art/appearances';
import { HUMAN } from '../../../battle/setup';
import type { Livery } from '../../../content/look';
import { STAT_KEYS } from '../../../gang/advances';
import { PLAIN_FIGHTER } from '../../../gang/prices';
import { fighterFrom } from '../../../gang/readGang';
import type { Reading } from '../../../gang/sheets/readSheets';
import { RANGES, statLabel } from '../../../gang/sheets/readStats';
import { tallied, weaponText } from '../../../gang/sheets/writeSheet';
import { printedSave } from '../../../present/printedSave';
import { STAT_NAMES } from '../../../present/wording';
import { ARMOURY } from '../../../ruleset/ruleset';
import { Icon } from '../../common/Icon';
import { Portrait } from '../../common/Pictures';
import { Doubts } from './Doubts';
import type { Pasting } from './Pasting';

interface CardProps {
  reading: Reading;
  place: number;
  pasting: Pasting;
  livery: Livery;
}

function Figures({ reading, pasting, save }: Pick<CardProps, 'reading' | 'pasting'> & { save: number | null }) {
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
        <dd>{save ? `${save}+` : '–'}</dd>
      </div>
    </dl>
  );
}

export function ReadingCard({ reading, pasting, livery }: CardProps) {
  const { name, role, leader, experience, weapons, armour, gear, skills, hates, notes, bio } = reading.fighter;
  const { appearance, save } = useMemo(() => {
    const fighter = fighterFrom(ARMOURY, { ...reading.fighter, stats: PLAIN_FIGHTER.stats });
    const [appearance] = appearancesOf([{ name, team: 0, controller: HUMAN, livery, fighters: [fighter] }]);
    return { appearance, save: printedSave(fighter) };
  }, [JSON.stringify([weapons, armour, gear, skills, reading.fighter.save])]);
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
      <Portrait of={appearance} />
      <header>
        <div>
          <h3>
            {leader && <Icon name="leader" />} {name}
          </h3>
          <small>
            {[role, experience !== undefined && `${experience} XP`, reading.quoted && 'In a quotation']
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
      <Figures reading={reading} pasting={pasting} save={save} />
      {rows(facts)}
      {Object.keys(bio).length > 0 && (
        <details>
          <summary>{Object.keys(bio).join(', ')}</summary>
          {rows(Object.entries(bio))}
        </details>
      )}
      <Doubts reading={reading} pasting={pasting} />
    </article>
  );
}
