import { FileUp, LoaderCircle } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { useControlTexts } from './control-texts.ts';
import { FileButton } from './file-button.tsx';

interface FileDropProps {
  accept: string;
  prompt: string;
  limits: string;
  isReading: boolean;
  onChoose: (file: File) => unknown;
}

export function FileDrop({ accept, prompt, limits, isReading, onChoose }: FileDropProps): ReactNode {
  const t = useControlTexts();

  function drop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && !isReading) onChoose(file);
  }

  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
      className="border-line-strong flex flex-col items-center gap-3 rounded-xl border border-dashed p-6 text-center"
    >
      {isReading ? (
        <LoaderCircle className="text-brand size-8 animate-spin" />
      ) : (
        <FileUp className="text-brand size-8" />
      )}
      <p role="status">{isReading ? t('readingFile') : prompt}</p>
      {!isReading && (
        <FileButton accept={accept} onChoose={onChoose}>
          {t('chooseFile')}
        </FileButton>
      )}
      <p className="text-muted text-sm">{limits}</p>
    </div>
  );
}
