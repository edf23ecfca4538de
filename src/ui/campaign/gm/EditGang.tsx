import { playersOf } from '../../../campaign/gangs/leadership';
import { OUTLAW_BOUNTY } from '../../../campaign/gangs/standing';
import { balanceOf } from '../../../campaign/ledger';
import { wareName, wareOf } from '../../../campaign/members/kit';
import type { Gang } from '../../../campaign/state/gang';
import { Switch } from '../../common/controls/Switch';
import { useCampaign } from '../context';
import { Card, Chips, NumberField, Row, TextField } from './controls';
import { itemOptions } from './EditFighter';
import { GrudgesOf } from './Grudges';
import { useRuling } from './ruling';

export function Balance({ label, account }: { label: string; account: string }) {
  const { game } = useCampaign();
  const { rule } = useRuling();
  return (
    <NumberField
      label={label}
      value={balanceOf(game, account)}
      onChange={(amount) => rule({ type: 'setBalance', account, amount })}
    />
  );
}

export function EditGang({ gang }: { gang: Gang }) {
  const { game } = useCampaign();
  const edit = useRuling().editor('gang', gang.id);
  const { id, name, livery, heat, noticed, outlaw, bounty, stash } = gang;
  const setStash = edit(['stash'], 'the stash');
  return (
    <div class="gm-columns">
      <div>
        <Card title="Standing" colour={livery.base}>
          <Row>
            <TextField label="Name" value={name} onChange={edit(['name'], 'the name')} />
            <NumberField label="Talk" min={0} value={heat} onChange={edit(['heat'], 'the talk')} />
          </Row>
          <p class="note">A gang that is thought dead is noticed when a week’s 2D6 is no more than the talk.</p>
          <Row>
            <Switch on={noticed} onChange={edit(['noticed'], 'being noticed')}>
              Noticed
            </Switch>
            <Switch on={outlaw} onChange={edit(['outlaw'], 'being outlawed')}>
              Outlawed
            </Switch>
            <Switch on={Boolean(bounty)} onChange={(on) => edit(['bounty'], 'the bounty')(on ? OUTLAW_BOUNTY : null)}>
              Bounty
            </Switch>
          </Row>
          {bounty && (
            <Row>
              <NumberField
                label="A head"
                min={0}
                value={bounty.fighter}
                onChange={edit(['bounty', 'fighter'], 'the bounty on a head')}
              />
              <NumberField
                label="The leader"
                min={0}
                value={bounty.leader}
                onChange={edit(['bounty', 'leader'], 'the bounty on the leader')}
              />
            </Row>
          )}
        </Card>
        <Card title="Grudges" colour={livery.base}>
          <GrudgesOf gang={gang} />
        </Card>
      </div>
      <Card title="Thrones and stash" colour={livery.base}>
        <div class="gm-grid">
          <Balance label="Bank" account={id} />
          {playersOf(game, id).map((player) => (
            <Balance key={player.id} label={`${player.name}’s purse`} account={player.id} />
          ))}
        </div>
        <Chips
          label="Stash"
          names={stash.map((ware) => wareName(game, ware))}
          options={itemOptions(game)}
          onAdd={(item) => setStash([...stash, wareOf(game, item)])}
          onRemove={(place) => setStash(stash.toSpliced(place, 1))}
        />
      </Card>
    </div>
  );
}
