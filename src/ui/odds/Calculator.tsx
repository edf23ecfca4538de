import '../gangs/gangs.css';
import './calculator.css';
import swap from 'icon:back-forth';
import { useMemo, useState } from 'preact/hooks';
import { CopyField } from '../common/CopyField';
import { CopyIcon } from '../common/CopyIcon';
import { hint } from '../common/hint';
import { Glyph } from '../common/Icon';
import { Overlay } from '../common/Overlay';
import { Page } from '../common/Page';
import { Toast } from '../common/Toast';
import { DuellistPanel } from './fighter/DuellistPanel';
import { oddsAddress } from './model/link';
import { type Matchup, ROLES, swapped } from './model/matchup';
import { planOf } from './model/plan';
import { Headlines } from './results/Headlines';
import { Ways } from './results/Ways';
import { Working } from './results/Working';
import { SituationPanel } from './SituationPanel';
import { Scene } from './scene/Scene';
import { useMatchup } from './useMatchup';
import { useOdds } from './useOdds';

export function Calculator({ opening }: { opening: Matchup }) {
  const [matchup, revise] = useMatchup(opening);
  const [link, setLink] = useState('');
  const plan = useMemo(() => planOf(matchup), [matchup]);
  const { rows, busy, fault } = useOdds(plan);
  const { chosen } = plan;
  // The last figures stand until the next are in, so that nothing jumps.
  const shown = chosen && !chosen.refusal ? rows[0] : undefined;
  const obstacle = chosen
    ? chosen.refusal
    : `${matchup.attacker.fighter.name} has nothing to fire. Add a gun, or a grenade or missile for a launcher.`;
  const share = async () => setLink(new URL(await oddsAddress(matchup), location.href).href);

  return (
    <Page title="Odds calculator" name="gangs calculator">
      <div class="stand-off">
        <Scene matchup={matchup} plan={plan} />
        <Headlines showing={shown} busy={busy} />
        <button
          type="button"
          class="button small swap"
          {...hint('The target attacks the attacker.')}
          onClick={() => revise(swapped(matchup))}
        >
          <Glyph body={swap} /> Swap
        </button>
        <button type="button" class="button small share" onClick={share}>
          <CopyIcon /> Link
        </button>
      </div>
      <SituationPanel situation={matchup.situation} onChange={(situation) => revise({ situation })} />
      <Ways plan={plan} rows={rows} busy={busy} livery={matchup.attacker.livery} onPick={(way) => revise({ way })} />
      {ROLES.map((role) => (
        <DuellistPanel
          key={role}
          part={role}
          duellist={matchup[role]}
          onChange={(duellist, fresh) => revise({ [role]: duellist, ...(fresh && role === 'attacker' && { way: '' }) })}
        />
      ))}
      <section class="panel reckoning" aria-label="Odds" aria-busy={busy}>
        {shown && !fault ? (
          <Working showing={shown} matchup={matchup} />
        ) : (
          <p class="no-odds">{fault || obstacle || 'Working out the odds…'}</p>
        )}
      </section>
      {link && (
        <Overlay class="odds-link" title="Link to these odds" onClose={() => setLink('')}>
          <p class="note">It carries both fighters and the situation, so it opens the same for anyone.</p>
          <CopyField label="Link" text={link} verb="Copy the link" rows={1} />
        </Overlay>
      )}
      <Toast />
    </Page>
  );
}
