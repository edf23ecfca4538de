import sight from 'icon:eye-target';
import pick from 'icon:eyedropper';
import brush from 'icon:large-paint-brush';
import pan from 'icon:move';
import fill from 'icon:paint-bucket';
import type { ToolId } from './model/Hand';

const drawn = (shape: string) => `<path fill="currentColor" fill-rule="evenodd" d="${shape}"/>`;

/** The icon set has none of these. */
export const ERASER = drawn('M300 40l190 190-190 190h170v44H150L22 336zM178 256L98 338l78 78h56l52-54z');
const LINE = drawn('M32 368h72l264-264V32h112v112h-72L144 408v72H32z');
const RECTANGLE = drawn('M40 88h432v336H40zM96 144v224h320V144z');

/** In the order of their number keys. */
export const TOOLS: { id: ToolId; name: string; icon: string }[] = [
  { id: 'brush', name: 'Brush', icon: brush },
  { id: 'line', name: 'Line', icon: LINE },
  { id: 'rectangle', name: 'Box', icon: RECTANGLE },
  { id: 'fill', name: 'Fill', icon: fill },
  { id: 'pick', name: 'Pick', icon: pick },
  { id: 'sight', name: 'Sight', icon: sight },
  { id: 'pan', name: 'Pan', icon: pan },
];
