import { useState } from 'preact/hooks';
import { MOST_STAKE, PLANS, type Scheme } from '../../../campaign/days/plans';
import { PLAN_KINDS, type Plan } from '../../../campaign/state/waiting';
import { Switch } from '../../common/controls/Switch';
import { useCampaign } from '../context';
import { Card, NumberField, Row, Select } from './controls';
import { gangsAfoot, PartyPicker, pickedFrom, territoryOptions } from './pickers';
import { RulingButton } from './ruling';

const KINDS = PLAN_KINDS.map((id) => ({ id, name: PLANS[id].name }));

export function ScriptCard() {
  const { game, campaign } = useCampaign();
  const [draft, setDraft] = useState<Scheme>({ gang: game.rules.rivals[0].id, kind: 'raid', party: [], stake: 0 });
  const change = (changes: Partial<Scheme>) => setDraft({ ...draft, ...changes });
  const gangs = gangsAfoot(game);
  const gang = pickedFrom(gangs, draft.gang);
  if (!gang) return null;
  const { kind, stake = 0, unsanctioned = false } = draft;
  const foes = gangs.filter((other) => other !== gang);
  const foe = pickedFrom(foes, draft.foe);
  const targets = territoryOptions(game, foes);
  const captives = campaign.members.flatMap((each) =>
    each.gang === gang.id && each.captivity ? { id: each.id, name: each.sheet.name } : [],
  );
  const places = game.rules.sector.places.filter(
    ({ id }) => kind === 'ambush' || campaign.territories.some(({ owner, place }) => owner === foe?.id && place === id),
  );
  const aim = {
    foe: foe?.id,
    territory: pickedFrom(targets, draft.territory)?.id,
    captive: pickedFrom(captives, draft.captive)?.id,
    place: pickedFrom(places, draft.place ?? foe?.home)?.id,
  };
  const select = (key: keyof typeof aim, label: string, options: { id: string; name: string }[]) =>
    options.length > 0 && (
      <Select label={label} options={options} value={aim[key] ?? ''} onChange={(id) => change({ [key]: id })} />
    );
  const isAimless = kind === 'rescue' && !captives.length;
  return (
    <Card title="Script a move" colour={gang.livery.base}>
      <Row>
        <Select label="By" options={gangs} value={gang.id} onChange={(id) => change({ gang: id, party: [] })} />
        <Select label="Move" options={KINDS} value={kind} onChange={(id) => change({ kind: id as Plan['kind'] })} />
        {(kind === 'raid' || kind === 'assault') && select('territory', 'Target', targets)}
        {kind === 'rescue' && select('captive', 'Captive', captives)}
        {(kind === 'hit-and-run' || kind === 'ambush' || kind === 'race') && select('foe', 'Against', foes)}
        {(kind === 'hit-and-run' || kind === 'ambush') && select('place', 'In', places)}
        {kind === 'race' && (
          <>
            <NumberField
              label="Stake"
              min={0}
              max={MOST_STAKE}
              value={stake}
              onChange={(value) => change({ stake: value })}
            />
            <Switch on={unsanctioned} onChange={(on) => change({ unsanctioned: on })}>
              Unsanctioned
            </Switch>
          </>
        )}
      </Row>
      <p class="note">
        {isAimless ? 'Nobody of theirs is a captive.' : `${PLANS[kind].summary} They need not have scouted it.`}
      </p>
      {!isAimless && (
        <>
          <PartyPicker gang={gang.id} value={draft.party} onChange={(party) => change({ party })} />
          <RulingButton
            class="button primary"
            command={{ type: 'plan', ...draft, ...aim, gang: gang.id, scripted: true }}
            onDone={() => change({ party: [] })}
          >
            Send them
          </RulingButton>
        </>
      )}
    </Card>
  );
}
