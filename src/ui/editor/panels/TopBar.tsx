import '../../gangs/parts/lettering.css';
import share from 'icon:share';
import { useState } from 'preact/hooks';
import { checkSetup, HUMAN } from '../../../battle/setup';
import { readLevel } from '../../../board/level';
import { LocalHost } from '../../../match/LocalHost';
import { randomToken } from '../../../match/randomToken';
import { scenarioNamed } from '../../../ruleset/scenarios';
import { battleAddress, MAPS } from '../../address';
import { Tool } from '../../common/controls/Tool';
import { hint } from '../../common/hint';
import { useArrival } from '../../common/hooks/useArrival';
import { useOnce } from '../../common/hooks/useOnce';
import { Glyph, Icon } from '../../common/Icon';
import { tell } from '../../common/Toast';
import { TextField } from '../../gangs/parts/TextField';
import { starterSetup } from '../../starterSetup';
import { useBench } from '../context';
import type { Drawing } from '../model/Drawing';
import { ExportDialog } from './ExportDialog';
import { trialScenario } from './TrialScenario';

async function testPlay({ id, file, faults }: Drawing) {
  const refuse = (cause: string) => tell(`This map cannot be played yet. ${cause}`, { bad: true });
  if (faults.value.length) return refuse(faults.value[0].reason);
  try {
    const seed = randomToken();
    const setup = starterSetup(readLevel(file.value).file, [HUMAN, 'normal'], { scenario: trialScenario.value, seed });
    checkSetup(setup);
    location.hash = `${battleAddress(await LocalHost.create(setup, seed))}?map=${id}`;
  } catch (error) {
    refuse((error as Error).message);
  }
}

export function TopBar() {
  const { drawing } = useBench();
  const [exporting, setExporting] = useState(false);
  const once = useOnce();
  return (
    <header class="map-bar">
      <h1 class="unseen" ref={useArrival('Map editor')} tabIndex={-1}>
        Map editor
      </h1>
      <a class="button" href={MAPS} aria-label="Maps">
        ‹ <span>Maps</span>
      </a>
      <TextField
        label="Map name"
        class="lettering"
        required
        maxLength={60}
        value={drawing.sketch.value.name}
        onChange={(name) => drawing.change({ name }, 'name')}
      />
      <div class="undoing">
        <Tool label="Undo" disabled={!drawing.history.canUndo.value} onClick={() => drawing.undo()}>
          <Icon name="turnLeft" />
        </Tool>
        <Tool label="Redo" disabled={!drawing.history.canRedo.value} onClick={() => drawing.redo()}>
          <Icon name="turnRight" />
        </Tool>
      </div>
      <button type="button" class="button" aria-label="Export" onClick={() => setExporting(true)}>
        <Glyph body={share} /> <span>Export</span>
      </button>
      <button
        type="button"
        class="button primary"
        aria-label="Test play"
        {...hint(
          `Play ${scenarioNamed(trialScenario.value).name} against the computer on this map, with the starter gangs.`,
        )}
        onClick={() => once(() => testPlay(drawing))}
      >
        <Icon name="melee" /> <span>Test play</span>
      </button>
      {exporting && <ExportDialog onClose={() => setExporting(false)} />}
    </header>
  );
}
