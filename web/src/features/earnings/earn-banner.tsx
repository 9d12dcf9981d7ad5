import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { lazyDialog } from '../../components/lazy-dialog.tsx';
import { Sparrow } from '../../components/sparrow.tsx';
import { useTexts } from './texts.ts';

const EarnDialog = lazyDialog(() => import('./earn-dialog.tsx'));

export function EarnBanner(): ReactNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  return (
    <section aria-labelledby="earn-banner" className="page-width pb-12 md:pb-20">
      <div className="bg-warning-soft flex flex-wrap items-center gap-x-6 gap-y-4 rounded-3xl p-6 sm:px-10">
        <Sparrow className="size-20" />
        <div className="grow basis-64">
          <h2 id="earn-banner" className="font-display text-2xl">
            {t('banner.title')}
          </h2>
          <p className="text-muted mt-1">{t('lead')}</p>
        </div>
        <Button variant="honey" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t('banner.open')}
        </Button>
      </div>
      {open && <EarnDialog onClose={() => setOpen(false)} />}
    </section>
  );
}
