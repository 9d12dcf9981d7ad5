import { useSyncExternalStore } from 'react';
import type { Theme } from '../device/settings.ts';

const systemDark = (): MediaQueryList => window.matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void): () => void {
  const query = systemDark();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useDark(theme: Theme): boolean {
  const prefersDark = useSyncExternalStore(subscribe, () => systemDark().matches);
  return theme === 'system' ? prefersDark : theme === 'dark';
}
