import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { FighterId } from '../../battle/world';
import type { Chair } from '../../match/host';
import type { Stage } from '../../scenes/Stage';
import { teamStyle } from '../common/SideMark';
import type { Coach } from './coach/Coach';
import type { Usher } from './curtain/Usher';
import type { Desk } from './desk/Desk';
import type { Trainer } from './drill/Trainer';
import type { Gaze } from './Gaze';
import type { Helm } from './Helm';
import type { Playback } from './Playback';
import type { Session } from './Session';
import type { Skipping } from './Skipping';
import type { Tutor } from './tutor/Tutor';

/** What the parts of the HUD that a battle shares with a replay can reach. */
export interface Gallery {
  session: Playback;
  helm: Gaze;
  stage: Stage;
  /** Run after each frame's motion. */
  everyFrame: Set<() => unknown>;
  /** The part of the screen that no panel covers. */
  window: Signal<DOMRect>;
  topStorey: Signal<number>;
  logOpen: Signal<boolean>;
}

/** Everything that a part of a live battle's HUD can reach. */
export interface Bridge extends Gallery {
  session: Session;
  helm: Helm;
  skipping: Skipping;
  /** The guided battle has a tutor alone, a drill a trainer and a coach, and any other a coach and a desk. */
  tutor?: Tutor;
  trainer?: Trainer;
  coach?: Coach;
  desk?: Desk;
  usher?: Usher;
  /** Its record holds only what the screen may show. */
  chair: Pick<Chair, 'wholeRecord'>;
  dialog: Signal<'menu' | 'rules' | 'retreat' | 'publish' | null>;
}

export const GalleryContext = createContext<Gallery>(undefined as never);
export const useGallery = () => useContext(GalleryContext);

export const BridgeContext = createContext<Bridge>(undefined as never);
export const useBridge = () => useContext(BridgeContext);

/** For whatever follows the board. The first function given is the one that is kept. */
export function useEveryFrame(follow: () => unknown) {
  const { everyFrame } = useGallery();
  useLayoutEffect(() => {
    everyFrame.add(follow);
    return () => void everyFrame.delete(follow);
  }, []);
}

/** For the desk's own parts. */
export const useDesk = () => useBridge().desk as Desk;

export const styleOf = ({ appearances }: Playback, id: FighterId) => teamStyle(appearances[id].livery);
