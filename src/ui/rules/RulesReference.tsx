import './rules.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import rulesHtml from '../../../docs/rules.md';
import { qualitiesOf, qualityNames } from '../../present/qualities';
import { WEAPON_COLUMNS } from '../../present/wording';
import { ARMOURY } from '../../ruleset/ruleset';
import { CONTROLS } from '../battle/controls';
import { drawDiagrams } from './diagrams';

function Table({ title, head, rows }: { title: string; head: string[]; rows: readonly (readonly string[])[] }) {
  return (
    <>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {row.map((text, column) => (
                <td key={head[column]}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function qualityRows() {
  const qualities = [...ARMOURY.weapons, ...ARMOURY.armour].flatMap(qualitiesOf);
  return [...new Map(qualities.map(({ name, summary }) => [name, summary]))].sort(([a], [b]) => a.localeCompare(b));
}

/** The rules page of the docs, with tables made from the engine's own data. */
export function RulesReference() {
  const article = useRef<HTMLElement>(null);
  const [headings, setHeadings] = useState<HTMLElement[]>([]);
  useLayoutEffect(() => {
    if (!article.current) return;
    drawDiagrams(article.current);
    setHeadings([...article.current.querySelectorAll('h2')]);
  }, []);
  const columns = { ...WEAPON_COLUMNS, Qualities: qualityNames };
  return (
    <div class="reference">
      <nav aria-label="Contents">
        {headings.map((heading) => (
          <button type="button" key={heading.textContent} onClick={() => heading.scrollIntoView()}>
            {heading.textContent}
          </button>
        ))}
      </nav>
      <article ref={article}>
        <Table title="Controls" head={['To', 'Use']} rows={CONTROLS} />
        <div dangerouslySetInnerHTML={{ __html: rulesHtml }} />
        <Table
          title="Weapons"
          head={Object.keys(columns)}
          rows={ARMOURY.weapons.map((weapon) => Object.values(columns).map((column) => column(weapon)))}
        />
        <Table
          title="Armour"
          head={['Armour', 'Cost', 'Save', 'Qualities']}
          rows={ARMOURY.armour.map((armour) => [
            armour.name,
            String(armour.cost),
            `${armour.save}+`,
            qualityNames(armour),
          ])}
        />
        <Table title="Qualities" head={['Quality', 'Effect']} rows={qualityRows()} />
      </article>
    </div>
  );
}
