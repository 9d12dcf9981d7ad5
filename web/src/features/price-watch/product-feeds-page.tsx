import { fetchProductFeeds } from '@sparven/shared/client/admin/product-feeds';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { useUserId } from '../../lib/use-user-id.ts';
import { FeedImport } from './feeds/feed-import.tsx';
import { FeedTable } from './feeds/feed-table.tsx';
import { useFeedTexts } from './feeds/texts.ts';

export default function ProductFeedsPage(): ReactNode {
  const t = useFeedTexts();
  const query = useQuery({
    queryKey: ['product-feeds', useUserId()],
    queryFn: () => fetchProductFeeds(tables),
    staleTime: 0,
  });
  return (
    <Section title={t('title')} lead={t('lead')}>
      <div className="grid grid-cols-1 gap-6">
        <FeedImport onImported={query.refetch} />
        <WhenLoaded query={query} failed={t('loadFailed')} className="h-40">
          {(feeds) => <FeedTable feeds={feeds} onDeleted={query.refetch} />}
        </WhenLoaded>
      </div>
    </Section>
  );
}
