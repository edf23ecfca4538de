import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { FighterId } from '../../battle/world';
import type { Stage } from '../../scenes/Stage';
import { teamStyle } from '../common/SideMark';
import type { Helm } from './Helm';
import type { Session } from './Session';
import type { Skipping } from './Skipping';
import type { Tutor } from './tutor/Tutor';

/** Everything that a part of the HUD can reach. */
export interface Bridge {
  session: Session;
  helm: Helm;
  skipping: Skipping;
  stage: Stage;
  tutor: Tutor | undefined;
  /** Run after each frame's motion. */
  everyFrame: Set<() => unknown>;
  /** The part of the screen that no panel covers. */
  window: Signal<DOMRect>;
  topStorey: Signal<number>;
  logOpen: Signal<boolean>;
  dialog: Signal<'menu' | 'rules' | 'retreat' | null>;
}

export const BridgeContext = createContext<Bridge>(undefined as never);
export const useBridge = () => useContext(BridgeContext);

/** For whatever follows the board. The first function given is the one that is kept. */
export function useEveryFrame(follow: () => unknown) {
  const { everyFrame } = useBridge();
  useLayoutEffect(() => {
    everyFrame.add(follow);
    return () => void everyFrame.delete(follow);
  }, []);
}

export const styleOf = ({ appearances }: Session, id: FighterId) => teamStyle(appearances[id].livery);
