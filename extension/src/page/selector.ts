function step(element: Element): string {
  const twins = [...(element.parentNode?.children ?? [])].filter((sibling) => sibling.localName === element.localName);
  return `${CSS.escape(element.localName)}:nth-of-type(${twins.indexOf(element) + 1})`;
}

/** A CSS selector for this element alone. A space in it may step into a shadow root, as Playwright's selectors do. */
export function selectorOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const host = root instanceof ShadowRoot ? `${selectorOf(root.host)} ` : '';
  const name = element.getAttribute('name');
  const short = [
    element.id && `#${CSS.escape(element.id)}`,
    name && `${element.localName}[name="${CSS.escape(name)}"]`,
  ];
  const unique = short.find((selector) => selector && root.querySelectorAll(selector).length === 1);
  if (unique) return host + unique;
  return element.parentElement ? `${selectorOf(element.parentElement)} > ${step(element)}` : host + step(element);
}
