import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@sparven/shared/domain/code-import/limits';
import { FileUp, LoaderCircle } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { ProgressBar } from '../../../components/progress-bar.tsx';
import { formatNumber } from '../../../lib/format.ts';
import { FileButton } from '../editing/file-button.tsx';
import { LeaveGuard } from '../editing/leave-guard.tsx';
import { ProblemList } from '../listing/problem-list.tsx';
import { ImportPreview } from './import-preview.tsx';
import { useTexts } from './texts.ts';
import { useImport } from './use-import.ts';

export function ImportCard(): ReactNode {
  const t = useTexts();
  const { state, read, send, cancel } = useImport();

  function drop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && state.step !== 'reading') void read(file);
  }

  const chooser = (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      className="border-line-strong flex flex-col items-center gap-3 rounded-xl border border-dashed p-6 text-center"
    >
      {state.step === 'reading' ? (
        <LoaderCircle className="text-brand size-8 animate-spin" />
      ) : (
        <FileUp className="text-brand size-8" />
      )}
      <p role="status">{t(state.step === 'reading' ? 'import.reading' : 'import.drop')}</p>
      {state.step !== 'reading' && (
        <FileButton accept=".csv,.tsv,.txt,.xlsx" onChoose={read}>
          {t('import.choose')}
        </FileButton>
      )}
      <p className="text-muted text-sm">
        {t('import.limits', { mb: MAX_IMPORT_BYTES / 1e6, rows: formatNumber(MAX_IMPORT_ROWS) })}
      </p>
    </div>
  );

  function progress(sent: number, total: number): ReactNode {
    const label =
      sent < total
        ? t('import.sending', { sent: formatNumber(sent), total: formatNumber(total) })
        : t('import.publishing');
    return (
      <div className="flex flex-wrap items-center gap-4">
        <div className="grow basis-52 text-sm tabular-nums">
          {label}
          <ProgressBar label={t('import.title')} percent={(100 * sent) / total} className="mt-2" />
        </div>
        <Button variant="outline" disabled={sent === total} onClick={cancel}>
          {t('import.cancel')}
        </Button>
        <LeaveGuard />
      </div>
    );
  }

  return (
    <div className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
      <div>
        <h3 className="font-display text-xl">{t('import.title')}</h3>
        <p className="text-muted mt-1">{t('import.about')}</p>
      </div>
      {state.step === 'refused' && (
        <ProblemList
          title={t('import.refused', { file: state.fileName })}
          problems={state.problems}
          place={(row) => t('import.row', { row })}
        />
      )}
      {state.step === 'done' && (
        <p role="status" className="bg-success-soft text-success rounded-xl p-4 font-semibold">
          {t('import.done', {
            file: state.file.fileName,
            added: formatNumber(state.outcome.added),
            updated: formatNumber(state.outcome.updated),
            known: formatNumber(state.file.codes.length - state.outcome.added - state.outcome.updated),
            stores: formatNumber(state.outcome.newStores),
          })}
        </p>
      )}
      {state.step === 'preview' || state.step === 'sending' ? <ImportPreview file={state.file} /> : chooser}
      {state.step === 'sending' && progress(state.sent, state.file.codes.length)}
      {state.step === 'preview' && (
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="outline" onClick={cancel}>
            {t('import.cancel')}
          </Button>
          <Button disabled={state.file.codes.length === 0} onClick={() => send(state.file)}>
            {t('import.send')}
          </Button>
        </div>
      )}
    </div>
  );
}
