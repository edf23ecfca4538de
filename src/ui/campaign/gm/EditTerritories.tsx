import { useState } from 'preact/hooks';
import { holdingsOf, isDrained, kindOf, territoryName } from '../../../campaign/map/territories';
import { weekOf } from '../../../campaign/state/campaign';
import type { Gang, Territory } from '../../../campaign/state/gang';
import { Switch } from '../../common/controls/Switch';
import { useCampaign } from '../context';
import { TerritoryPicture } from '../pictures/Pictures';
import { Card, Row, Select } from './controls';
import { gangsAfoot } from './pickers';
import { RulingButton, useRuling } from './ruling';

function TerritoryLine({ gang, territory }: { gang: Gang; territory: Territory }) {
  const { game, campaign } = useCampaign();
  const { rule, editor } = useRuling();
  const { id, kind, place, once } = territory;
  const edit = editor('territory', id);
  const name = territoryName(game, territory);
  return (
    <li aria-label={name}>
      <TerritoryPicture kind={kind} />
      <div>
        <Row>
          <Select
            label={`Kind, paying ${kindOf(game, territory).income}`}
            options={game.rules.territories}
            value={kind}
            onChange={edit(['kind'], 'the kind')}
          />
          <Select
            label="In"
            options={game.rules.sector.places}
            value={place}
            onChange={edit(['place'], 'the settlement')}
          />
          <Select
            label="Held by"
            options={gangsAfoot(game)}
            value={gang.id}
            onChange={(to) => rule({ type: 'giveTerritory', territory: id, gang: to })}
          />
        </Row>
        <Row>
          <Switch
            on={isDrained(game, territory)}
            onChange={(on) => edit(['drained'], 'the week last collected')(on ? weekOf(campaign) : 0)}
          >
            Collected this week
          </Switch>
          <Switch on={once} onChange={edit(['once'], 'paying only once')}>
            Pays once
          </Switch>
          {gang.base === id ? (
            <small>The base</small>
          ) : (
            <RulingButton
              class="button small"
              command={{ type: 'edit', of: 'gang', id: gang.id, path: ['base'], value: id, label: 'the base' }}
            >
              Make it the base
            </RulingButton>
          )}
          <RulingButton
            class="button small"
            label={`Remove ${name}`}
            command={{ type: 'giveTerritory', territory: id, gang: null }}
          >
            Remove
          </RulingButton>
        </Row>
      </div>
    </li>
  );
}

export function EditTerritories({ gang }: { gang: Gang }) {
  const { game } = useCampaign();
  const [kind, setKind] = useState(game.rules.territories[0].id);
  const [place, setPlace] = useState(gang.home);
  return (
    <Card title={`Held by ${gang.name}`} colour={gang.livery.base}>
      <Row>
        <Select label="A new territory" options={game.rules.territories} value={kind} onChange={setKind} />
        <Select label="Where" options={game.rules.sector.places} value={place} onChange={setPlace} />
        <RulingButton command={{ type: 'grantTerritory', gang: gang.id, kind, place }}>Grant it</RulingButton>
      </Row>
      <ul class="gm-lines">
        {holdingsOf(game, gang.id).map((territory) => (
          <TerritoryLine key={territory.id} gang={gang} territory={territory} />
        ))}
      </ul>
    </Card>
  );
}
