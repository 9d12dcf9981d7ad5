import { en } from './en.ts';
import { sv } from './sv.ts';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    welcome: typeof sv;
  }
}

export const welcomeTexts = { sv, en };
