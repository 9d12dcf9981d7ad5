import { fetchWishlist } from '@sparven/shared/client/wishlist';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PageHeading } from '../../components/page-heading.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { AddForm } from './add-form.tsx';
import { AdvicePanel, AdviceTeaser } from './advice/advice-panel.tsx';
import { ItemList } from './item-list.tsx';
import { ServicePanel } from './service-panel.tsx';
import { useTexts } from './texts.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

export default function WatchPage(): ReactNode {
  const t = useTexts();
  const query = useQuery({ queryKey: useWishlistKey().key, queryFn: () => fetchWishlist(tables), staleTime: 0 });
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <div className="page-width py-10 md:py-14">
        <WhenLoaded query={query} failed={t('failed')} className="h-96">
          {(wishlist) => (
            <div className="grid grid-cols-1 items-start gap-x-6 gap-y-8 lg:grid-cols-3">
              <div className="grid grid-cols-1 gap-8 lg:col-span-2">
                <AddForm />
                <ItemList wishlist={wishlist} />
              </div>
              <div className="grid grid-cols-1 gap-4">
                <ServicePanel plan={wishlist.plan} />
                {wishlist.plan === 'platinum' ? <AdvicePanel /> : <AdviceTeaser />}
              </div>
            </div>
          )}
        </WhenLoaded>
      </div>
    </>
  );
}
