import { type Livery, SIDE_SHAPES, type SideShape } from '../../content/look';

const OUTLINES: Record<SideShape, string> = {
  circle: 'M1,6a5,5 0 1 0 10,0a5,5 0 1 0 -10,0',
  diamond: 'M6,0L12,6L6,12L0,6Z',
  square: 'M1.500,1.500h9v9h-9Z',
  hexagon: 'M3,1H9L12,6L9,11H3L0,6Z',
};

/** The shape of a side's bases, in the colour of the nearest `teamStyle`. */
export const SideMark = ({ seat }: { seat: number }) => (
  <svg class="side-mark" viewBox="0 0 12 12" aria-hidden="true">
    <path d={OUTLINES[SIDE_SHAPES[seat]]} />
  </svg>
);

export const teamStyle = ({ base }: Livery) => ({ '--team': base });
