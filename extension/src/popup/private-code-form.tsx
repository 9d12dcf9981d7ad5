import { Plus } from 'lucide-react';
import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { addPrivateCode, LIMITS, type AddOutcome } from '../device/index.ts';
import { Button } from '../ui/button.tsx';
import { change } from './store.ts';

const reveal = (form: HTMLElement | null): void => void form?.scrollIntoView({ block: 'nearest' });

function Fields({ site, onClose }: { site: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation('popup');
  const [refusal, setRefusal] = useState<Exclude<AddOutcome, 'added'>>();
  const messageId = useId();

  async function save(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const outcome = await change(() =>
      addPrivateCode(site, { code: String(fields.get('code')), description: String(fields.get('note')) }),
    );
    if (outcome === 'added') onClose();
    else setRefusal(outcome);
  }

  return (
    <form
      ref={reveal}
      aria-label={t('own.add')}
      onSubmit={save}
      className="border-line bg-surface scroll-mb-4 space-y-2.5 rounded-lg border p-3"
    >
      <label className="block space-y-1 text-xs font-semibold">
        <span className="block">{t('own.code')}</span>
        <input
          name="code"
          autoFocus
          autoComplete="off"
          spellCheck={false}
          aria-invalid={refusal !== undefined}
          aria-describedby={messageId}
          onChange={() => setRefusal(undefined)}
          className="field aria-invalid:border-danger font-mono"
        />
      </label>
      <label className="block space-y-1 text-xs font-semibold">
        <span className="block">{t('own.note')}</span>
        <input name="note" autoComplete="off" maxLength={LIMITS.textLength} className="field font-normal" />
      </label>
      <p
        id={messageId}
        aria-live="polite"
        className={`text-xs ${refusal ? 'text-danger font-semibold' : 'text-muted'}`}
      >
        {refusal ? t(`own.refused.${refusal}`) : t('own.hint')}
      </p>
      <div className="flex gap-2 *:flex-1">
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button type="submit" look="primary">
          {t('own.save')}
        </Button>
      </div>
    </form>
  );
}

export function PrivateCodeForm({ site }: { site: string }): ReactElement {
  const { t } = useTranslation('popup');
  const [form, setForm] = useState<'unopened' | 'open' | 'closed'>('unopened');
  if (form === 'open') return <Fields site={site} onClose={() => setForm('closed')} />;
  return (
    <Button autoFocus={form === 'closed'} onClick={() => setForm('open')}>
      <Plus className="size-4" />
      {t('own.add')}
    </Button>
  );
}
