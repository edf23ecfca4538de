import { useMemo } from 'preact/hooks';
import type { StagedFight } from '../../../campaign/gm/stage';
import { captivesOf } from '../../../campaign/members/queries';
import { hasCage, whyNotStage } from '../../../match/campaign/rehearsal';
import { battleConditions } from '../../../present/conditionsNamed';
import { builtInLevels } from '../../../ruleset/catalogue';
import { builtInScenarios, SKIRMISH, scenarioNamed } from '../../../ruleset/scenarios';
import { Switch } from '../../common/controls/Switch';
import { Icon } from '../../common/Icon';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { Card, Row, Select, TextField, Toggles } from './controls';
import { gangsAfoot, pickedFrom, territoryOptions } from './pickers';
import { useRuling } from './ruling';
import { StageSide, sideDraft, sideOfDraft } from './StageSide';
import { useDraft } from './useDraft';
import { WaitingFights } from './WaitingFights';

const TERMS = {
  name: '',
  scenario: SKIRMISH,
  place: '',
  level: '',
  conditions: [] as string[],
  territory: '',
  prisoner: '',
  sporting: false,
};

/** A side whose gang has since gone starts again. */
function useSide(name: string, usual: string | undefined) {
  const { game } = useCampaign();
  const [draft, setDraft] = useDraft(name, () => sideDraft(usual));
  const isAfoot = !draft.gang || gangsAfoot(game).some(({ id }) => id === draft.gang);
  return [isAfoot ? draft : sideDraft(usual), setDraft] as const;
}

export function StageDesk() {
  const { game, gangId } = useCampaign();
  const { rule } = useRuling();
  const gangs = gangsAfoot(game);
  const own = pickedFrom(gangs, gangId);
  const [terms, setTerms] = useDraft('terms', () => ({ ...TERMS, place: own?.home ?? '' }));
  const [first, setFirst] = useSide('first side', own?.id);
  const [second, setSecond] = useSide('second side', gangs.find((gang) => gang !== own && !gang.survivors)?.id);
  const change = (changes: Partial<typeof terms>) => setTerms({ ...terms, ...changes });

  const scenario = scenarioNamed(terms.scenario).value;
  const stakes = territoryOptions(
    game,
    gangs.filter(({ id }) => id === second.gang && id !== first.gang),
  );
  const prisoners = captivesOf(game, second.gang)
    .filter(({ gang }) => gang === first.gang && hasCage(terms.scenario))
    .map(({ id, sheet }) => ({ id, name: sheet.name }));
  const staged: StagedFight = {
    ...terms,
    name: terms.name.trim() || scenario.name,
    territory: stakes.find(({ id }) => id === terms.territory)?.id,
    prisoner: prisoners.find(({ id }) => id === terms.prisoner)?.id,
    sides: [{ ...sideOfDraft(game, first), gang: first.gang }, sideOfDraft(game, second)],
  };
  const reason = useMemo(() => whyNotStage(game, staged), [game, JSON.stringify(staged)]);

  function pickScenario(id: string) {
    change({ scenario: id });
    if (scenarioNamed(id).value.creatures && second.gang) setSecond(sideDraft());
  }
  async function stage() {
    if (!(await rule({ type: 'stage', ...staged }))) return;
    setFirst(sideDraft(first.gang));
    setSecond(sideDraft(second.gang));
  }
  const named = (items: readonly { id: string; name: string }[]) => items.map(({ id, name }) => ({ id, name }));
  const [attackers, defenders] =
    scenario.roles.length > 1 ? scenario.roles.map(({ name }) => name) : ['First side', 'Second side'];
  return (
    <div class="gm-stack">
      <WaitingFights />
      <Card title="The battle">
        <Row>
          <Select label="Scenario" options={named(builtInScenarios())} value={terms.scenario} onChange={pickScenario} />
          <TextField label="Name" value={staged.name} onChange={(name) => change({ name })} />
          <Select
            label="Settlement"
            options={game.rules.sector.places}
            value={terms.place}
            onChange={(place) => change({ place })}
          />
          <Select
            label="Map"
            none="The settlement’s own"
            options={named(builtInLevels())}
            value={terms.level}
            onChange={(level) => change({ level })}
          />
          {stakes.length > 0 && (
            <Select
              label="Territory at stake"
              none="None"
              options={stakes}
              value={staged.territory ?? ''}
              onChange={(territory) => change({ territory })}
            />
          )}
          {hasCage(terms.scenario) && (
            <Select
              label="In the cage"
              none="A stranger"
              options={prisoners}
              value={staged.prisoner ?? ''}
              onChange={(prisoner) => change({ prisoner })}
            />
          )}
        </Row>
        <p class="note">{scenario.blurb}</p>
        <Row>
          <Toggles
            label="Conditions"
            options={battleConditions().map((each) => ({
              ...each,
              summary: game.rules.market.traits[each.id]?.summary,
            }))}
            value={terms.conditions}
            onChange={(conditions) => change({ conditions })}
          />
          <Switch on={terms.sporting} onChange={(sporting) => change({ sporting })}>
            No captives or grudges
          </Switch>
        </Row>
      </Card>
      <div class="gm-columns">
        <StageSide title={attackers} draft={first} onChange={setFirst} />
        <StageSide title={defenders} draft={second} onChange={setSecond} mayBeStrangers />
      </div>
      <footer class="gm-foot">
        <p class="note" role="status">
          {reason}
        </p>
        <ReasonButton class="button primary" reason={reason} onClick={stage}>
          <Icon name="melee" /> Stage it
        </ReasonButton>
      </footer>
    </div>
  );
}
