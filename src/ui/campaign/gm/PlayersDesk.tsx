import { useState } from 'preact/hooks';
import { ownerIn } from '../../../campaign/choices';
import { candidatesOf, playersOf } from '../../../campaign/gangs/leadership';
import { thrones } from '../../../campaign/journal';
import { balanceOf } from '../../../campaign/ledger';
import { isAlive } from '../../../campaign/members/queries';
import type { Gang, Player } from '../../../campaign/state/gang';
import { isElecting } from '../../../present/campaign/awaited';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { ChoiceCard } from '../parts/ChoiceCard';
import { MemberFace } from '../parts/MemberFace';
import { Card, Row, Select } from './controls';
import { OwnerSelect } from './EditFighter';
import { JoinDialog, NewGangDialog } from './JoinDialog';
import { RulingButton } from './ruling';

/** The fighters and choices of one player, or with null those of nobody. */
function Charges({ gang, owner }: { gang: Gang; owner: string | null }) {
  const { game, campaign } = useCampaign();
  const members = campaign.members.filter((each) => each.gang === gang.id && each.owner === owner && isAlive(each));
  const choices = campaign.choices.filter(
    ({ scope, held }) => !held && scope.gang === gang.id && ownerIn(game, scope) === owner,
  );
  return (
    <>
      <ul class="gm-lines">
        {members.map((member) => (
          <li key={member.id}>
            <MemberFace member={member} />
            <p>
              <b>{member.sheet.name}</b> {member.sheet.leader && <Icon name="leader" />}{' '}
              <small>{member.captivity ? 'Captive' : (member.absence?.why ?? member.sheet.role)}</small>
            </p>
            <OwnerSelect bare member={member} />
          </li>
        ))}
      </ul>
      {choices.map((choice) => (
        <ChoiceCard key={choice.id} choice={choice} />
      ))}
    </>
  );
}

function Ballot({ player }: { player: Player }) {
  const { seat, game } = useCampaign();
  const candidates = candidatesOf(game, player.gang).map(({ id, sheet }) => ({ id, name: sheet.name }));
  const vote = candidates.find(({ id }) => id === player.vote)?.id;
  return (
    <Select
      label="Votes for leader"
      none={vote ? undefined : 'Has not voted'}
      options={candidates}
      value={vote ?? ''}
      onChange={(member) => seat.send({ type: 'vote', player: player.id, member })}
    />
  );
}

function PlayerCard({ gang, player, onRestart }: { gang: Gang; player: Player; onRestart(): void }) {
  const { game, campaign } = useCampaign();
  const { id, name } = player;
  const hasFighters = campaign.members.some(({ owner, fate }) => owner === id && fate === 'free');
  return (
    <Card title={name} colour={gang.livery.base} tools={<small>Purse: {thrones(balanceOf(game, id))}</small>}>
      {isElecting(game, gang) && <Ballot player={player} />}
      <Charges gang={gang} owner={id} />
      {!hasFighters && <p class="note">{name} has nobody left alive and free.</p>}
      <Row>
        {!hasFighters && (
          <button type="button" class="button small primary" onClick={onRestart}>
            Start afresh
          </button>
        )}
        <RulingButton
          class="button small"
          hint="The fighters and the purse become the gang’s."
          command={{ type: 'leave', player: id, stay: true }}
        >
          Leaves the game
        </RulingButton>
        {hasFighters && (
          <RulingButton
            class="button small"
            hint="The fighters and the purse go too."
            command={{ type: 'leave', player: id, stay: false }}
          >
            Leaves with fighters
          </RulingButton>
        )}
      </Row>
    </Card>
  );
}

export function PlayersDesk() {
  const { game, campaign } = useCampaign();
  const [joining, setJoining] = useState<{ gang: string; player?: Player } | 'gang'>();
  const close = () => setJoining(undefined);
  const isAsked = (gang: Gang) =>
    campaign.choices.some(({ scope, held }) => !held && scope.gang === gang.id && !ownerIn(game, scope));
  const hasOwn = (gang: Gang) =>
    isAsked(gang) || campaign.members.some((each) => each.gang === gang.id && !each.owner && isAlive(each));
  const gangs = campaign.gangs.filter(
    (gang) => playersOf(game, gang.id).length || (gang.survivors && !gang.fallen) || isAsked(gang),
  );
  return (
    <div class="gm-stack">
      {gangs.map((gang) => (
        <section key={gang.id} class="gm-stack" aria-label={gang.name}>
          <header class="gm-gang">
            <h3>{gang.name}</h3>
            <small>{gang.fallen ? 'Finished' : `Bank: ${thrones(balanceOf(game, gang.id))}`}</small>
            {!gang.fallen && (
              <button type="button" class="button small" onClick={() => setJoining({ gang: gang.id })}>
                A player joins
              </button>
            )}
          </header>
          {isElecting(game, gang) && (
            <p class="note">They have no leader. More than half of the players must vote for one.</p>
          )}
          {gang.fallen && <p class="note">To bring them back, set a fighter’s fate to Free under Edit.</p>}
          <div class="gm-players">
            {playersOf(game, gang.id).map((player) => (
              <PlayerCard
                key={player.id}
                gang={gang}
                player={player}
                onRestart={() => setJoining({ gang: gang.id, player })}
              />
            ))}
            {hasOwn(gang) && (
              <Card title="The gang’s own" colour={gang.livery.base}>
                <Charges gang={gang} owner={null} />
              </Card>
            )}
          </div>
        </section>
      ))}
      <Row>
        <button type="button" class="button" onClick={() => setJoining('gang')}>
          <Icon name="friends" /> Add a whole gang
        </button>
      </Row>
      {joining === 'gang' ? <NewGangDialog onClose={close} /> : joining && <JoinDialog {...joining} onClose={close} />}
    </div>
  );
}
