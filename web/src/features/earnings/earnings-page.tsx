import { PRODUCT } from '@sparven/shared/domain/product-config';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckList } from '../../components/check-list.tsx';
import { IconCard } from '../../components/icon-card.tsx';
import { MailLink } from '../../components/mail-link.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { Section } from '../../components/section.tsx';
import { EarningSteps } from './earning-steps.tsx';
import { useTexts } from './texts.ts';

export function EarningsPage({ balance }: { balance: ReactNode }): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <Section title={t('how')}>
        <EarningSteps className="md:grid-cols-3" />
      </Section>
      <div id="submit" className="page-width grid gap-5 pb-12 md:grid-cols-2 md:pb-20">
        <section className="card bg-sunken p-6">
          <h2 className="font-display text-xl">{t('requirements.title')}</h2>
          <CheckList items={t('requirements.list').split('\n')} className="mt-4" />
        </section>
        <IconCard icon={Send} heading="h2" title={t('submit.title')} text={t('submit.text')}>
          <MailLink address={PRODUCT.emails.codes} subject={t('mailSubject')} />
        </IconCard>
      </div>
      {balance}
    </>
  );
}
