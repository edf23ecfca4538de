import type { ComponentChildren } from 'preact';
import { type Check, chanceToPass, checkText } from '../../../campaign/checks';
import { percent } from '../../../present/wording';
import { CommandButton } from './CommandButton';

interface CheckProps<Command> {
  /** There is none if nobody can take it. */
  check: Check | undefined;
  upshot: string;
  command: NoInfer<Command>;
  children: ComponentChildren;
}

/** A command that is one test, with its chance. */
export const CheckButton = <Command extends { type: string }>({
  check,
  upshot,
  command,
  children,
}: CheckProps<Command>) => (
  <CommandButton<Command> class="button small" hint={check && `${checkText(check)} ${upshot}`} command={command}>
    {children} {check && percent(chanceToPass(check))}
  </CommandButton>
);
