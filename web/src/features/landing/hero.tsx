import { PRODUCT } from '@sparven/shared/domain/product-config';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { CheckList } from '../../components/check-list.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { formatNumber } from '../../lib/format.ts';
import { useMeasuredFigures } from '../../lib/use-figures.ts';
import { DemoTile } from './demo-tile.tsx';
import { Landscape } from './landscape.tsx';
import { useTexts } from './texts.ts';

function useStoresClaim(): string {
  const t = useTexts();
  const count = useMeasuredFigures().data?.stores;
  if (PRODUCT.figures === 'stated') {
    return t('hero.storesStated', { thousands: Math.floor(PRODUCT.statedFigures.stores / 1000) });
  }
  if (!count) return t('hero.storesUnknown');
  // Plural rules would load Intl: see format.ts.
  return count === 1 ? t('hero.oneStore') : t('hero.stores', { amount: formatNumber(count) });
}

export function Hero(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const claims = [t('hero.free'), t('hero.since'), useStoresClaim()];
  return (
    <section id="home" className="from-canvas relative overflow-hidden bg-linear-to-b to-[#fbe9c6] dark:to-[#1d2b2b]">
      <Landscape />
      <div className="page-width relative grid items-center gap-x-8 gap-y-10 pt-20 pb-44 lg:grid-cols-2 lg:pb-60">
        <div>
          <h1 className="font-display text-[2.125rem]/[1.12] min-[23rem]:text-4xl sm:text-5xl xl:text-[3.4rem]">
            {t('hero.title')} <span className="text-brand block">{t('hero.titleAccent')}</span>
          </h1>
          <p className="text-muted mt-5 max-w-lg text-lg">{t('hero.lead')}</p>
          <div className="mt-8 flex flex-col gap-3 sm:flex-row">
            <ButtonLink to="/installera" size="lg">
              <Download />
              {common('install')}
            </ButtonLink>
            <ButtonLink to="/#how-it-works" size="lg" variant="outline">
              {t('hero.how')}
            </ButtonLink>
          </div>
          <CheckList items={claims} className="mt-7 font-medium sm:flex sm:flex-wrap sm:gap-x-6" />
        </div>
        <DemoTile />
      </div>
    </section>
  );
}
