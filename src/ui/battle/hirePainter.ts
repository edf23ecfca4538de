import { openStudio } from '../common/portraits';
import { paintIconsAhead } from '../common/weaponIcons';
import type { Gallery } from './context';

const start = () => new Worker(new URL('../../art/figures/figure.worker.ts', import.meta.url), { type: 'module' });

/** Has a worker paint the figures and portraits from now on, if there is a core for it. */
export function hirePainter({ stage, session }: Gallery, ended: AbortSignal) {
  if (navigator.hardwareConcurrency === 1) return;
  const { wardrobe } = stage.scenery.troupe;
  wardrobe.hire(start);
  openStudio(wardrobe.portray, session.appearances, ended);
  paintIconsAhead(session.appearances, ended);
}
