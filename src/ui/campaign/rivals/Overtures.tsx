// Making up to a rival.
import { useState } from 'preact/hooks';
import { pleaTo, WAGE } from '../../../campaign/gangs/joining';
import { GOODWILL } from '../../../campaign/gangs/players';
import { grudgeOf } from '../../../campaign/gangs/standing';
import { polished, thrones } from '../../../campaign/journal';
import { balanceOf } from '../../../campaign/ledger';
import type { Gang } from '../../../campaign/state/gang';
import { gangOf } from '../../../campaign/step';
import { percent } from '../../../present/wording';
import { Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { Figures } from '../parts/Figures';
import { chanceAtMost } from '../parts/tableOdds';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { NewsButton } from './NewsButton';

function GiftDialog({ rival, onClose }: { rival: Gang; onClose(): void }) {
  const { game, gangId } = useCampaign();
  const [amount, setAmount] = useState(GOODWILL);
  const grudge = grudgeOf(rival, gangId);
  return (
    <Overlay class="overture" title={polished(game, `A gift for the ${rival.name}`)} onClose={onClose}>
      <p>Every {thrones(GOODWILL)} in one gift take 1 off their grudge.</p>
      <label class="slider-field">
        <small>Thrones</small>
        <input
          type="number"
          min={1}
          defaultValue={GOODWILL}
          onInput={(event) => setAmount(event.currentTarget.valueAsNumber || 0)}
        />
      </label>
      <Figures
        of={[
          { name: 'Your bank', value: balanceOf(game, gangId) },
          { name: 'Grudge now', value: grudge },
          { name: 'Grudge after', value: Math.max(0, grudge - Math.floor(Math.max(0, amount) / GOODWILL)) },
        ]}
      />
      <NewsButton
        class="button primary"
        command={{ type: 'transfer', from: gangId, to: rival.id, amount }}
        onPress={onClose}
      >
        Send the gift
      </NewsButton>
    </Overlay>
  );
}

function JoinDialog({ rival, onClose }: { rival: Gang; onClose(): void }) {
  const { game, gangId } = useCampaign();
  const { voice, need } = pleaTo(game, gangOf(game, gangId), rival);
  return (
    <Overlay class="overture" title={polished(game, `Join the ${rival.name}?`)} onClose={onClose}>
      <p>{voice.sheet.name} tests Leadership, less their grudge. You may ask one gang a week.</p>
      <Figures
        of={[
          { name: 'On 2D6', value: `${need} or less` },
          { name: 'They agree', value: percent(chanceAtMost('2D6', need)), tone: 'good' },
        ]}
      />
      <p class="caution">
        If they agree, your gang is gone for good. They take its territories and stash, and its bank goes into the
        players’ purses. You keep your own fighters, who are paid {thrones(WAGE)} a week each.
      </p>
      <NewsButton class="button danger" command={{ type: 'askToJoin', gang: gangId, host: rival.id }} onPress={onClose}>
        Ask them
      </NewsButton>
    </Overlay>
  );
}

export function Overtures({ rival }: { rival: Gang }) {
  const { seat, game, gangId } = useCampaign();
  const [open, setOpen] = useState<'gift' | 'join' | null>(null);
  const close = () => setOpen(null);
  if (gangOf(game, gangId).computer) return null;
  return (
    <>
      <ReasonButton class="button small" hint="Thrones ease a grudge." onClick={() => setOpen('gift')}>
        <CampaignIcon name="thrones" /> Gift
      </ReasonButton>
      <ReasonButton
        class="button small"
        reason={seat.whyNot({ type: 'askToJoin', gang: gangId, host: rival.id })}
        hint="Give up your name, and serve them."
        onClick={() => setOpen('join')}
      >
        <Icon name="friends" /> Ask to join
      </ReasonButton>
      {open === 'gift' && <GiftDialog rival={rival} onClose={close} />}
      {open === 'join' && <JoinDialog rival={rival} onClose={close} />}
    </>
  );
}
