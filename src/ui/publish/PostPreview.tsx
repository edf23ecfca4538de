import type { Block, Line } from '../../present/report/post';

const spansOf = (line: Line) =>
  line.map((span, place) => {
    if (typeof span === 'string') return span;
    const Tag = span.style === 'bold' ? 'b' : 'i';
    return (
      <Tag key={place} style={span.colour && { '--team': span.colour }} class={span.colour && 'named'}>
        {span.text}
      </Tag>
    );
  });

const rowsOf = (lines: readonly Line[], Row: 'p' | 'li') =>
  lines.map((line, place) => <Row key={place}>{spansOf(line)}</Row>);

function BlockView({ block }: { block: Block }) {
  if ('text' in block) return block.kind === 'title' ? <h3>{block.text}</h3> : <h4>{block.text}</h4>;
  if (block.kind === 'paragraph') return <p>{spansOf(block.line)}</p>;
  if (block.kind === 'quote') return <blockquote>{rowsOf(block.lines, 'p')}</blockquote>;
  const [Box, Caption] = block.kind === 'spoiler' ? (['details', 'summary'] as const) : (['div', 'p'] as const);
  return (
    <Box>
      <Caption>{spansOf(block.caption)}</Caption>
      <ul>
        {block.items.map(([first, ...under], place) => (
          <li key={place}>
            {spansOf(first)}
            {under.length > 0 && <ul>{rowsOf(under, 'li')}</ul>}
          </li>
        ))}
      </ul>
    </Box>
  );
}

/** Much as a forum will show it. */
export const PostPreview = ({ post }: { post: readonly Block[] }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
  <article class="post" aria-label="Preview" tabIndex={0}>
    {post.map((block, place) => (
      <BlockView key={place} block={block} />
    ))}
  </article>
);
