import { fetchReportedShops, resolveReports, type ReportedShop } from '@sparven/shared/client/admin/overview';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { Section } from '../../../components/section.tsx';
import { tables } from '../../../lib/backend.ts';
import { ActionDialog } from '../editing/action-dialog.tsx';
import { Listing } from '../listing/listing.tsx';
import { ShopCard } from '../listing/shop-card.tsx';
import { useListing } from '../listing/use-listing.ts';
import { Report } from './report.tsx';
import { useTexts } from './texts.ts';

export default function ReportsPage(): ReactNode {
  const t = useTexts();
  const listed = useListing(['reports'], (range) => fetchReportedShops(tables, range));
  const [resolving, setResolving] = useState<ReportedShop>();

  const card = (shop: ReportedShop): ReactNode => (
    <ShopCard
      key={shop.site}
      title={shop.site}
      summary={t('reports', { count: shop.count })}
      domain={shop.storeDomain}
      action={
        <Button variant="outline" size="sm" onClick={() => setResolving(shop)}>
          <Check />
          {t('resolve')}
        </Button>
      }
    >
      {shop.latest.map((report) => (
        <Report key={report.id} report={report} />
      ))}
    </ShopCard>
  );

  return (
    <Section title={t('title')} lead={t('lead')}>
      <Listing listed={listed} empty={t('empty')}>
        {(shops) => shops.map(card)}
      </Listing>
      {resolving && (
        <ActionDialog
          title={t('resolveTitle', { site: resolving.site })}
          description={t('resolveText')}
          confirmLabel={t('resolve')}
          call={() => resolveReports(tables, resolving)}
          done={t('resolved')}
          onClose={() => setResolving(undefined)}
        />
      )}
    </Section>
  );
}
