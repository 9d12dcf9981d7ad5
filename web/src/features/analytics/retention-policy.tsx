import type { ReactNode } from 'react';
import { Panel } from '../../components/panel.tsx';
import { useTexts } from './texts.ts';

const SUBJECTS = ['events', 'aggregates', 'consents', 'requests'] as const;

export function RetentionPolicy(): ReactNode {
  const t = useTexts();
  return (
    <Panel heading="h3" title={t('retention.title')} lead={t('retention.lead')}>
      <dl className="grid grid-cols-1 gap-2 sm:grid-cols-2 xl:grid-cols-4">
        {SUBJECTS.map((subject) => (
          <div key={subject} className="bg-sunken rounded-lg px-4 py-3">
            <dt className="text-muted text-sm">{t(`retention.${subject}.name`)}</dt>
            <dd className="font-semibold">{t(`retention.${subject}.period`)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
