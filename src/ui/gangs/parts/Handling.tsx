import seat from 'icon:car-seat';
import speedometer from 'icon:speedometer';
import turret from 'icon:turret';
import type { Kit } from '../../../content/gang';
import { counted } from '../../../content/words';
import { speedOf } from '../../../present/handling';
import { Glyph } from '../../common/Icon';

export const Handling = ({ kit, mounts = 0 }: { kit: Kit; mounts?: number }) => (
  <p class="handling display">
    <span>
      <Glyph body={speedometer} /> {speedOf(kit)} cells
    </span>
    {kit.nature?.seats && (
      <span>
        <Glyph body={seat} /> {counted(kit.nature.seats, 'seat')}
      </span>
    )}
    {mounts > 0 && (
      <span>
        <Glyph body={turret} /> {counted(mounts, 'mount')}
      </span>
    )}
  </p>
);
