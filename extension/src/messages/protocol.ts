import type { Box, Diagnosis, PanelCommand, PanelView } from '../run/view.ts';

/** Sent by the panel and the popup to the background worker. */
export interface InterfaceMessages {
  'panel-command': (data: { command: PanelCommand }) => void;
  /** Opens the offer in a tab. False when the page has nowhere to enter a code. */
  'try-now': (data: { tabId: number }) => boolean;
  diagnose: (data: { tabId: number }) => Diagnosis | null;
  /** Codes or settings changed, so the tab's count and offer may be out of date. */
  'shop-changed': (data: { tabId: number }) => void;
}

/** Sent to the panel in the top frame. */
export interface PanelMessages {
  /** Null hides the panel. `keepClear` holds the pay buttons, most important first, which it must not cover. */
  'show-panel': (data: { view: PanelView | null; keepClear: Box[] }) => true;
}

export type Messages = InterfaceMessages & PanelMessages;
