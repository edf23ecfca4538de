// An attack's outcomes, and the rolls and modifiers that lead to them.
import './results.css';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { armOf } from '../../../content/arms';
import { counted, signed } from '../../../content/words';
import type { Showing } from '../../../present/compareWeapons';
import { explain } from '../../../present/glossary';
import { rewording } from '../../../present/glossary/rewording';
import type { Reason } from '../../../present/guide/odds/reasons';
import type { Corner, StrikeSheet } from '../../../present/guide/odds/sheets';
import type { Fates } from '../../../rules/attack/attackOdds';
import { battleBooksIn, rulesUnder } from '../../../ruleset/books/inForce';
import { term } from '../../common/hint';
import { FateBar, FateList, StrikeSteps } from '../../common/odds/parts';
import { teamStyle } from '../../common/SideMark';
import { type Duellist, type Matchup, ROLES } from '../model/matchup';
import { Chance } from './Chance';

const exactly = (chance: number) => <Chance of={chance} />;

const Rules = createContext<readonly string[]>([]);

function Endings({ name, fates }: { name: string; fates: Fates }) {
  const rules = useContext(Rules);
  return (
    <div class="outcomes">
      <small class="clipped">{name} ends up</small>
      <FateBar of={fates} />
      <FateList of={fates} rules={rules} label={`How ${name} ends up`} written={exactly} />
    </div>
  );
}

/** `told` holds the explanations that are already on the page, which are then only hints. */
function Explained({ reasons, told = new Set() }: { reasons: readonly Reason[]; told?: Set<string> }) {
  const rules = useContext(Rules);
  return (
    <ul class="explained">
      {reasons.map(({ label, value, favour = 0, minor, hint: usual = '' }, place) => {
        const hint = rewording(label, rules)?.text ?? usual;
        const again = told.has(hint);
        told.add(hint);
        return (
          <li key={place} class={minor ? 'minor' : ''} {...term(again ? { title: label, text: hint } : undefined)}>
            <span>{label}</span> <b class={favour > 0 ? 'good' : favour < 0 ? 'bad' : ''}>{value}</b>
            {hint && !again && <p>{hint}</p>}
          </li>
        );
      })}
    </ul>
  );
}

const Shot = ({ sheet, name }: { sheet: StrikeSheet; name: string }) => (
  <>
    <StrikeSteps sheet={sheet} written={exactly} />
    {!sheet.effect && <Endings name={name} fates={sheet.target} />}
    <Explained reasons={sheet.reasons} />
  </>
);

function cornerOf(corner: Corner, { fighter, livery }: Duellist, told: Set<string>) {
  const { dice, diceCount, parries, tricks, bonus, bonusTotal, wins, blows, fates } = corner;
  const parrying = parries ? [{ label: 'Parries', value: String(parries), hint: explain('Parries')?.text }] : [];
  return (
    <div class="corner" style={teamStyle(livery)}>
      <h3>
        <span class="clipped">{fighter.name}</span> wins <Chance of={wins} />
      </h3>
      <Endings name={fighter.name} fates={fates} />
      <h3 {...term(explain('Melee'))}>
        {diceCount > 1 ? 'Best of ' : ''}
        {counted(diceCount, 'die', 'dice')} {signed(bonusTotal)}
      </h3>
      <Explained reasons={[...bonus, ...dice, ...parrying, ...tricks]} told={told} />
      {blows.map(({ weapon, reasons }, place) => (
        <div key={place}>
          <h3>Hits with {weapon}</h3>
          {reasons.length ? <Explained reasons={reasons} told={told} /> : <p class="note">They do no harm.</p>}
        </div>
      ))}
    </div>
  );
}

function caveatOf({ attacker, shot }: Showing) {
  if (!shot) return 'This is one round of the fight. Fear tests and overwatch come before it.';
  const { template, fuse, reach } = armOf(attacker.kit, shot.slot);
  if (reach === 0) return 'This is for a target who is within the burst. It needs no roll to hit.';
  if (fuse) return 'This is for a target who is still beside the charge when it goes off.';
  if (template) return 'It is aimed straight at a lone target, and cover is no help. A stray blast may still catch it.';
  return 'Each step is for one shot. The outcomes allow for every shot, re-roll and skill.';
}

export function Working({ showing, matchup }: { showing: Showing; matchup: Matchup }) {
  const { sheet } = showing;
  const told = new Set<string>();
  return (
    <Rules.Provider value={rulesUnder(battleBooksIn(matchup.books))}>
      <div class={`working ${sheet.kind}`}>
        {sheet.kind === 'strike' ? (
          <Shot sheet={sheet} name={matchup.target.fighter.name} />
        ) : (
          ROLES.map((role, place) => cornerOf(sheet.corners[place], matchup[role], told))
        )}
        <p class="note caveat">{caveatOf(showing)}</p>
      </div>
    </Rules.Provider>
  );
}
