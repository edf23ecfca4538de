import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Camera } from './board/Camera';
import { Drawing } from './model/Drawing';
import { Hand } from './model/Hand';

export interface Workbench {
  drawing: Drawing;
  hand: Hand;
  camera: Camera;
}

let latest: Workbench | undefined;

/** The last map's bench is kept, so that coming back from a test finds the view and the undo list as they were. */
export function workbenchFor(id: string) {
  if (latest?.drawing.id === id) latest.drawing.follow();
  else {
    const drawing = new Drawing(id);
    latest = { drawing, hand: new Hand(drawing), camera: new Camera(() => drawing.sketch.value.terrain) };
  }
  return latest;
}

export const Bench = createContext<Workbench | undefined>(undefined);

export const useBench = () => useContext(Bench) as Workbench;
