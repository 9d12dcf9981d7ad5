import { fetchFeeds } from '@sparven/shared/client/admin/feeds';
import type { ReactNode } from 'react';
import { Section } from '../../../components/section.tsx';
import { tables } from '../../../lib/backend.ts';
import { Loaded } from '../listing/loaded.tsx';
import { useAdminQuery } from '../listing/use-admin-query.ts';
import { FeedCard } from './feed-card.tsx';
import { useTexts } from './texts.ts';

const POLL_WHILE_DUE_MS = 5000;

export default function FeedsPage(): ReactNode {
  const t = useTexts();
  const query = useAdminQuery(
    ['feeds'],
    () => fetchFeeds(tables),
    (feeds) => feeds.some(({ isDue }) => isDue) && POLL_WHILE_DUE_MS,
  );
  return (
    <Section title={t('title')} lead={t('lead')}>
      <Loaded query={query}>{(feeds) => feeds.map((feed) => <FeedCard key={feed.id} feed={feed} />)}</Loaded>
    </Section>
  );
}
