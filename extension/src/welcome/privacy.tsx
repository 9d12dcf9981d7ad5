import { Download, Eye, HardDrive, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../device/limits.ts';

const TOPICS = [
  { topic: 'read', Icon: Eye },
  { topic: 'kept', Icon: HardDrive },
  { topic: 'sent', Icon: Download },
] as const;
const NEVER = ['order', 'fields', 'links'] as const;
const ADVERTISED_DAYS = LIMITS.advertisedLifetime / 86_400_000;

export function Privacy(): ReactElement {
  const { t } = useTranslation('welcome');
  const texts = {
    read: t('privacy.read.text'),
    kept: t('privacy.kept.text', { days: ADVERTISED_DAYS }),
    sent: t('privacy.sent.text'),
  };
  return (
    <section className="bg-spruce text-cream rounded-2xl p-6 sm:p-10">
      <h2 className="font-display text-2xl sm:text-3xl">{t('privacy.title')}</h2>
      <div className="mt-7 grid gap-8 md:grid-cols-3">
        {TOPICS.map(({ topic, Icon }) => (
          <div key={topic}>
            <h3 className="mb-2 flex items-center gap-2 text-lg font-semibold">
              <Icon className="text-honey size-5" />
              {t(`privacy.${topic}.title`)}
            </h3>
            <p className="text-lichen">{texts[topic]}</p>
          </div>
        ))}
      </div>
      <h3 className="border-lichen/25 mt-8 border-t pt-7 text-lg font-semibold">{t('never.title')}</h3>
      <ul className="text-lichen mt-2 grid gap-x-8 gap-y-2 md:grid-cols-3">
        {NEVER.map((promise) => (
          <li key={promise} className="flex gap-2">
            <X className="text-honey mt-0.5 size-5 shrink-0" />
            {t(`never.${promise}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
