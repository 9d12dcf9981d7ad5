import { PRODUCT, type TeamRole } from '@sparven/shared/domain/product-config';
import { Calculator, CodeXml, Compass, Megaphone, MessageCircle, Store, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconCard } from '../../components/icon-card.tsx';
import { MailLink } from '../../components/mail-link.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { Section } from '../../components/section.tsx';
import { useTexts } from './texts.ts';

const ROLE_ICONS: Record<TeamRole, LucideIcon> = {
  ceo: Compass,
  webmaster: CodeXml,
  sales: Megaphone,
  finance: Calculator,
};

export default function ContactPage(): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <div className="page-width grid gap-5 pt-12 md:grid-cols-2 md:pt-16">
        <IconCard icon={MessageCircle} heading="h2" title={t('shoppers.title')} text={t('shoppers.text')}>
          <MailLink address={PRODUCT.emails.team} />
        </IconCard>
        <IconCard icon={Store} heading="h2" title={t('merchants.title')} text={t('merchants.text')}>
          <MailLink address={PRODUCT.emails.business} />
        </IconCard>
      </div>
      <Section title={t('team')}>
        <div className="grid gap-5 sm:grid-cols-2 lg:grid-cols-4">
          {PRODUCT.team.map((role) => (
            <IconCard
              key={role}
              icon={ROLE_ICONS[role]}
              title={t(`roles.${role}.title`)}
              text={t(`roles.${role}.text`)}
            />
          ))}
        </div>
      </Section>
    </>
  );
}
