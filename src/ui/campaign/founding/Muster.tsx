import { useState } from 'preact/hooks';
import { type Charter, MOST_SHARES } from '../../../campaign/founding';
import { HIRE_BUDGET, type Share } from '../../../campaign/gangs/shares';
import { MOST_OWNED } from '../../../campaign/members/recruits';
import { Switch } from '../../common/controls/Switch';
import { Tool } from '../../common/controls/Tool';
import { Icon } from '../../common/Icon';
import { Borrowed } from './Borrowed';
import { crewName, type Draft, isPooled, newShare, withPastedGame } from './draft';
import { Holdings } from './Holdings';
import { PasteGame } from './PasteGame';
import { ShareEditor } from './ShareEditor';
import { isVeteran } from './shares';

interface MusterProps {
  draft: Draft;
  /** The gang's place in the draft. */
  place: number;
  /** With `news`, it is told of and can be undone. */
  onChange(part: Partial<Charter>, news?: string): void;
}

/** A gang's players and their fighters, and what it holds if it is already under way. */
export function Muster({ draft, place, onChange }: MusterProps) {
  const [pasting, setPasting] = useState(false);
  const { shares, livery, home, territories, bank, noticed } = draft.gangs[place];
  const isSolo = draft.mode === 'solo';
  const nameOf = (share: Share, index: number) => (isSolo ? crewName(index) : share.name);
  return (
    <section class="founding-muster" aria-label={isSolo ? 'Your survivors' : 'Players'}>
      <header>
        <h2>{isSolo ? 'Your survivors' : 'Players'}</h2>
        <p class="note">
          Each {isSolo ? 'crew' : 'player'} has {HIRE_BUDGET} thrones for 1 to {MOST_OWNED} fighters. What is left goes
          to {isSolo ? 'the bank. Two crews is usual.' : 'the player’s purse.'}
        </p>
        <button
          type="button"
          class="button"
          disabled={shares.length >= MOST_SHARES}
          onClick={() => onChange({ shares: [...shares, newShare(draft.gangs)] })}
        >
          + {isSolo ? 'Crew' : 'Player'}
        </button>
        <button type="button" class="button" onClick={() => setPasting(true)}>
          <Icon name="log" /> Paste a game under way
        </button>
      </header>
      <div class="founding-shares">
        {shares.map((share, index) => (
          <ShareEditor
            key={index}
            share={share}
            livery={livery}
            pooled={isPooled(draft)}
            title={isSolo ? crewName(index) : undefined}
            onChange={(changed) => onChange({ shares: shares.with(index, changed) })}
          >
            {shares.length > 1 && (
              <Tool
                label={`Remove ${nameOf(share, index)}`}
                onClick={() => onChange({ shares: shares.toSpliced(index, 1) }, `${nameOf(share, index)} is removed.`)}
              >
                ✕
              </Tool>
            )}
          </ShareEditor>
        ))}
      </div>
      {Boolean(shares.some(isVeteran) || territories?.length || bank || noticed) && (
        <section class="panel founding-estate" aria-label="Territories and bank">
          <h2>Territories and bank</h2>
          <Holdings
            estate={{ territories, bank }}
            onChange={(estate) => onChange({ ...estate, home: estate.territories?.[0]?.place ?? home })}
          />
          <Switch on={Boolean(noticed)} onChange={(on) => onChange({ noticed: on })}>
            Stavos Grimm knows of them
          </Switch>
        </section>
      )}
      <Borrowed livery={livery}>
        {pasting && (
          <PasteGame
            whole
            livery={livery}
            fighters={shares.flatMap(({ fighters }) => fighters)}
            onAdd={(pasted) => {
              onChange(withPastedGame(draft.gangs, place, pasted), 'The pasted game is added.');
              setPasting(false);
            }}
            onClose={() => setPasting(false)}
          />
        )}
      </Borrowed>
    </section>
  );
}
