import { en } from './en.ts';
import { sv } from './sv.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    common: typeof sv;
  }
}

export const commonTexts = { sv, en };
