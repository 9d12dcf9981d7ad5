import { en } from './en.ts';
import { sv } from './sv.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    popup: typeof sv;
  }
}

export const popupTexts = { sv, en };
