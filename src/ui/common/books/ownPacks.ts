import { useEffect, useState } from 'preact/hooks';
import { packContents } from '../../../present/packContents';
import { ownPacks } from '../../../ruleset/books/library';
import { keepPack, restorePacks, watchPacks } from '../../../storage/packs';

export function useOwnPacks() {
  const [packs, setPacks] = useState(ownPacks);
  useEffect(() => {
    const refresh = () => setPacks(ownPacks());
    restorePacks().then(refresh);
    return watchPacks(refresh);
  }, []);
  return packs;
}

/** Checks and keeps a pack. `earlier` is the one that it replaced. */
export async function takePack(data: unknown) {
  const [{ checkPack }] = await Promise.all([import('../../../ruleset/packs/checkPack'), restorePacks()]);
  const pack = await checkPack(data);
  const earlier = ownPacks().find(({ id }) => id === pack.id);
  const lasts = (await keepPack(pack)) ? '' : ' The browser refused to store it, so it lasts until this tab is closed.';
  return {
    pack,
    earlier,
    news: `${earlier ? 'Replaced' : 'Loaded'} the pack ${pack.name}: ${packContents(pack.file)}.${lasts}`,
  };
}
