import { CalendarDays, Mail, Moon, Scale, Ticket, TrendingDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Figures } from '../../components/figures.tsx';
import { IconCard } from '../../components/icon-card.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { Section } from '../../components/section.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { keysOf } from '../../lib/keys-of.ts';
import { useTexts } from './texts.ts';

const TIPS = { codes: Ticket, total: Scale, history: TrendingDown, newsletter: Mail, season: CalendarDays, wait: Moon };

export default function GuidePage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <div className="page-width grid gap-5 pt-12 sm:grid-cols-2 md:pt-16 lg:grid-cols-3">
        {keysOf(TIPS).map((tip) => (
          <IconCard
            key={tip}
            icon={TIPS[tip]}
            heading="h2"
            title={t(`tips.${tip}.title`)}
            text={t(`tips.${tip}.text`)}
          />
        ))}
      </div>
      <Section title={t('figures')} action={<ButtonLink to="/installera">{common('install')}</ButtonLink>}>
        <Figures show={['users', 'codes', 'saving']} className="sm:grid-cols-3" />
      </Section>
    </>
  );
}
