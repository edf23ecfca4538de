import type { Showing } from '../../../present/compareWeapons';
import { explain } from '../../../present/glossary';
import { term } from '../../common/hint';
import { Chance } from './Chance';

function figuresOf({ sheet: { hurt, effect, kind }, takeDown, risk }: Showing) {
  const harm = `to ${effect ?? 'hurt'}`;
  return [
    { name: harm, chance: hurt, about: explain(harm) },
    ...(effect ? [] : [{ name: 'to take down', chance: takeDown, about: explain('Taken down') }]),
    ...(kind === 'fight' ? [{ name: 'to be taken down', chance: risk, about: explain('Taken down'), bad: true }] : []),
    ...(kind === 'strike' && risk ? [{ name: 'to run out', chance: risk, about: explain('Ammo'), bad: true }] : []),
  ];
}

export const Headlines = ({ showing, busy }: { showing: Showing | undefined; busy: boolean }) => (
  <div class="headlines display" role="status" aria-busy={busy}>
    {showing &&
      figuresOf(showing).map(({ name, chance, about, ...tone }) => (
        <p key={name} class={'bad' in tone ? 'risk' : ''} {...term(about)}>
          <Chance of={chance} /> <small>{name}</small>
        </p>
      ))}
  </div>
);
