declare module 'icon:*' {
  const svgBody: string;
  export default svgBody;
}

declare module '*.md' {
  const sections: import('./rules/content/section').Section[];
  export default sections;
}
