import './builder.css';
import { useEffect, useMemo } from 'preact/hooks';
import { marketOf } from '../../../ruleset/books/market';
import { type StoredGang, watchGangs } from '../../../storage/gangs';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Loading, Trouble } from '../../common/Notices';
import { teamStyle } from '../../common/SideMark';
import { Toast } from '../../common/Toast';
import { Editor } from '../model/Editor';
import { liveryOf } from '../model/recruits';
import { loadGang } from '../model/shelf';
import { pastingMarket } from '../paste/PasteDialog';
import { Budget } from './Budget';
import { newView, setter, Workshop } from './context';
import { Dialogs } from './dialogs/Dialogs';
import { HiringHall } from './hiring/HiringHall';
import { MishapNotice } from './MishapNotice';
import { TopBar } from './TopBar';
import { useDroppedFiles } from './useDroppedFiles';
import { Workroom } from './Workroom';

function undoByKey(editor: Editor, event: KeyboardEvent) {
  const key = event.key?.toLowerCase();
  // A field that is being typed in has an undo of its own.
  const typing =
    event.target instanceof Element && event.target.closest('textarea, [type=text], [type=search], dialog');
  if (!(event.ctrlKey || event.metaKey) || typing || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}

function Builder({ stored }: { stored: StoredGang }) {
  const workshop = useMemo(() => ({ editor: new Editor(stored), view: newView() }), []);
  const { editor } = workshop;
  const market = marketOf(editor.gang.value.books);
  useEffect(() => {
    pastingMarket.value = market;
    return setter(pastingMarket, marketOf());
  }, [market]);
  useDroppedFiles(editor.id, workshop.view);
  useEffect(() => watchGangs((id) => id === editor.id && editor.follow()), []);
  useEffect(() => {
    const listener = (event: KeyboardEvent) => undoByKey(editor, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return (
    <Workshop.Provider value={workshop}>
      <main class="page gangs builder" style={teamStyle(liveryOf(editor.gang.value))}>
        <TopBar />
        <MishapNotice />
        {editor.fighter.value ? (
          <Workroom />
        ) : (
          <section class="panel first-hire" aria-label="Hire a fighter">
            <header>
              <div>
                <h2>Hire your first fighter</h2>
                <p class="note">
                  Then arm, train and dress them. Every change is saved as you make it, and can be undone.
                </p>
              </div>
              <Budget />
            </header>
            <HiringHall />
          </section>
        )}
        <Dialogs />
        <Toast />
      </main>
    </Workshop.Provider>
  );
}

export function BuilderScreen({ id }: { id: string }) {
  const { value: stored, error } = useLoaded(() => loadGang(id), [id]);
  if (!stored) return error ? <Trouble error={error} /> : <Loading />;
  return <Builder stored={stored} />;
}
