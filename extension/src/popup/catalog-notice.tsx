import { RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../ui/notice.tsx';
import { useFormat } from '../ui/use-format.ts';
import { refreshCatalog, usePopup } from './store.ts';

const STALE_AFTER = 2 * 86_400_000;

export function RefreshButton(): ReactElement {
  const { t } = useTranslation('popup');
  const isSyncing = usePopup((state) => state.isSyncing);
  return (
    <button type="button" aria-disabled={isSyncing} onClick={() => void refreshCatalog()} className="link shrink-0">
      <RefreshCw className={`size-3.5 ${isSyncing ? 'motion-safe:animate-spin' : ''}`} />
      {isSyncing ? t('catalog.refreshing') : t('catalog.refresh')}
    </button>
  );
}

/** Why codes may be missing, or null when the catalogue is fresh. */
export function useCatalogTrouble(): string | null {
  const { t } = useTranslation('popup');
  const { ago } = useFormat();
  const { syncedAt, error } = usePopup((state) => state.catalog);
  const [openedAt] = useState(Date.now);
  if (error === 'too-new') return t('catalog.tooNew');
  if (syncedAt === undefined) return t('catalog.never');
  if (error) return t('catalog.unreachable', { when: ago(syncedAt) });
  return openedAt - syncedAt > STALE_AFTER ? t('catalog.stale', { when: ago(syncedAt) }) : null;
}

export function CatalogNotice(): ReactElement | null {
  const trouble = useCatalogTrouble();
  if (trouble === null) return null;
  return (
    <Notice tone="info">
      <div className="flex flex-wrap items-center justify-between gap-x-2 text-xs">
        <p role="status">{trouble}</p>
        <RefreshButton />
      </div>
    </Notice>
  );
}
