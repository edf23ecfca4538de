declare module 'icon:*' {
  const svgBody: string;
  export default svgBody;
}

declare module '*.md' {
  const html: string;
  export default html;
}
