import type { i18n } from 'i18next';
import { createContext, use, useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { DEFAULT_SETTINGS, readSettings, watchSettings, type Settings } from '../device/settings.ts';
import { useDark } from './use-dark.ts';

const SettingsContext = createContext(DEFAULT_SETTINGS);

export function useSettings(): Settings {
  return use(SettingsContext);
}

/** The frame of the extension's own pages: it keeps them in the shopper's language and theme. */
export function Page({ translations, children }: { translations: i18n; children: ReactNode }): ReactElement | null {
  const [settings, setSettings] = useState<Settings>();
  const dark = useDark(settings?.theme ?? 'system');

  useEffect(() => {
    function apply(next: Settings): void {
      document.documentElement.lang = next.language;
      void translations.changeLanguage(next.language);
      setSettings(next);
    }
    void readSettings().then(apply, () => apply(DEFAULT_SETTINGS));
    return watchSettings(apply);
  }, [translations]);

  useLayoutEffect(() => void document.documentElement.classList.toggle('dark', dark), [dark]);

  if (!settings) return null;
  return (
    <I18nextProvider i18n={translations}>
      <SettingsContext value={settings}>{children}</SettingsContext>
    </I18nextProvider>
  );
}
