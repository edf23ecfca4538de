import './editor.css';
import './panels/panels.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { watchMaps } from '../../storage/maps';
import { Choices } from '../common/controls/Choices';
import { Toast } from '../common/Toast';
import { Board } from './board/Board';
import { Bench, workbenchFor } from './context';
import { runShortcut } from './keys';
import { Checks } from './panels/Checks';
import { Details } from './panels/Details';
import { Palette } from './panels/Palette';
import { Readout } from './panels/Readout';
import { ToolStrip } from './panels/ToolStrip';
import { TopBar } from './panels/TopBar';
import { ViewControls } from './panels/ViewControls';

export function EditorScreen({ id }: { id: string }) {
  const bench = useMemo(() => workbenchFor(id), [id]);
  const { drawing } = bench;
  // A narrow screen shows one panel at a time.
  const [panel, setPanel] = useState('paints');
  const faults = drawing.faults.value.length;
  const panels = [
    { value: 'paints', name: 'Paint' },
    { value: 'details', name: 'Map' },
    { value: 'checks', name: 'Checks', note: faults ? ` (${faults})` : undefined },
  ];
  useEffect(() => watchMaps(() => drawing.follow()), [bench]);
  useEffect(() => {
    const listener = (event: KeyboardEvent) => runShortcut(bench, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [bench]);
  return (
    <Bench.Provider value={bench}>
      <main class="page map-editor">
        <TopBar />
        <div class="drafting" data-panel={panel}>
          <section class="easel" aria-label="Board">
            <ToolStrip />
            <div class="canvas-room">
              <Board />
              <ViewControls />
            </div>
            <Readout />
          </section>
          <Choices label="Panel" options={panels} value={panel} onChange={setPanel} />
          <Palette />
          <Details />
          <Checks />
        </div>
        <Toast />
      </main>
    </Bench.Provider>
  );
}
