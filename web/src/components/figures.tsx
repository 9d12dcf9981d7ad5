import type { MeasuredFigures } from '@sparven/shared/client/figures';
import { PRODUCT, type ProductConfig } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { formatNumber } from '../lib/format.ts';
import { useMeasuredFigures } from '../lib/use-figures.ts';
import { LoadFailed, Skeletons } from './load-states.tsx';
import { StatCards } from './stat-cards.tsx';
import { useCommonTexts } from './texts.ts';

type Figure = 'stores' | 'users' | 'codes' | 'saving';
type Values = Record<Figure, string | null>;

const atLeast = (count: number): string => (count >= 1e6 ? `${Math.floor(count / 1e6)}M+` : `${formatNumber(count)}+`);

function statedValues(): Values {
  const { stores, users, codesTested, averageSavingPercent } = PRODUCT.statedFigures;
  return {
    stores: atLeast(stores),
    users: atLeast(users),
    codes: atLeast(codesTested),
    saving: `${averageSavingPercent}%`,
  };
}

function measuredValues({ stores, users, codes, percentOff }: MeasuredFigures): Values {
  return {
    stores: formatNumber(stores),
    users: formatNumber(users),
    codes: formatNumber(codes),
    saving: percentOff && `${percentOff.average}%`,
  };
}

interface FiguresProps {
  show: readonly Figure[];
  source?: ProductConfig['figures'];
  className: string;
}

/** Figures as cards: measured by the database, or stated by the owner, as the configuration says. */
export function Figures({ show, source = PRODUCT.figures, className }: FiguresProps): ReactNode {
  const t = useCommonTexts();
  const measured = useMeasuredFigures(source);
  const values = source === 'stated' ? statedValues() : measured.data && measuredValues(measured.data);

  if (!values && measured.isError) return <LoadFailed message={t('figures.failed')} onRetry={measured.refetch} />;
  if (!values) return <Skeletons count={show.length} className={`grid gap-4 ${className}`} itemClassName="h-32" />;
  const stats = show.map((figure) => ({
    label: t(`figures.${source}.${figure}`),
    value: values[figure] ?? <span className="text-lg">{t('figures.none')}</span>,
  }));
  return <StatCards stats={stats} className={className} />;
}
