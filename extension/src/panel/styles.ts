import compiled from './panel.css?inline';

const PROPERTY_RULE = /@property\s+(--[\w-]+)\s*\{([^}]*)\}/g;

/** Browsers ignore @property in a shadow root, and without its initial values Tailwind draws no borders or shadows. */
function withPlainProperties(css: string): string {
  const defaults = [...css.matchAll(PROPERTY_RULE)].map(
    ([, name, rule = '']) => `${name}:${/initial-value:([^;]+)/.exec(rule)?.[1] ?? 'initial'}`,
  );
  return `@layer properties{*,::before,::after{${defaults.join(';')}}}${css.replace(PROPERTY_RULE, '')}`;
}

export function addStyles(shadow: ShadowRoot): void {
  const css = withPlainProperties(compiled);
  try {
    // No content security policy applies to a constructed sheet.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
  } catch {
    // Older Firefox denies them to content scripts, but exempts their style elements from the policy.
    shadow.append(Object.assign(document.createElement('style'), { textContent: css }));
  }
}
