import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Figures } from '../../components/figures.tsx';
import { Section } from '../../components/section.tsx';
import { useTexts } from './texts.ts';

export function About(): ReactNode {
  const t = useTexts();
  return (
    <Section id="about" title={t('about.title')} className="border-line bg-sunken border-y">
      <div className="grid items-start gap-x-16 gap-y-10 lg:grid-cols-2">
        <div className="text-lg">
          <p>{t('about.story', { people: PRODUCT.team.length })}</p>
          <p className="text-muted mt-4">{t('about.money')}</p>
          <ButtonLink to="/kontakt" variant="outline" className="mt-7 text-base">
            {t('about.contact')}
          </ButtonLink>
        </div>
        <Figures show={['stores', 'codes', 'saving', 'users']} className="grid-cols-2" />
      </div>
    </Section>
  );
}
