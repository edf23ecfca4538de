import type { Signal } from '@preact/signals';
import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Audience } from '../../battle/audience';
import type { BattleRecord, Note } from '../../replay/record';
import type { Gallery } from '../battle/context';
import type { Projector } from './Projector';

/** A button in the viewer's dock, and the dialog that it opens. */
export interface Feature {
  name: string;
  /** An icon's SVG body. */
  icon: string;
  hotkey: string;
  Dialog: ComponentType<{ onClose(): void }>;
}

/** A replay, and what the place that it came from can do with it. */
export interface Showing {
  record: BattleRecord;
  moment: number;
  audience?: Audience;
  features: readonly Feature[];
  /** Its place in the library, if it has one. */
  id?: string;
  /** The library has more of it, which is kept from the players while somebody is unspotted. */
  veiled?: boolean;
  /** Stores a change, and gives the notes as they then are. Without it they can only be read. */
  amendNotes?(change: (notes: Note[]) => Note[]): Promise<Note[]>;
}

/** Everything that a part of the viewer can reach. */
export interface Booth extends Gallery {
  session: Projector;
  showing: Showing;
  /** Whether the camera follows the action. */
  following: Signal<boolean>;
  dialog: Signal<Feature['Dialog'] | null>;
}

export const BoothContext = createContext<Booth>(undefined as never);
export const useBooth = () => useContext(BoothContext);
