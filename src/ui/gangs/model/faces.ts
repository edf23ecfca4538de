import type { Look } from '../../../content/look';
import { shuffled } from './shuffled';

type Face = Pick<Look, 'skin' | 'hairColour' | 'hair' | 'mask'>;

/** Colours alone do not tell two portraits apart. */
export const facesAlike = (a: Face, b: Face) => a.hair === b.hair && a.mask === b.mask;

/** Every pairing of a wardrobe's hair and masks, with those least like any that are worn first. */
export function freshFaces(looks: readonly Look[], worn: readonly Face[], seed: string): Face[] {
  const [heads, masks] = [shuffled(looks, `${seed} heads`), shuffled(looks, `${seed} masks`)];
  const likeness = (face: Face) =>
    worn.filter((other) => facesAlike(other, face)).length * worn.length +
    worn.filter(({ hair }) => hair === face.hair).length;
  return masks
    .flatMap((_, shift) =>
      heads.map(({ hair, hairColour }, place) => {
        const { mask, skin } = masks[(place + shift) % masks.length];
        return { hair, hairColour, mask, skin };
      }),
    )
    .filter((face, place, faces) => faces.findIndex((other) => facesAlike(other, face)) === place)
    .sort((a, b) => likeness(a) - likeness(b));
}
