import './page.css';
import type { ComponentChildren } from 'preact';
import { useArrival } from './hooks/useArrival';

interface PageProps {
  title: string;
  name: string;
  /** The screen above this one, if that is not the title screen. */
  back?: { href: string; name: string };
  children: ComponentChildren;
}

export const Page = ({ title, name, back, children }: PageProps) => (
  <main class={`page ${name}`}>
    <header class="page-head">
      <a class="button" href={back?.href ?? '#/'} aria-label={back?.name ?? 'Title screen'}>
        ‹ {back?.name ?? 'Title'}
      </a>
      <h1 ref={useArrival(title)} tabIndex={-1}>
        {title}
      </h1>
    </header>
    {children}
  </main>
);
