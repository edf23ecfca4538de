import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { useBridge } from '../context';

export function NextButton({ onNext }: { onNext(): void }) {
  const { stage } = useBridge();
  const next = () => {
    playSound('click');
    // A stray press while reading would otherwise skip the very thing that the note tells of.
    stage.pacer.resume();
    onNext();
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
  }, [onNext]);
  return (
    <button type="button" class="button primary next" onClick={next}>
      Next <kbd>Enter</kbd>
    </button>
  );
}
