import { PRODUCT } from '@sparven/shared/domain/product-config';
import { ChevronLeft, Mail } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import browser from 'webextension-polyfill';
import { send } from '../messages/bus.ts';
import type { Diagnosis } from '../run/view.ts';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { useCopy } from '../ui/use-copy.ts';
import type { Shop } from './current-shop.ts';
import { browserName, mailDraft, MAX_NOTE_LENGTH, reportText } from './report.ts';
import { Screen } from './screen.tsx';

export function ReportScreen({ shop: { site, tabId }, onBack }: { shop: Shop; onBack: () => void }): ReactElement {
  const { t } = useTranslation('popup');
  const { t: common } = useTranslation('common');
  const [diagnosis, setDiagnosis] = useState<Diagnosis | null>(null);
  const [note, setNote] = useState('');
  useEffect(() => void send('diagnose', { tabId }).then((facts) => setDiagnosis(facts ?? null)), [tabId]);

  const { version } = browser.runtime.getManifest();
  const text = reportText({ site, version, browser: browserName(navigator.userAgent), diagnosis, note }, t);
  const [copyOutcome, copy] = useCopy(text);

  const footer = (
    <div className="relative flex gap-2 *:flex-auto">
      <Button aria-live="polite" onClick={copy}>
        {common(copyOutcome ?? 'copy')}
      </Button>
      <a href={mailDraft(t('report.subject', { site }), text)} target="_blank" className={buttonClass('primary')}>
        <Mail className="size-4" />
        {t('report.mail')}
      </a>
    </div>
  );

  return (
    <Screen
      title={t('report.title')}
      lead={<IconButton icon={ChevronLeft} label={t('report.back')} onClick={onBack} />}
      footer={footer}
    >
      <label className="block space-y-1 text-xs font-semibold">
        <span className="block">{t('report.note')}</span>
        <textarea
          autoFocus
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={(event) => setNote(event.target.value)}
          className="field block resize-none font-normal"
        />
      </label>
      <section aria-labelledby="preview" className="space-y-1 text-xs">
        <h2 id="preview" className="font-semibold">
          {t('report.preview')}
        </h2>
        <pre className="border-line bg-sunken rounded-md border p-3 leading-normal wrap-anywhere whitespace-pre-wrap">
          {text}
        </pre>
      </section>
      <p className="text-muted text-xs">{t('report.hint', { address: PRODUCT.emails.team })}</p>
    </Screen>
  );
}
