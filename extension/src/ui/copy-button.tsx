import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCopy } from './use-copy.ts';

export function CopyButton({ code }: { code: string }): ReactElement {
  const { t } = useTranslation('common');
  const [outcome, copy] = useCopy(code);
  const Icon = outcome === 'copied' ? Check : Copy;
  return (
    <span className="relative shrink-0">
      <button
        type="button"
        onClick={copy}
        aria-label={t('copyCode', { code })}
        className={clsx(
          'flex h-8 cursor-pointer items-center gap-1.5 rounded-md px-2 text-xs font-semibold',
          outcome === 'copied' ? 'bg-success-soft text-success' : 'text-brand hover:bg-brand-soft',
        )}
      >
        <Icon className="size-3.5" />
        {t(outcome ?? 'copy')}
      </button>
      <span aria-live="polite" className="sr-only">
        {outcome && t(outcome)}
      </span>
    </span>
  );
}
