import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FighterId } from '../../battle/world';
import type { Stage } from '../../scenes/Stage';
import { teamStyle } from '../common/SideMark';
import type { Helm } from './Helm';
import type { Session } from './Session';
import type { Tutor } from './tutor/Tutor';

/** Everything that a part of the HUD can reach. */
export interface Bridge {
  session: Session;
  helm: Helm;
  stage: Stage;
  tutor: Tutor | undefined;
  topStorey: Signal<number>;
  logOpen: Signal<boolean>;
  dialog: Signal<'menu' | 'rules' | 'retreat' | null>;
}

export const BridgeContext = createContext<Bridge>(undefined as never);
export const useBridge = () => useContext(BridgeContext);

export const styleOf = ({ appearances }: Session, id: FighterId) => teamStyle(appearances[id].livery);
