import { isIssued, rarityName, rarityToGet } from '../../../../books/malice/campaign/availability';
import { INFLUENCE, influenceOf, wageOf } from '../../../../books/malice/campaign/influence';
import {
  exposureFor,
  outcomesOf,
  PRIVILEGES,
  privilegeOf,
  triesLeft,
  triesOf,
  whyNoPrivilege,
} from '../../../../books/malice/campaign/requisition';
import { BIG_PURCHASE, raidChanceOf, subtletyOf } from '../../../../books/malice/campaign/subtlety';
import type { Item } from '../../../../campaign/members/kit';
import { percent } from '../../../../present/wording';
import { sum } from '../../../../rules/dice';
import { CommandButton } from '../../parts/CommandButton';
import { Figures } from '../../parts/Figures';
import { OddsBar } from '../OddsBar';
import { Offer } from '../Offer';
import { useTill } from '../till';
import { useShelves } from '../useShelves';
import type { MaliceCommand } from './commands';

function Standing() {
  const { game, gang } = useTill();
  const [privilege, raid] = [privilegeOf(game, gang), raidChanceOf(gang)];
  const ranks = PRIVILEGES.map(([least, rarity]) => `${rarityName(rarity)} from ${least}`).reverse();
  return (
    <Figures
      of={[
        {
          name: 'Influence',
          value: influenceOf(game, gang),
          hint: `${INFLUENCE.start}, with ${INFLUENCE.territory} for each territory. Victories add to it, and defeats take from it.`,
        },
        { name: 'Wage', value: wageOf(game, gang), hint: 'Thrones, paid as each week ends.' },
        {
          name: 'Tries',
          value: `${triesLeft(game, gang)}/${triesOf(game, gang)}`,
          hint: 'Two a week for each 10 of influence.',
        },
        {
          name: 'Rank',
          value: privilege === undefined ? 'None' : rarityName(privilege),
          hint: `One item a week for the asking, and one of each kind: ${ranks.join(', ')}.`,
        },
        {
          name: 'Subtlety',
          value: subtletyOf(gang),
          hint: `Scarce requisitions cost it. Buying Lux, anything very rare, or anything over ${BIG_PURCHASE} thrones costs D5.`,
        },
        {
          name: 'Raid',
          value: `${raid}%`,
          tone: raid ? 'bad' : undefined,
          hint: 'The chance that enforcers call as the week ends.',
        },
      ]}
    />
  );
}

function Request({ item }: { item: Item }) {
  const { game, gang, deal } = useTill();
  const outcomes = outcomesOf(game, gang, item).map(({ name, chance }) => ({
    name,
    chance,
    tone: name === 'Poor' ? 'plain' : 'good',
  }));
  const chance = sum(outcomes.map((outcome) => outcome.chance));
  const exposure = exposureFor(game, item);
  return (
    <Offer<MaliceCommand>
      item={item}
      aside={
        <>
          {rarityName(rarityToGet(game, item))}.{exposure > 0 && ` Getting it costs ${exposure} subtlety.`}
          {outcomes.length > 1 && <OddsBar label={item.name} outcomes={outcomes} />}
        </>
      }
      verb={`Ask ${percent(chance)}`}
      command={{ type: 'requisition', ...deal, item: item.id }}
    >
      {!whyNoPrivilege(game, gang, item) && (
        <CommandButton<MaliceCommand>
          class="button small"
          hint="It is free and certain, once a week."
          command={{ type: 'pullRank', ...deal, item: item.id }}
        >
          Pull rank <span class="unseen">for {item.name}</span>
        </CommandButton>
      )}
    </Offer>
  );
}

export function Quartermaster() {
  const { items, controls } = useShelves(isIssued);
  return (
    <>
      <Standing />
      {controls}
      <ul class="wares">
        {items.map((item) => (
          <Request key={item.id} item={item} />
        ))}
      </ul>
    </>
  );
}
