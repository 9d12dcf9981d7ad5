import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { setPaused } from '../device/index.ts';
import type { Shop } from './current-shop.ts';
import { change } from './store.ts';

export function PauseSwitch({ shop: { site, paused } }: { shop: Shop }): ReactElement {
  const { t } = useTranslation('popup');
  return (
    <button
      type="button"
      role="switch"
      aria-checked={paused}
      onClick={() => void change(() => setPaused(site, !paused))}
      className="group flex min-h-6 cursor-pointer items-center gap-2 rounded-sm font-medium"
    >
      <span className="bg-line-strong group-aria-checked:bg-brand flex h-4.5 w-8 shrink-0 items-center rounded-full border border-transparent px-px group-aria-checked:justify-end">
        <span className="bg-surface size-3.5 rounded-full border border-transparent" />
      </span>
      {t('shop.pause')}
    </button>
  );
}
