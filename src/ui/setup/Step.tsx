import type { ComponentChildren } from 'preact';

interface StepProps {
  number: number;
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Step = ({ number, title, tools, children }: StepProps) => (
  <section class="step" aria-label={title}>
    <header>
      <h2 data-number={number}>{title}</h2>
      {tools}
    </header>
    {children}
  </section>
);
