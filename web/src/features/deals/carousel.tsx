import { Pause, Play } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { LoadFailed, Skeletons } from '../../components/load-states.tsx';
import { LogoLoop } from './logo-loop.tsx';
import { mergeMerchants } from './merchants.ts';
import { useBrands, usePartners } from './queries.ts';
import { useTexts } from './texts.ts';
import { useStoreDialog } from './use-store-dialog.tsx';

const STORES_IN_CAROUSEL = 16;

export function Carousel(): ReactNode {
  const t = useTexts();
  const brands = useDeferredValue(useBrands({ limit: STORES_IN_CAROUSEL }));
  const partners = useDeferredValue(usePartners());
  const { dialog, open } = useStoreDialog();
  const [paused, setPaused] = useState(false);
  const merchants = mergeMerchants(brands.data?.brands ?? [], partners.data ?? []);

  function content(): ReactNode {
    if (brands.isPending || partners.isPending) return <Skeletons count={1} className="py-2" itemClassName="h-16.5" />;
    if (merchants.length > 0)
      return <LogoLoop merchants={merchants} paused={paused || Boolean(dialog)} onPick={open} />;
    if (brands.isError || partners.isError) {
      return <LoadFailed message={t('carousel.failed')} onRetry={() => [brands.refetch(), partners.refetch()]} />;
    }
    return <p className="text-muted py-7">{t('carousel.empty')}</p>;
  }

  return (
    <section aria-labelledby="carousel-title" className="page-width">
      <div className="flex h-12 items-center justify-between">
        <h2 id="carousel-title" className="text-muted font-semibold">
          {t('carousel.title')}
        </h2>
        {merchants.length > 0 && (
          <Button
            variant="quiet"
            size="icon"
            className="motion-reduce:hidden"
            aria-label={t(paused ? 'carousel.resume' : 'carousel.pause')}
            onClick={() => setPaused(!paused)}
          >
            {paused ? <Play /> : <Pause />}
          </Button>
        )}
      </div>
      {content()}
      {dialog}
    </section>
  );
}
