// How an attack's odds are drawn, in a battle, the calculator and the gang builder.
import './odds.css';
import type { ComponentChild } from 'preact';
import { explainFate } from '../../../present/glossary/rewording';
import type { StrikeSheet } from '../../../present/guide/odds/sheets';
import { percent } from '../../../present/wording';
import type { Fates } from '../../../rules/attack/attackOdds';
import { FATES } from '../../../rules/body';
import { term } from '../hint';

type Writer = (chance: number) => ComponentChild;

/** The worst comes first. */
export const possibleFates = (fates: Fates) => FATES.filter((fate) => fates[fate] > 0).reverse();

/** It goes inside `.outcomes`, as the list does. */
export const FateBar = ({ of }: { of: Fates }) => (
  <div>
    {possibleFates(of).map((fate) => (
      <i key={fate} class={fate} style={{ flexGrow: of[fate] }} />
    ))}
  </div>
);

interface FateListProps {
  of: Fates;
  /** The optional rules in force, which may rename a fate. */
  rules: Parameters<typeof explainFate>[1];
  label?: string;
  written?: Writer;
}

export const FateList = ({ of, rules, label, written = percent }: FateListProps) => (
  <ul aria-label={label}>
    {possibleFates(of).map((fate) => (
      <li key={fate} {...term(explainFate(fate, rules))}>
        <i class={fate} /> {explainFate(fate, rules).title} <b>{written(of[fate])}</b>
      </li>
    ))}
  </ul>
);

export const StrikeSteps = ({ sheet, written = percent }: { sheet: StrikeSheet; written?: Writer }) => (
  <div class="steps display">
    {sheet.steps.map(({ name, need, chance, hint }) => (
      <div key={name} {...term({ title: name, text: hint })}>
        <small>
          {name} <em>{need}</em>
        </small>
        <b>{written(chance)}</b>
        <i style={{ '--chance': `${chance * 100}%` }} />
      </div>
    ))}
  </div>
);
