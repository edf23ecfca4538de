import { useState } from 'preact/hooks';
import { cellsNamed } from '../../../board/cellNames';
import { qualityOf } from '../../../present/qualities';
import { teamName } from '../../../present/result';
import { Select } from '../../common/controls/Select';
import { Switch } from '../../common/controls/Switch';
import { Glyph } from '../../common/Icon';
import { DeskDoor } from '../../fairness/DeskDoor';
import { useBridge, useDesk } from '../context';
import { Part, PlaceForm, Row, useTeams } from './parts';
import { FLOOR_KINDS, PIECE_KINDS, type TerrainKind } from './terrainKinds';

function Terrain() {
  const { helm } = useBridge();
  const [kind, setKind] = useState(PIECE_KINDS[1]);
  const nameOf = ({ name }: TerrainKind) => `Terrain: ${name}`;
  const inHand = (each: TerrainKind) => helm.brush.value?.name === nameOf(each);
  function take(picked: TerrainKind) {
    setKind(picked);
    helm.brush.value = inHand(picked)
      ? undefined
      : {
          name: nameOf(picked),
          lasting: true,
          at: (cell) => ({ type: 'setTerrain', cells: [cell], ...picked.change }),
        };
  }
  return (
    <Part title="Terrain">
      <div class="palette">
        {[...PIECE_KINDS, ...FLOOR_KINDS].map((each) => (
          <button key={each.name} type="button" aria-pressed={inHand(each)} onClick={() => take(each)}>
            <Glyph body={each.icon} /> {each.name}
          </button>
        ))}
      </div>
      <PlaceForm
        label="Cells to change"
        example="F12 or A1:D6"
        verb={`Put ${kind.name}`}
        rulingAt={(terrain, area) => ({ type: 'setTerrain', cells: cellsNamed(terrain, area), ...kind.change })}
      />
    </Part>
  );
}

function Ending() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const [winner, setWinner] = useState<number | null>(null);
  const victors = useTeams().map((value) => ({ value, name: `${teamName(session.world.value, value)} win` }));
  return (
    <Part title="Call the battle">
      <Row onSubmit={() => desk.rule({ type: 'endBattle', winner })}>
        <Select
          label="Result"
          options={[{ value: null, name: 'A draw' }, ...victors]}
          value={winner}
          onChange={setWinner}
        />
        <button type="submit" class="button danger">
          End it
        </button>
      </Row>
    </Part>
  );
}

export function BoardTab() {
  const [{ session }, desk] = [useBridge(), useDesk()];
  const { world, ruleset } = session.table.value;
  return (
    <div class="leaf">
      <Terrain />
      <Part title="Conditions">
        {ruleset.conditions.map((condition) => (
          <div key={condition} class="condition-row">
            <Switch
              on={world.terms.conditions.includes(condition)}
              onChange={(on) => desk.rule({ type: 'setCondition', condition, on })}
            >
              {qualityOf(condition).name}
            </Switch>
            <p class="note">{qualityOf(condition).summary}</p>
          </div>
        ))}
      </Part>
      <DeskDoor />
      <Ending />
    </div>
  );
}
