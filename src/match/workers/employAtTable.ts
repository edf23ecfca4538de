import type { Remote } from 'comlink';
import type { World } from '../../battle/world';
import { employ } from './employ';
import type { TableKeeper } from './tableKeeper';

/** A worker whose jobs are about a world. It is sent only what it does not have already. */
export function employAtTable<Exposed extends TableKeeper>(name: string, start: () => Worker) {
  let sent: World | undefined;
  const brief = async () => {
    sent = undefined;
  };
  const { ask, dismiss } = employ<Exposed>({ name, start, brief });

  function lay(keeper: Remote<TableKeeper>, world: World) {
    const { terrain, fighter, terms, ...rest } = world;
    if (sent?.terrain !== terrain || sent.fighter !== fighter || sent.terms !== terms)
      keeper.furnish({ terrain, fighter, terms });
    if (sent !== world) keeper.lay(rest);
    sent = world;
  }

  const askAbout = <Value>(world: World, job: (remote: Remote<Exposed>) => Promise<Value>) =>
    ask((remote) => {
      lay(remote as unknown as Remote<TableKeeper>, world);
      return job(remote);
    });
  return { askAbout, dismiss };
}
