import '../../sector/orders.css';
import { useState } from 'preact/hooks';
import { termsFor, whyNotGo } from '../../../../books/dark-millennium/campaign/contracts';
import type { Contract } from '../../../../books/dark-millennium/campaign/seeds';
import { chanceToPass, checkText } from '../../../../campaign/checks';
import { MOST_A_SIDE } from '../../../../campaign/fights/fights';
import { thrones } from '../../../../campaign/journal';
import { membersAmong } from '../../../../campaign/members/queries';
import { findNamed } from '../../../../content/names';
import { tallied } from '../../../../gang/sheets/writeSheet';
import { percent } from '../../../../present/wording';
import { scenarioNamed } from '../../../../ruleset/scenarios';
import { Overlay } from '../../../common/Overlay';
import { useCampaign } from '../../context';
import { CommandButton } from '../../parts/CommandButton';
import { Figures } from '../../parts/Figures';
import { underOrders } from '../../parts/underOrders';
import { CampaignIcon } from '../../pictures/CampaignIcon';
import { PlacePicture } from '../../pictures/Pictures';
import { PartyPicker } from '../../sector/PartyPicker';
import type { MillenniumCommand } from './commands';

export function ContractDialog({ contract, onClose }: { contract: Contract; onClose(): void }) {
  const { seat, game, gangId } = useCampaign();
  const [party, setParty] = useState(() =>
    underOrders(game, gangId)
      .flatMap((member) => (whyNotGo(game, member) ? [] : member.id))
      .slice(0, MOST_A_SIDE),
  );
  const { enemies, thinned, fee, goodFee, groundwork, haggling } = termsFor(game, contract, membersAmong(game, party));
  const command = { type: 'takeContract' as const, gang: gangId, contract: contract.id, party };
  const refusal = seat.whyNot<MillenniumCommand>(command);
  const names = enemies.map((id) => findNamed(game.rules.market.profiles, 'profile', id).name);
  return (
    <Overlay class="order-dialog" title={contract.name} onClose={onClose}>
      <PlacePicture place={contract.place} />
      <div class="plan-terms">
        <section>
          <h3>If you win</h3>
          <p>
            {thrones(fee)}, or {goodFee} on good terms. {contract.catch}
          </p>
        </section>
        <section style={{ '--team': 'var(--bad)' }}>
          <h3>Against: {contract.enemy}</h3>
          <p>
            {tallied(names)}. Groundwork keeps {enemies.length - thinned.length || 'none'} of them away.
          </p>
        </section>
      </div>
      <p class="note">
        {scenarioNamed(contract.scenario).value.roles[0].brief} A stronger party meets more, and is paid more.
      </p>
      <PartyPicker party={party} whyNot={(member) => whyNotGo(game, member)} onChange={setParty} />
      {groundwork && haggling && (
        <Figures
          of={[
            { name: 'Party', value: party.length },
            { name: 'Enemies', value: enemies.length, tone: 'bad' },
            { name: 'Groundwork', value: percent(chanceToPass(groundwork)), tone: 'good', hint: checkText(groundwork) },
            { name: 'Good terms', value: percent(chanceToPass(haggling)), tone: 'good', hint: checkText(haggling) },
          ]}
        />
      )}
      <footer>
        <p class={refusal ? 'bad' : 'note'}>{refusal ?? 'It is fought at once, and takes the party’s day.'}</p>
        <CommandButton<MillenniumCommand> class="button danger" sound="prime" command={command} onDone={onClose}>
          <CampaignIcon name="bounty" /> Take it
        </CommandButton>
      </footer>
    </Overlay>
  );
}
