import type { Kit } from '../../../content/gang';
import { STAT_KEYS } from '../../../gang/advances';
import { printedStat } from '../../../gang/creation';
import { printedSave } from '../../../gang/printedSave';
import { hasStat } from '../../../present/handling';
import { wholeMarket } from '../../../ruleset/books/market';
import { WithScores } from './ScoreLine';

export const saveText = (kit: Kit) => (printedSave(kit) ? `${printedSave(kit)}+` : '–');

export const StatLine = ({ kit }: { kit: Kit }) => (
  <WithScores kit={kit}>
    <dl class="stat-line">
      {[
        ...STAT_KEYS.map((key) => [key, hasStat(kit, key) ? printedStat(wholeMarket(), kit, key) : '–']),
        kit.plating === undefined ? ['Sv', saveText(kit)] : ['Arm', kit.plating],
      ].map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  </WithScores>
);
