import { en } from './en.ts';
import { sv } from './sv.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    panel: typeof sv;
  }
}

export const panelTexts = { sv, en };
