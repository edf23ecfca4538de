import { armsOf } from '../../../content/arms';
import type { Fighter, FighterFile, GangFile } from '../../../content/gang';
import { listed } from '../../../content/words';
import { rankOf } from '../../../gang/ranks';
import { kitUnder } from '../../../ruleset/books/inForce';
import { marketOf } from '../../../ruleset/books/market';
import { Icon } from '../../common/Icon';
import { costOf, fighterOf } from '../model/appraisal';
import { FIGURE_HEADINGS, weaponQualities } from '../model/effects';
import { liveryOf } from '../model/recruits';
import { masterOf } from '../model/stable';
import { effectUnder, summaryUnder } from '../model/underBooks';
import { Handling } from '../parts/Handling';
import { Likeness } from '../parts/Likeness';
import { StatLine } from '../parts/StatLine';
import { Thrones } from '../parts/Thrones';
import { armRows } from './armRows';

/** Each quality, skill and piece of gear once, with its effect. */
function rulesOf(fighter: Fighter, books: GangFile['books']) {
  const { skills, gear, armour, hates } = fighter;
  const owned = [...skills, ...(armour?.traits.length ? [armour] : []), ...gear];
  return new Map([
    ...owned.map((item) => [item.name, effectUnder(item, books)] as const),
    ...(hates.length ? [['Hates', `${listed(hates)}.`] as const] : []),
    ...armsOf(fighter)
      .flatMap(weaponQualities)
      .map((quality) => [quality.name, summaryUnder(quality, books)] as const),
  ]);
}

function Arms({ fighter }: { fighter: Fighter }) {
  const arms = armRows(fighter);
  if (!arms.length) return null;
  return (
    <table>
      <thead>
        <tr>
          {['Weapon', ...Object.keys(FIGURE_HEADINGS)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {arms.map(({ name, qualities, figures }, place) => (
          <tr key={place}>
            <th scope="row">
              {name} <span>{qualities}</span>
            </th>
            {figures.map(({ heading, value }) => (
              <td key={heading}>{value || '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FighterSheet({ file, gang }: { file: FighterFile; gang: GangFile }) {
  const fighter = kitUnder(fighterOf(file), gang.books);
  const { name, role, leader, armour, notes } = fighter;
  const { experience } = file;
  const master = fighter.nature?.pet && masterOf(gang.fighters, gang.fighters.indexOf(file));
  return (
    <article class="panel fighter-sheet" aria-label={name}>
      <header>
        <Likeness of={file} livery={liveryOf(gang)} height={360} />
        <div>
          <h2 class="heading">
            {name} {leader && <Icon name="leader" />}
          </h2>
          <small>{[leader && !/leader/i.test(role) && 'Leader', role, gang.name].filter(Boolean).join(' · ')}</small>
          {experience !== undefined && (
            <p>
              {rankOf(experience)}, {experience} XP
            </p>
          )}
          {fighter.nature ? <Handling kit={fighter} /> : null}
          {(armour || !fighter.nature) && <p>{armour?.name ?? 'No armour'}</p>}
          {master && <p>Master: {master.name}</p>}
          <Thrones amount={costOf(file, marketOf(gang.books)).total} />
        </div>
      </header>
      <StatLine kit={fighter} />
      <Arms fighter={fighter} />
      <ul>
        {Array.from(rulesOf(fighter, gang.books), ([title, text]) => (
          <li key={title}>
            <b>{title}.</b> {text}
          </li>
        ))}
        {notes.length > 0 && (
          <li>
            <b>Notes.</b> {notes.join(' · ')}
          </li>
        )}
      </ul>
    </article>
  );
}
