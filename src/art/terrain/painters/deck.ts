import { floorAt, shifted } from '../../../board/terrain';
import { steps } from '../../numbers';
import { PALETTE, rect, tone } from '../../paint';
import { WALL_FACES } from '../layout/bays';
import { sludgeOf } from '../layout/beds';
import { luckAt } from '../layout/ground';
import type { Subjects } from '../layout/part';
import { isWall, slabOf } from '../layout/shapes';
import type { Easel } from '../light/Easel';
import { stagnant } from '../materials/liquid';
import { hazard, plate, rivet } from '../materials/metal';
import { grate } from '../materials/paving';
import { cornerOf, TEXELS } from '../space';
import { paintMarkings, paintPlate } from './floor';

/** One strong colour and a bright lip on every raised edge: this is what separates the storeys. */
function paintGirders(easel: Easel, cell: number) {
  const { terrain, style } = easel.site;
  const onGround = cornerOf(terrain, cell)[2] === 0;
  for (const face of WALL_FACES) {
    const beyond = floorAt(terrain, shifted(terrain, cell, face === 'left' ? 0 : 1, face === 'left' ? 1 : 0)).id;
    if (beyond !== 'air' && !(onGround && beyond === 'sludge')) continue;
    easel.side(face, slabOf(terrain, cell), (brush, width, height) => {
      plate(brush, 0, 0, width, height, style.girder);
      if (onGround) hazard(brush, 0, 2, width, height - 3);
      else rect(brush, 1, 4, width - 2, height - 7, tone(style.girder, -0.4));
      for (const x of steps(6, width, 12)) rivet(brush, x, height / 2, 2);
      rect(brush, -0.6, 0, width + 1.2, 2, tone(style.girder, 0.55));
      rect(brush, -0.6, height - 1, width + 1.2, 2, PALETTE.ink);
    });
  }
}

/** One cell of a raised floor, or of a bridge on the ground. */
export function paintDeck(easel: Easel, { cell }: Subjects['deck']) {
  const { site } = easel;
  const { terrain } = site;
  const corner = cornerOf(terrain, cell);
  const luck = luckAt(site, 'deck', cell);
  const { id } = floorAt(terrain, cell);
  easel.finish = { fill: 1, grime: 0.4, small: true };
  if (!isWall(terrain, shifted(terrain, cell, 0, 0, -1))) paintGirders(easel, cell);
  easel.finish = { fill: id === 'grating' ? 0.95 : 0.7, grime: 0.6 };
  easel.lit('top', corner, 1, 1, (brush) => {
    rect(brush, -1.2, -1.2, TEXELS + 2.4, TEXELS + 2.4, id === 'grating' ? '#00000000' : PALETTE.dark);
    if (id === 'grating') grate(brush, luck);
    else paintPlate(brush, site, cell);
  });
  if (id === 'sludge') {
    easel.unlit('top', [0, 0, corner[2]], (brush) => {
      const [x, y] = [corner[0] * TEXELS, corner[1] * TEXELS];
      rect(brush, x + 4, y + 4, TEXELS - 8, TEXELS - 8, sludgeOf(easel.site.style).crust);
      rect(brush, x + 8, y + 8, TEXELS - 12, TEXELS - 12, stagnant(sludgeOf(easel.site.style)));
    });
  }
  paintMarkings(easel, cell);
}
