import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import browser from 'webextension-polyfill';
import { SITE_URL } from '../catalog/index.ts';
import { setPaused, THEMES, updateSettings } from '../device/index.ts';
import { IconButton } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { LanguageChoice } from '../ui/language-choice.tsx';
import { useSettings } from '../ui/page.tsx';
import { ProductLinks } from '../ui/product-links.tsx';
import { useFormat } from '../ui/use-format.ts';
import { RefreshButton, useCatalogTrouble } from './catalog-notice.tsx';
import { ClearData } from './clear-data.tsx';
import { Screen } from './screen.tsx';
import { change, usePopup } from './store.ts';

function Card({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <section className="border-line bg-surface text-muted rounded-lg border px-3 py-2.5 text-xs">
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-2">
        <h2 className="text-ink text-sm font-semibold">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function SettingsSection(): ReactElement {
  const { t } = useTranslation('popup');
  const { ago } = useFormat();
  const { catalog, paused } = usePopup();
  const trouble = useCatalogTrouble();

  return (
    <Screen title={t('tabs.settings')}>
      <LanguageChoice />
      <Choice
        legend={t('settings.theme')}
        options={THEMES.map((value) => ({ value, label: t(`settings.themes.${value}`) }))}
        value={useSettings().theme}
        onChange={(theme) => void change(() => updateSettings({ theme }))}
      />
      <Card title={t('catalog.title')} action={<RefreshButton />}>
        <p role="status">
          {catalog.syncedAt !== undefined &&
            `${t('catalog.stores', { count: catalog.stores })}, ${t('codes', { count: catalog.codes })}. `}
          {trouble ?? t('catalog.updated', { when: ago(catalog.syncedAt ?? 0) })}
        </p>
      </Card>
      {paused.length > 0 && (
        <Card title={t('settings.paused')}>
          <ul>
            {paused.map((site) => (
              <li key={site} className="-mr-1.5 flex items-center justify-between text-sm wrap-anywhere">
                {site}
                <IconButton
                  icon={X}
                  label={t('settings.resume', { site })}
                  onClick={() => void change(() => setPaused(site, false))}
                />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card
        title={t('settings.data')}
        action={
          <a href="/welcome.html" target="_blank" className="text-brand font-semibold hover:underline">
            {t('settings.privacy')}
          </a>
        }
      >
        <p className="mb-2">{t('settings.dataText')}</p>
        <ClearData />
      </Card>
      <p className="text-muted flex flex-wrap justify-between gap-x-4 text-xs">
        {t('settings.version', { version: browser.runtime.getManifest().version })}
        <ProductLinks siteUrl={SITE_URL} />
      </p>
    </Screen>
  );
}
