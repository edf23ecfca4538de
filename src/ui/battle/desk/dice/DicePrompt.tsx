import type { DiceQuestion } from '../../../../battle/questions';
import { wordsAsking } from '../../../../present/log/rollLines';
import { Icon } from '../../../common/Icon';
import { useBridge } from '../../context';
import { Name } from '../../hud/bits';
import { FacesForm } from './FacesForm';

/** Asks what a roll showed. Numbers beyond those that it needs are kept for the next rolls. */
export function DicePrompt({ question }: { question: DiceQuestion }) {
  const { session, desk } = useBridge();
  function answer(faces: number[] | null, rest: string[] = []) {
    if (desk) desk.clerk.diceInHand.value = rest.join(' ');
    session.send({ type: 'faces', faces });
  }
  return (
    <section class="panel bar gm asking" aria-label="Type the dice">
      <h2>
        {question.purpose !== 'hazard' && <Name of={question.fighter} />} {wordsAsking(question)}
      </h2>
      <FacesForm key={question} roll={question} typed={desk?.clerk.diceInHand.peek()} keepsRest onFaces={answer}>
        <button type="button" class="button" onClick={() => answer(null)}>
          <Icon name="dice" /> Roll it
        </button>
      </FacesForm>
    </section>
  );
}
