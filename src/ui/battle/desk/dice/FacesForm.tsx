import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../../content/words';
import { readFaces, takeFaces } from '../../../../present/typedFaces';
import { inputKind } from '../../../common/inputKind';
import { Face } from '../../hud/log/Die';

const MOST_PIPS = 6;

interface FacesFormProps {
  roll: { dice: number; sides: number };
  typed?: string;
  /** Or else more numbers than dice is a slip. */
  keepsRest?: boolean;
  onFaces(faces: number[], rest: string[]): void;
  children: ComponentChildren;
}

/** A roll's faces, by typing them or by pressing one for each die. */
export function FacesForm({ roll, typed = '', keepsRest, onFaces, children }: FacesFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const faultIn = (taken: ReturnType<typeof takeFaces>) =>
    taken.refusal ?? (taken.rest.length && !keepsRest ? `This roll has ${counted(roll.dice, 'die', 'dice')}.` : '');
  const [text, setText] = useState(typed);
  const [fault, setFault] = useState(typed && faultIn(takeFaces(readFaces(typed), roll)));
  useLayoutEffect(() => {
    if (inputKind.peek() !== 'touch') field.current?.focus();
  }, []);
  function submit(all: string) {
    const taken = takeFaces(readFaces(all), roll);
    setFault(faultIn(taken));
    if (taken.faces && !faultIn(taken)) onFaces(taken.faces, taken.rest);
  }
  function press(face: number) {
    const all = `${text} ${face}`.trim();
    setText(all);
    if (readFaces(all).length >= roll.dice) submit(all);
  }
  const name = `${roll.dice > 1 ? roll.dice : ''}D${roll.sides}`;
  return (
    <form
      class="faces"
      onSubmit={(event) => {
        event.preventDefault();
        submit(text);
      }}
    >
      {roll.sides <= MOST_PIPS && (
        <span class="pad">
          {Array.from({ length: roll.sides }, (_, below) => (
            <button key={below} type="button" aria-label={`Face ${below + 1}`} onClick={() => press(below + 1)}>
              <Face value={below + 1} />
            </button>
          ))}
        </span>
      )}
      <input
        ref={field}
        aria-label={`What the ${name} showed`}
        placeholder={name}
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        Use
      </button>
      {children}
      <p class="bad" role="alert">
        {fault}
      </p>
    </form>
  );
}
