import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../lib/format.ts';
import { Button } from './button.tsx';
import { useCommonTexts } from './texts.ts';

interface PagerProps {
  /** From 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

export function Pager({ page, pages, onChange }: PagerProps): ReactNode {
  const t = useCommonTexts();
  if (pages <= 1) return null;
  return (
    <nav aria-label={t('pages.label')} className="mt-8 flex items-center justify-center gap-4">
      <Button
        variant="outline"
        size="icon"
        aria-label={t('pages.previous')}
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      >
        <ArrowLeft />
      </Button>
      <p aria-live="polite" className="tabular-nums">
        {t('pages.position', { page: formatNumber(page), pages: formatNumber(pages) })}
      </p>
      <Button
        variant="outline"
        size="icon"
        aria-label={t('pages.next')}
        disabled={page >= pages}
        onClick={() => onChange(page + 1)}
      >
        <ArrowRight />
      </Button>
    </nav>
  );
}
