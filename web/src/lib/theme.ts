import { create } from 'zustand';
import { writeStored } from './browser-storage.ts';

interface ThemeState {
  dark: boolean;
  toggle: () => void;
}

/** A script in index.html sets the first theme, before anything is painted. */
export const useTheme = create<ThemeState>((set) => ({
  dark: document.documentElement.classList.contains('dark'),
  toggle() {
    const dark = document.documentElement.classList.toggle('dark');
    writeStored('localStorage', 'theme', dark ? 'dark' : 'light');
    set({ dark });
  },
}));
