import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { LoadedList } from '../../components/loaded-list.tsx';
import { signInPath } from '../../lib/sign-in-path.ts';
import { DealCard } from './deal-card.tsx';
import type { Merchant } from './merchants.ts';
import { useStoreDeals } from './queries.ts';
import { StoreLogo } from './store-logo.tsx';
import { useTexts } from './texts.ts';

function useUpsell(count: number): string {
  const t = useTexts();
  if (PRODUCT.figures === 'stated') return t('store.upsellStated', { amount: PRODUCT.statedFigures.premiumCodes });
  return count > 0 ? t('store.upsell', { count }) : t('store.upsellNone');
}

export default function StoreDialog({ merchant, onClose }: { merchant: Merchant; onClose: () => void }): ReactNode {
  const t = useTexts();
  const deals = useStoreDeals(merchant.id);
  const upsell = useUpsell(merchant.premiumCodes);
  return (
    <Dialog
      title={merchant.name}
      description={t('store.description')}
      picture={<StoreLogo name={merchant.name} logoPath={merchant.logoPath} />}
      onClose={onClose}
    >
      <LoadedList
        query={deals}
        texts={{ empty: t('empty'), failed: t('failed') }}
        skeletons={{ count: 1, className: 'h-60' }}
        className="grid gap-4"
      >
        {(deal) => <DealCard deal={deal} />}
      </LoadedList>
      {merchant.codes > 0 && <p className="text-muted mt-4 text-sm">{t('store.codes', { count: merchant.codes })}</p>}
      <div className="bg-warning-soft mt-5 flex flex-wrap items-center justify-between gap-3 rounded-xl p-4">
        <p className="grow basis-40 font-semibold">{upsell}</p>
        <ButtonLink to={signInPath('/cart')} variant="honey" size="sm">
          {t('store.upgrade')}
        </ButtonLink>
      </div>
    </Dialog>
  );
}
