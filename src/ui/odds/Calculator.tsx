import '../gangs/gangs.css';
import './calculator.css';
import swap from 'icon:back-forth';
import { useMemo, useState } from 'preact/hooks';
import { listed } from '../../content/words';
import { battleBooksIn, rulesUnder } from '../../ruleset/books/inForce';
import { BooksButton } from '../common/books/BookBadge';
import { BookSwitches } from '../common/books/BookSwitches';
import { CopyField } from '../common/controls/CopyField';
import { CopyIcon } from '../common/controls/CopyIcon';
import { hint } from '../common/hint';
import { Glyph } from '../common/Icon';
import { Overlay } from '../common/Overlay';
import { Page } from '../common/Page';
import { Toast, tell } from '../common/Toast';
import { DuellistPanel } from './fighter/DuellistPanel';
import { oddsAddress } from './model/link';
import { type Matchup, ROLES, swapped, underBooks } from './model/matchup';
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
  const [choosingBooks, setChoosingBooks] = useState(false);
  const { books = [] } = matchup;
  const plan = useMemo(() => planOf(matchup), [matchup]);
  const { rows, busy, fault } = useOdds(plan);
  const { chosen } = plan;
  // The last figures stand until the next are in, so that nothing jumps.
  const shown = chosen && !chosen.refusal ? rows[0] : undefined;
  const obstacle = chosen
    ? chosen.refusal
    : `${matchup.attacker.fighter.name} has nothing to fire. Add a gun, or a grenade or missile for a launcher.`;
  const share = async () => setLink(new URL(await oddsAddress(matchup), location.href).href);
  function switchBooks(wanted: string[]) {
    const { change, lost } = underBooks(matchup, wanted);
    revise(change);
    const undo = () => {
      revise(matchup);
      tell(undefined);
    };
    tell(lost.length ? `${listed(lost)} went with the book.` : undefined, { undo });
  }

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
      <SituationPanel
        situation={matchup.situation}
        rules={rulesUnder(battleBooksIn(matchup.books))}
        onChange={(situation) => revise({ situation })}
      >
        <BooksButton books={books} small onClick={() => setChoosingBooks(true)} />
      </SituationPanel>
      <Ways plan={plan} rows={rows} busy={busy} livery={matchup.attacker.livery} onPick={(way) => revise({ way })} />
      {ROLES.map((role) => (
        <DuellistPanel
          key={role}
          part={role}
          duellist={matchup[role]}
          books={matchup.books}
          onChange={(duellist) => revise({ [role]: duellist })}
          onReplace={(duellist, own) =>
            revise({
              [role]: duellist,
              ...(own && { books: [...new Set([...books, ...own])] }),
              ...(role === 'attacker' && { way: '' }),
            })
          }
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
      {choosingBooks && (
        <Overlay class="books" title="Books" onClose={() => setChoosingBooks(false)}>
          <p class="note">
            The odds follow the rules of each book that is on, and its items and fighters can be chosen.
          </p>
          <BookSwitches withPacks books={books} onChange={switchBooks} />
          <Toast />
        </Overlay>
      )}
      <Toast />
    </Page>
  );
}
