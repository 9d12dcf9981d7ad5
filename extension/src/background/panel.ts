// Passes views from the engine, in whichever frame, to the panel in the top frame.
import { sendToTab } from '../messages/bus.ts';
import type { PanelContent } from '../messages/protocol.ts';
import type { PanelView } from '../run/view.ts';
import { CART } from '../scout/signs.ts';
import { injectPanel } from './inject.ts';
import type { Caller } from './runs.ts';
import type { Shop } from './shop.ts';
import { readTab, updateTab } from './tabs.ts';

const URGENCY: Record<PanelView['state'], number> = { blocked: 1, offer: 2, done: 3, running: 4 };

async function deliver({ tab: { id: tabId }, frameId }: Caller, content: PanelContent): Promise<void> {
  const { shown } = await readTab(tabId);
  const { view } = content;
  const isOutranked = shown && shown.frameId !== frameId && (view ? URGENCY[view.state] : 0) < URGENCY[shown.state];
  // The other frame may have gone with its page.
  if (isOutranked && (await sendToTab({ tabId, frameId: shown.frameId }, 'has-view', null))) return;
  void updateTab(tabId, { shown: view ? { frameId, state: view.state } : undefined });
  const top = { tabId, frameId: 0 };
  if ((await sendToTab(top, 'show-panel', content)) || !view) return;
  await injectPanel(tabId);
  await sendToTab(top, 'show-panel', content);
}

/** Views arrive in order, even while the panel is still being injected. */
const inTurn = (tabId: number, work: () => Promise<void>): Promise<void> =>
  navigator.locks.request(`panel:${tabId}`, work);

/** Where an offer is likely, the panel loads while the page does, so that the offer need not wait for it. */
export async function preparePanel({ codes }: Shop, tabId: number, url = ''): Promise<void> {
  if (codes.length === 0 || !CART.test(new URL(url).pathname)) return;
  await inTurn(tabId, async () => {
    if (!(await sendToTab({ tabId, frameId: 0 }, 'has-panel', null))) await injectPanel(tabId);
  });
}

export function showPanel(caller: Caller, content: PanelContent): Promise<void> {
  return inTurn(caller.tab.id, () => deliver(caller, content));
}
