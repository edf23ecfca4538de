import { useEffect, useState } from 'preact/hooks';
import type { BattleSummary } from '../../storage/battleShelves';
import { deleteBattle, libraryOfBattles } from '../../storage/battles';

export interface Shelved extends BattleSummary {
  /** A deleted battle keeps its place, and the way back, until the screen is left. */
  restore?(): Promise<void>;
}

export function useLibrary() {
  const [battles, setBattles] = useState<Shelved[]>();
  const [refused, setRefused] = useState(false);

  async function refresh() {
    const stored: Shelved[] = await libraryOfBattles();
    setRefused(false);
    const isGone = ({ id, restore }: Shelved) => restore && !stored.some((other) => other.id === id);
    setBattles((shown = []) => [...stored, ...shown.filter(isGone)].sort((a, b) => b.savedAt - a.savedAt));
  }

  async function toggleDeleted(battle: Shelved) {
    await battle.restore?.();
    const restore = battle.restore ? undefined : await deleteBattle(battle.id);
    setBattles((shown) => shown?.map((each) => (each.id === battle.id ? { ...each, restore } : each)));
  }

  useEffect(() => void refresh().catch(() => setRefused(true)), []);
  return { battles, refused, refresh, toggleDeleted };
}

export type Library = ReturnType<typeof useLibrary>;
