/** Call it during a click: the tab opens at once, as pop-up blockers demand, and gets its address when that has come. */
export async function openInNewTab(loadAddress: () => Promise<{ url: string }>): Promise<void> {
  const tab = window.open();
  if (tab) tab.opener = null;
  try {
    const { url } = await loadAddress();
    if (!/^https?:\/\//.test(url)) throw new Error('The server gave no address');
    (tab ?? window).location.assign(url);
  } catch (error) {
    tab?.close();
    throw error;
  }
}
