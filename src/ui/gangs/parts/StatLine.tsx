import type { Kit } from '../../../content/gang';
import { printedSave } from '../../../present/printedSave';
import { STAT_KEYS } from '../../../gang/advances';

export const saveText = (kit: Kit) => (printedSave(kit) ? `${printedSave(kit)}+` : '–');

export const StatLine = ({ kit }: { kit: Kit }) => (
  <dl class="stat-line">
    {[...STAT_KEYS.map((key) => [key, kit.stats[key]]), ['Sv', saveText(kit)]].map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
