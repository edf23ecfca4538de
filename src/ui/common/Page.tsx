import type { ComponentChildren } from 'preact';

export const Page = ({ title, name, children }: { title: string; name: string; children: ComponentChildren }) => (
  <main class={`page ${name}`}>
    <header class="page-head">
      <a class="button" href="#/">
        ‹ Title
      </a>
      <h1>{title}</h1>
    </header>
    {children}
  </main>
);
