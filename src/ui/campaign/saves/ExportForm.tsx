import disk from 'icon:save-arrow';
import { useState } from 'preact/hooks';
import { Switch } from '../../common/controls/Switch';
import { Glyph } from '../../common/Icon';
import { Progress } from './Progress';
import { useErrand } from './useErrand';

export function ExportForm({ onExport }: { onExport(withReplays: boolean): Promise<void> }) {
  const [withReplays, setWithReplays] = useState(true);
  const { run, report } = useErrand();
  return (
    <div class="export-form">
      <button
        type="button"
        class="button primary"
        onClick={() => run('Writing the file…', () => onExport(withReplays), 'Exported.')}
      >
        <Glyph body={disk} /> Export to a file
      </button>
      <Switch on={withReplays} onChange={setWithReplays}>
        With its replays
      </Switch>
      {report}
      <Progress />
    </div>
  );
}
