// Poor, Good and Best craftsmanship. The book prices them and leaves their effects to its core, so these are rulings.
import { signed } from '../../../content/words';
import type { Trait, Traits } from '../../../traits/trait';

const IDS = ['poor-quality', 'good-quality', 'best-quality'];

function grade(id: string, name: string, by: number, finest = false): Trait {
  const modifier = { label: name, value: by };
  const gun = `${signed(by)} to hit${finest ? '' : ' at long range'} and ${signed(finest ? 2 : by)} to ammo rolls`;
  return {
    name,
    summary: `A gun has ${gun}. A melee weapon has ${signed(by)} WS${finest ? ' and +1 Strength' : ''}.`,
    clashes: IDS,
    ammo({ modifiers }) {
      modifiers.push(finest ? { ...modifier, value: 2 } : modifier);
    },
    fight({ weaponSkill }, { kit, held }) {
      const counts = held.some((slot) => kit.weapons[slot].kind === 'melee' && kit.weapons[slot].traits.includes(id));
      if (counts && !weaponSkill.includes(modifier)) weaponSkill.push(modifier);
    },
    ...(finest && {
      shoot({ hit }) {
        hit.push(modifier);
      },
      strike(strike) {
        if (strike.weapon?.kind === 'melee') strike.strength++;
      },
    }),
  };
}

export const GRADES: Traits = {
  'poor-quality': grade('poor-quality', 'Poor quality', -1),
  'good-quality': grade('good-quality', 'Good quality', 1),
  'best-quality': grade('best-quality', 'Best quality', 1, true),
};
