// Which weapon has which quality. It goes by kind, family and figures, so it suits any book's or GM's weapons.
import { type Arm, isGun, isNatural } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import { type Grant, granting, isExplosion, isLaid } from '../granting';

const BIG_BORE = 5;
const LARGE_BLAST = 2;

const isBigBore = ({ family, strength }: Arm) => family === 'stub' && Number(strength) >= BIG_BORE;

function isSlow(arm: Arm) {
  const { family, kind, hands, shots, sustainedFire, template } = arm;
  const ponderous = ['plasma', 'melta', 'cannon', 'launcher'].includes(family) || isBigBore(arm);
  return isGun(arm) && ponderous && (kind !== 'pistol' || hands > 1) && shots === 1 && !sustainedFire && !template;
}

function isThunderous(arm: Arm) {
  const { family, kind, template } = arm;
  if (template) return isExplosion(arm) ? template.size >= LARGE_BLAST : kind === 'heavy' && template.shape === 'cone';
  return isGun(arm) && (family === 'bolt' || family === 'cannon' || isBigBore(arm));
}

function grantFor(arm: Arm): Grant {
  const { kind, family, template, traits, strength } = arm;
  if (kind === 'melee') return { traits: [] };
  const gun = isGun(arm);
  const slow = isSlow(arm) || traits.includes('slow-firing');
  const volatile = (family === 'plasma' || traits.includes('explodes')) && !traits.includes('one-in-a-million');
  return {
    traits: [
      gun && kind === 'pistol' && !template && !slow && 'quick-aim',
      gun && kind === 'heavy' && 'cumbersome',
      gun && volatile && 'dangerous',
      template?.shape === 'cone' && strength !== null && !isLaid(arm) && 'teardrop',
      (template ? template.size > 0 && strength !== null : gun && family === 'melta') && 'ignore-cover',
      !isNatural(arm) && !template && (family === 'needle' || family === 'web' || kind === 'thrown') && 'hushed',
      !template && traits.includes('scatter') && 'spread-shot',
      slow && 'slow-firing',
      isThunderous(arm) && 'thunderous',
    ],
    ...(slow && { figures: { rapidFire: false } }),
  };
}

export function withQualities(kit: Kit): Kit {
  const laden = !kit.nature?.seats && kit.weapons.some((weapon) => weapon.kind === 'heavy' && isGun(weapon));
  return { ...granting(kit, grantFor), traits: laden ? [...kit.traits, 'heavy-gunner'] : kit.traits };
}
