/** A constructed sheet, which a Content-Security-Policy without `unsafe-inline` allows. */
export function adoptStyles(node: Node, css: string): void {
  const root = node.getRootNode() as ShadowRoot;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
