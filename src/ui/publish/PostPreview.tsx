import type { Block, Line } from '../../present/report/post';

const spansOf = (line: Line) =>
  line.map((span) => {
    if (typeof span === 'string') return span;
    const Tag = span.style === 'bold' ? 'b' : 'i';
    return (
      <Tag key={span.text} style={span.colour && { '--team': span.colour }} class={span.colour && 'named'}>
        {span.text}
      </Tag>
    );
  });

function BlockView({ block }: { block: Block }) {
  if ('text' in block) return block.kind === 'title' ? <h3>{block.text}</h3> : <h4>{block.text}</h4>;
  if (block.kind === 'paragraph') return <p>{spansOf(block.line)}</p>;
  const Row = block.kind === 'quote' ? 'p' : 'li';
  const rows = block.lines.map((line, place) => <Row key={place}>{spansOf(line)}</Row>);
  if (block.kind === 'quote') return <blockquote>{rows}</blockquote>;
  const [Box, Caption] = block.kind === 'spoiler' ? (['details', 'summary'] as const) : (['div', 'p'] as const);
  return (
    <Box>
      <Caption>{spansOf(block.caption)}</Caption>
      <ul>{rows}</ul>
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
