import './page.css';
import type { ComponentChildren } from 'preact';
import { useArrival } from './useArrival';

export const Page = ({ title, name, children }: { title: string; name: string; children: ComponentChildren }) => (
  <main class={`page ${name}`}>
    <header class="page-head">
      <a class="button" href="#/" aria-label="Title screen">
        ‹ Title
      </a>
      <h1 ref={useArrival(title)} tabIndex={-1}>
        {title}
      </h1>
    </header>
    {children}
  </main>
);
