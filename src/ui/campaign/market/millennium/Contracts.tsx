import './contracts.css';
import { useState } from 'preact/hooks';
import { contractsFor, whyNoContract } from '../../../../books/dark-millennium/campaign/contracts';
import { CONTRACTS, type Contract } from '../../../../books/dark-millennium/campaign/seeds';
import { sidelinesOf } from '../../../../books/dark-millennium/campaign/sidelines';
import { talentName } from '../../../../books/dark-millennium/campaign/talents';
import { checkText } from '../../../../campaign/checks';
import { thrones } from '../../../../campaign/journal';
import { placeOf } from '../../../../campaign/map/routes';
import { scenarioNamed } from '../../../../ruleset/scenarios';
import { useOwnGang } from '../../gang/Outfitting';
import { FightCard } from '../../hub/FightCard';
import { ReasonButton } from '../../parts/CommandButton';
import { MemberFace } from '../../parts/MemberFace';
import { CampaignIcon } from '../../pictures/CampaignIcon';
import { PlacePicture } from '../../pictures/Pictures';
import { ContractDialog } from './ContractDialog';

function Notice({ contract, onOpen }: { contract: Contract; onOpen(): void }) {
  const { game, gang } = useOwnGang();
  const reason = whyNoContract(game, gang);
  const { name, patron, pitch, place, scenario, night, groundwork } = contract;
  return (
    <li>
      <PlacePicture place={place} />
      <h3>{name}</h3>
      <small>
        {scenarioNamed(scenario).value.name} in {placeOf(game, place).name}
        {night && ', by night'}
      </small>
      <p>
        <b>{patron}.</b> {pitch}
      </p>
      <p class="note">It calls for {talentName(game, groundwork)}.</p>
      {reason ? (
        <small>{reason}</small>
      ) : (
        <ReasonButton onClick={onOpen}>
          <CampaignIcon name="bounty" /> See the terms <span class="unseen">of {name}</span>
        </ReasonButton>
      )}
    </li>
  );
}

export function Contracts() {
  const { game, gang } = useOwnGang();
  const [open, setOpen] = useState<Contract>();
  const taken = game.campaign.fights.filter(
    ({ name, scope }) => scope.gang === gang.id && CONTRACTS.some((contract) => contract.name === name),
  );
  const sidelines = sidelinesOf(game, gang);
  return (
    <>
      {taken.map((fight) => (
        <FightCard key={fight.id} fight={fight} />
      ))}
      <ul class="contracts" aria-label="On the board">
        {contractsFor(game, gang).map((contract) => (
          <Notice key={contract.id} contract={contract} onOpen={() => setOpen(contract)} />
        ))}
      </ul>
      <h3 class="ruled">Sidelines</h3>
      {sidelines.map(({ name, check, pays, risks }) => (
        <p key={name} class="envoy">
          <MemberFace member={check.member} />
          <span>
            <b>{name}.</b> {checkText(check)} It pays {thrones(pays)}
            {risks && `, and a failure costs ${risks}`}.
          </span>
        </p>
      ))}
      <p class="note">
        As each week ends, a fighter with Pick Pocketing, Gambler, Mechanic, Engineer, Geology or Mining earns on the
        side.
      </p>
      {open && <ContractDialog contract={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
