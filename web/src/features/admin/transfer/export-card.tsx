import { fetchAllCodes } from '@sparven/shared/client/admin/transfer';
import { exportCodes, type ExportFormat } from '@sparven/shared/domain/code-import/export';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { tables } from '../../../lib/backend.ts';
import { download } from '../../../lib/download.ts';
import { formatDate, formatNumber } from '../../../lib/format.ts';
import { keysOf } from '../../../lib/keys-of.ts';
import { useAction } from '../editing/use-action.ts';
import { useTexts } from './texts.ts';

const TYPES = { xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', csv: 'text/csv' };

export function ExportCard(): ReactNode {
  const t = useTexts();
  const { busy, run } = useAction();
  const [fetched, setFetched] = useState(0);

  async function save(format: ExportFormat): Promise<void> {
    setFetched(0);
    const codes = await fetchAllCodes(tables, { onProgress: setFetched });
    const day = formatDate(new Date().toISOString());
    download(`${t('export.fileName')}-${day}.${format}`, exportCodes(codes, format), TYPES[format]);
  }

  return (
    <div className="card mt-4 p-4 sm:p-6">
      <h3 className="font-display text-xl">{t('export.title')}</h3>
      <p className="text-muted mt-1">{t('export.about')}</p>
      <div className="mt-4 flex flex-wrap items-center gap-3">
        {keysOf(TYPES).map((format) => (
          <Button
            key={format}
            variant="outline"
            size="sm"
            disabled={busy}
            onClick={() => run(() => save(format), t('export.done'))}
          >
            <Download />
            {t(`export.${format}`)}
          </Button>
        ))}
        <p role="status" className="text-muted text-sm tabular-nums">
          {busy && t('export.fetched', { amount: formatNumber(fetched) })}
        </p>
      </div>
    </div>
  );
}
