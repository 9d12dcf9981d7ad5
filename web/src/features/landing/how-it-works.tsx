import type { ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
import { keysOf } from '../../lib/keys-of.ts';
import { InstallPicture, SavePicture, ShopPicture, TryPicture } from './step-pictures.tsx';
import { useTexts } from './texts.ts';

const PICTURES = { install: <InstallPicture />, shop: <ShopPicture />, try: <TryPicture />, save: <SavePicture /> };

export function HowItWorks(): ReactNode {
  const t = useTexts();
  return (
    <Section id="how-it-works" title={t('how.title')} lead={t('how.lead')}>
      <ol className="grid gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-4">
        {keysOf(PICTURES).map((step, index) => (
          <li key={step}>
            <div className="bg-oat dark:bg-brand-soft overflow-hidden rounded-2xl">{PICTURES[step]}</div>
            <h3 className="font-display mt-5 text-xl">
              <span aria-hidden className="text-brand mr-2">
                {index + 1}.
              </span>
              {t(`how.${step}.title`)}
            </h3>
            <p className="text-muted mt-2">{t(`how.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
