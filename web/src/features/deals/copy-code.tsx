import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTexts } from './texts.ts';

export function CopyCode({ code }: { code: string }): ReactNode {
  const t = useTexts();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      toast.success(t('deal.copied', { code }));
    } catch {
      toast.error(t('deal.copyFailed', { code }));
    }
  }

  return (
    <button
      type="button"
      aria-label={t('deal.copy', { code })}
      onClick={copy}
      className="border-line-strong bg-sunken hover:border-brand inline-flex min-h-10 cursor-pointer items-center gap-2 rounded-md border border-dashed px-3 font-bold tracking-wider wrap-anywhere"
    >
      {code}
      <Copy className="text-muted size-4 shrink-0" />
    </button>
  );
}
