// A post before it has any markup. Every string in it is plain text, whoever wrote it.

export type Span = string | { text: string; style: 'bold' | 'italic'; colour?: string };
export type Line = readonly Span[];
/** A line, and those that come under it. */
export type Outline = readonly Line[];

export type Block =
  | { kind: 'title' | 'heading'; text: string }
  | { kind: 'paragraph'; line: Line }
  | { kind: 'quote'; lines: readonly Line[] }
  | { kind: 'list' | 'spoiler'; caption: Line; items: readonly Outline[] };

export const bold = (text: string, colour?: string): Span => ({ text, style: 'bold', colour });
export const italic = (text: string): Span => ({ text, style: 'italic' });
export const paragraph = (...line: Span[]): Block => ({ kind: 'paragraph', line });

export const textOf = (span: Span) => (typeof span === 'string' ? span : span.text);
