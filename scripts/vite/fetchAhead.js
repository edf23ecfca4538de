// The page's script would have to arrive and run before it could ask for a screen's code. A tiny one asks sooner.
const BY_ADDRESS = [
  ['^#/.', /^screens/],
  ['^#/(quick|learn|battle/|replay/|watch/)', /^stage/],
];

/** Runs in the page. */
function preload(wants) {
  for (const [address, files] of wants)
    for (const href of location.hash.match(address) ? files : []) {
      const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
      document.head.append(Object.assign(document.createElement('link'), { ...kind, crossOrigin: '', href }));
    }
}

export const fetchAhead = () => ({
  name: 'fetch-ahead',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(_, { bundle }) {
      const filesOf = (step) =>
        Object.values(bundle)
          .filter(({ type, name }) => type === 'chunk' && step.test(name))
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata.importedCss]);
      const wants = BY_ADDRESS.map(([address, step]) => [address, filesOf(step)]);
      const source = `(${preload})(${JSON.stringify(wants)});\n`;
      const src = this.getFileName(this.emitFile({ type: 'asset', name: 'fetch-ahead.js', source }));
      return [{ tag: 'script', attrs: { async: true, src: `./${src}` }, injectTo: 'head' }];
    },
  },
});
