import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const STEPS = ['offer', 'try', 'save'] as const;

export function Steps(): ReactElement {
  const { t } = useTranslation('welcome');
  return (
    <section>
      <h2 className="sr-only">{t('steps.title')}</h2>
      <ol className="grid gap-4 md:grid-cols-3">
        {STEPS.map((step, index) => (
          <li key={step} className="border-line bg-surface shadow-card rounded-xl border p-6">
            <div className="mb-3 flex items-center gap-3">
              <span
                aria-hidden
                className="bg-honey text-bark grid size-9 shrink-0 place-items-center rounded-full font-bold"
              >
                {index + 1}
              </span>
              <h3 className="font-display text-xl">{t(`steps.${step}.title`)}</h3>
            </div>
            <p className="text-muted">{t(`steps.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
