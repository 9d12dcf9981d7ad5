import { createStore, type StoreApi } from 'zustand';
import type { Settings } from '../device/settings.ts';
import type { Box, PanelView } from '../run/view.ts';

export interface PanelState {
  view: PanelView | null;
  keepClear: Box[];
  /** Null until they are read: showing the panel sooner would flash the wrong language or theme. */
  settings: Settings | null;
}

export function createPanelStore(): StoreApi<PanelState> {
  return createStore<PanelState>(() => ({ view: null, keepClear: [], settings: null }));
}
