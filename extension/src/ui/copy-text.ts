/** `beside` is an element of the interface, so that the fallback adds nothing to the shop's own page. */
export async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, beside);
  }
}

/** The clipboard API is missing on http pages, and a shop can forbid it. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const area = document.createElement('textarea');
  Object.assign(area, { value: text, readOnly: true, className: 'sr-only' });
  beside.after(area);
  try {
    area.focus({ preventScroll: true });
    area.select();
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    beside.focus({ preventScroll: true });
    area.remove();
  }
}
