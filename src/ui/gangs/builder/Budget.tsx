import { MAX_BUDGET } from '../../../content/gang';
import { MUSTER_BUDGETS } from '../../../gang/muster';
import { Choices } from '../../common/controls/Choices';
import { NumberField } from '../parts/NumberField';
import { useGang } from './context';

const STARTING_BUDGET = 300;

const USUAL_BUDGETS = [
  {
    value: STARTING_BUDGET,
    name: `New player ${STARTING_BUDGET}`,
    hint: 'What the book gives a player for one to three characters and their common items.',
  },
  { value: MUSTER_BUDGETS.usual, name: `Full gang ${MUSTER_BUDGETS.usual}` },
  { value: undefined, name: 'No limit' },
];

export function Budget() {
  const { editor, gang } = useGang();
  return (
    <div class="budget chips">
      <b class="display">Budget</b>
      <NumberField
        label="Budget"
        least={1}
        most={MAX_BUDGET}
        value={gang.budget}
        onChange={(budget) => editor.change({ budget }, { run: 'budget' })}
      />
      <Choices
        label="Usual sums"
        options={USUAL_BUDGETS}
        value={gang.budget}
        onChange={(budget) => editor.change({ budget })}
      />
    </div>
  );
}
