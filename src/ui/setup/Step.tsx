import type { ComponentChildren } from 'preact';

interface StepProps {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Step = ({ title, tools, children }: StepProps) => (
  <section class="step" aria-label={title}>
    <header>
      <h2>{title}</h2>
      {tools}
    </header>
    {children}
  </section>
);
