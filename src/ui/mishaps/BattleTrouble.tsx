import { viewerOf } from '../../replay/seats';
import { battleFiles } from '../../storage/battleFiles';
import { loadBattle, Overtaken } from '../../storage/battles';
import { address } from '../address';
import { useLoaded } from '../common/hooks/useLoaded';
import { Trouble } from '../common/Notices';
import { Download } from './Download';

async function salvage(id: string) {
  const { record } = await loadBattle(id);
  return { record, hasSecrets: viewerOf(record) !== 'gm' };
}

/** Trouble with the battle at this address, which is offered as a file. */
export function BattleTrouble({ error, onRetry }: { error: Error; onRetry(): void }) {
  const { value: saved } = useLoaded(() => salvage(address.peek().id ?? ''), []);
  return (
    <Trouble error={error} canRetry onRetry={onRetry} discreet={saved?.hasSecrets ?? true}>
      {saved && !(error instanceof Overtaken) && (
        <div class="salvage">
          <p>The battle’s file opens under Battles and replays.</p>
          <Download label="Download the battle" files={() => battleFiles(saved.record)} />
        </div>
      )}
    </Trouble>
  );
}
