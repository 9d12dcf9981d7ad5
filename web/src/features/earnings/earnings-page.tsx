import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { CheckList } from '../../components/check-list.tsx';
import { MailLink } from '../../components/mail-link.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { Section } from '../../components/section.tsx';
import { useSession } from '../../lib/backend.ts';
import { EarningSteps } from './earning-steps.tsx';
import { OwnSubmissions } from './own-submissions.tsx';
import { SubmissionForm } from './submission-form.tsx';
import { useSubmissionTexts } from './submission-texts.ts';
import { useTexts } from './texts.ts';

export function EarningsPage({ balance }: { balance: ReactNode }): ReactNode {
  const t = useTexts();
  const submission = useSubmissionTexts();
  const userId = useSession(({ session }) => session?.user.id);
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <Section title={t('how')}>
        <EarningSteps className="md:grid-cols-3" />
      </Section>
      <div id="submit" className="page-width grid grid-cols-1 gap-5 pb-12 md:pb-20 lg:grid-cols-[2fr_3fr]">
        <section className="card bg-sunken flex flex-col p-5 sm:p-8">
          <h2 className="font-display text-2xl">{t('requirements.title')}</h2>
          <CheckList items={t('requirements.list').split('\n')} className="mt-5" />
          <p className="text-muted mt-auto pt-6 text-sm">
            {submission('byMail')} <MailLink address={PRODUCT.emails.codes} subject={t('mailSubject')} />
          </p>
        </section>
        <section className="card p-5 sm:p-8">
          <h2 className="font-display text-2xl">{submission('title')}</h2>
          <SubmissionForm />
        </section>
      </div>
      {userId && (
        <Section title={submission('own.title')} className="pt-0!">
          <OwnSubmissions key={userId} userId={userId} />
        </Section>
      )}
      {balance}
    </>
  );
}
