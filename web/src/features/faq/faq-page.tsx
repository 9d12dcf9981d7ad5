import type { ReactNode } from 'react';
import { PageHeading } from '../../components/page-heading.tsx';
import { Questions } from './questions.tsx';
import { useTexts } from './texts.ts';

export default function FaqPage(): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')} />
      <div className="page-width py-12 md:py-16">
        <Questions heading="h2" />
      </div>
    </>
  );
}
