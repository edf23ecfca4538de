import './share.css';
import './founding.css';
import { useMemo, useState } from 'preact/hooks';
import { type Charter, found, MOST_GANGS } from '../../../campaign/founding';
import { MOST_OWNED } from '../../../campaign/members/recruits';
import { randomToken } from '../../../match/randomToken';
import { campaignRules, READY_SHARES, USUAL_SHARES } from '../../../ruleset/campaignRules';
import { BookSwitches } from '../../common/books/BookSwitches';
import { Choices } from '../../common/controls/Choices';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Page } from '../../common/Page';
import { teamStyle } from '../../common/SideMark';
import { Toast, tell } from '../../common/Toast';
import { TextField } from '../../gangs/parts/TextField';
import { CAMPAIGNS, campaignAddress } from '../context';
import { createCampaign } from '../library/createCampaign';
import { ReasonButton } from '../parts/CommandButton';
import { booksAndPacks, ShareBooks } from './books';
import { Colours } from './Colours';
import {
  booksFixedIn,
  chartersOf,
  type Draft,
  isPooled,
  isReadyMade,
  loadDraftBooks,
  newCharter,
  newDraft,
  openDraft,
  summaryOf,
  whyNotBegin,
} from './draft';
import { HOMES, HomePicker } from './HomePicker';
import { HouseRules } from './HouseRules';
import { Muster } from './Muster';
import { Prologue } from './Prologue';

const MODES = [
  { value: 'solo', name: 'Play solo', hint: 'Lead the survivors against the computer’s gangs.' },
  { value: 'gm', name: 'Run it as GM', hint: 'Keep the books for a forum’s players, in one gang or several.' },
] as const;

const SURVIVORS = [
  ...Array.from({ length: READY_SHARES }, (_, place) => ({
    value: place + 1,
    name: `${MOST_OWNED * (place + 1)} ready-made`,
    hint: ['A hard start.', 'The usual start.', 'A gentler start.'][1 + Math.sign(place + 1 - USUAL_SHARES)],
  })),
  { value: 0, name: 'Make my own', hint: 'Build them, take them from a saved gang, or paste their sheets.' },
];

async function launch(draft: Draft) {
  const { name, mode, seed } = draft;
  const { books, packs } = booksAndPacks(draft.books);
  const founding = {
    name,
    mode,
    books,
    packs,
    seed: seed.trim() || randomToken(),
    pooled: isPooled(draft),
    gangs: chartersOf(draft),
  };
  return createCampaign({ ...found(await campaignRules(books, packs), founding), pooled: founding.pooled });
}

export function FoundingScreen() {
  const { value: isReady, error } = useLoaded(loadDraftBooks, []);
  if (isReady) return <Founding />;
  return error ? (
    <Page title="New campaign" name="founding-page" back={{ href: CAMPAIGNS, name: 'Campaigns' }}>
      <p class="trouble" role="alert">
        The draft’s rulebooks could not be fetched. Check the connection, and reload the page.
      </p>
    </Page>
  ) : null;
}

function Founding() {
  const { draft: kept, isKept, change, forget } = useMemo(openDraft, []);
  const [chosen, setChosen] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ draft: Draft; message: string }>();
  const draft = kept.value;
  const { mode, gangs } = draft;
  const place = mode === 'gm' ? Math.min(chosen, gangs.length - 1) : 0;
  const charters = chartersOf(draft);
  const gang = gangs[place];
  const reason = whyNotBegin(draft);
  const trouble = reason ?? (failure?.draft === draft ? failure.message : undefined);

  /** An undo that is left on offer would take back later work too. */
  function edit(part: Partial<Draft>, news?: string) {
    change(part);
    tell(news, { undo: () => edit(draft) });
  }
  const amend = (part: Partial<Charter>, news?: string) =>
    edit({ gangs: gangs.with(place, { ...gang, ...part }) }, news);
  function settleIn(home: string) {
    const [base, ...others] = gang.territories ?? [];
    amend({ home, ...(base && { territories: [{ kind: base.kind }, ...others] }) });
  }
  async function begin() {
    setBusy(true);
    try {
      const id = await launch(draft);
      forget();
      location.replace(campaignAddress(id));
    } catch (error) {
      setFailure({ draft, message: (error as Error).message });
      setBusy(false);
    }
  }

  return (
    <Page title="New campaign" name="founding-page" back={{ href: CAMPAIGNS, name: 'Campaigns' }}>
      <Prologue charter={charters[place]} />
      <div class="founding-ways">
        <Choices label="Way to play" options={MODES} value={mode} onChange={(value) => edit({ mode: value })} />
        {mode === 'solo' ? (
          <Choices label="Survivors" options={SURVIVORS} value={draft.ready} onChange={(ready) => edit({ ready })} />
        ) : (
          <>
            <Choices
              label="Gang"
              options={gangs.map(({ name }, value) => ({ value, name: `${value + 1}. ${name}` }))}
              value={place}
              onChange={setChosen}
            />
            <button
              type="button"
              class="button"
              disabled={gangs.length >= MOST_GANGS}
              onClick={() => {
                edit({ gangs: [...gangs, newCharter(gangs, HOMES)] });
                setChosen(gangs.length);
              }}
            >
              + Gang
            </button>
            {gangs.length > 1 && (
              <button
                type="button"
                class="button"
                onClick={() => edit({ gangs: gangs.toSpliced(place, 1) }, `${gang.name} is removed.`)}
              >
                Remove this gang
              </button>
            )}
          </>
        )}
      </div>
      <ShareBooks.Provider value={draft.books}>
        {!isReadyMade(draft) && <Muster key={place} draft={draft} place={place} onChange={amend} />}
      </ShareBooks.Provider>
      <div class="founding-pair">
        <section class="panel" aria-label="The gang" style={teamStyle(gang.livery)}>
          <h2>The gang</h2>
          <TextField
            label="Gang name"
            placeholder="Gang name"
            class="gang-name"
            maxLength={60}
            value={gang.name}
            onChange={(name) => amend({ name })}
          />
          <Colours livery={gang.livery} onChange={(livery) => amend({ livery })} />
        </section>
        <HouseRules draft={draft} change={edit} />
      </div>
      <section class="panel founding-books" aria-label="Optional rulebooks">
        <h2>Optional rulebooks</h2>
        <BookSwitches withPacks books={draft.books} fixed={booksFixedIn(draft)} onChange={(books) => edit({ books })} />
      </section>
      <HomePicker home={gang.home} gangs={charters} onPick={settleIn} />
      <footer class="founding-foot">
        <button
          type="button"
          class="quiet-button"
          onClick={() => edit({ ...newDraft(), pooled: false }, 'Everything is cleared.')}
        >
          Start again
        </button>
        <p role="status" class={trouble ? 'trouble' : 'note'}>
          {trouble ??
            (isKept.value ? summaryOf(draft) : 'This browser will not keep the draft, so a reload would lose it.')}
        </p>
        <ReasonButton class="button primary" reason={isBusy ? 'It is being founded.' : reason} onClick={begin}>
          Begin ›
        </ReasonButton>
      </footer>
      <Toast />
    </Page>
  );
}
