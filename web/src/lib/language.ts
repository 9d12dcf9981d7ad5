import { create } from 'zustand';
import { readStored, writeStored } from './browser-storage.ts';

export const LANGUAGES = ['sv', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const STORAGE_KEY = 'language';
const SWITCH_DELAY_MS = 150;

interface LanguageState {
  /** Fixed for as long as the page lives: a switch reloads it. */
  language: Language;
  switching: boolean;
  switchTo: (language: Language) => void;
}

export const useLanguage = create<LanguageState>((set, get) => ({
  language: LANGUAGES.find((language) => language === readStored('localStorage', STORAGE_KEY)) ?? 'sv',
  switching: false,
  switchTo(language) {
    if (language === get().language || get().switching) return;
    set({ switching: true });
    setTimeout(() => {
      writeStored('localStorage', STORAGE_KEY, language);
      location.reload();
    }, SWITCH_DELAY_MS);
  },
}));
