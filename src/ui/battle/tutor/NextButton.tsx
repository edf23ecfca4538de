import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import type { Step } from '../../../tutorial/step';
import { useBridge } from '../context';
import type { Tutor } from './Tutor';

export function NextButton({ tutor, step }: { tutor: Tutor; step: Step }) {
  const { stage } = useBridge();
  const next = () => {
    playSound('click');
    // A stray press while reading would otherwise skip the very thing that the note tells of.
    stage.pacer.resume();
    tutor.turnPage(step);
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const taken = (event.target as Element).closest('dialog, button, a');
      if (event.key !== 'Enter' || event.repeat || taken) return;
      event.preventDefault();
      next();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [step]);
  return (
    <button type="button" class="button primary next" onClick={next}>
      Next <kbd>Enter</kbd>
    </button>
  );
}
