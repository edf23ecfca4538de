import {
  loadOf,
  type Magazine,
  magazinePrice,
  magazinesOf,
  roundsOver,
} from '../../../../books/dark-millennium/campaign/rounds';
import { counted } from '../../../../content/words';
import { useTill } from '../till';
import { Enquiry } from './Enquiry';

function Rounds({ magazine }: { magazine: Magazine }) {
  const { game, gang, deal } = useTill();
  const { gun, rounds } = magazine;
  const over = roundsOver(gang, gun.id);
  return (
    <Enquiry
      item={gun}
      good={magazine}
      price={magazinePrice(game, gang, magazine)}
      held={over ? `${Math.abs(over)} ${over > 0 ? 'spare' : 'short'}` : undefined}
      aside={
        <span class={over < 0 ? 'bad' : ''}>
          {over < 0
            ? `Each would go into battle with ${loadOf(game, gang, gun.id, rounds)} of its ${rounds}.`
            : `${counted(rounds, 'round')}.`}
        </span>
      }
      ask={(searches) => ({ type: 'askForRounds', ...deal, gun: gun.id, searches })}
      buy={{ type: 'buyRounds', ...deal, gun: gun.id }}
    />
  );
}

export function Magazines() {
  const { game, gang } = useTill();
  const magazines = magazinesOf(game, gang);
  return (
    <>
      <p class="note">
        {magazines.length
          ? 'Rounds that are fired must be replaced. Common ones are bought after each battle, while restocking is on.'
          : 'Nobody carries a gun whose rounds are counted.'}
      </p>
      <ul class="wares">
        {magazines.map((magazine) => (
          <Rounds key={magazine.id} magazine={magazine} />
        ))}
      </ul>
    </>
  );
}
