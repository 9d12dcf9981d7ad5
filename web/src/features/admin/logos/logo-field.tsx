import { LOGO_ENDINGS, MAX_LOGO_BYTES } from '@sparven/shared/client/admin/logos';
import { useId, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Button } from '../../../components/button.tsx';
import { FileButton } from '../../../components/file-button.tsx';
import { Labelled } from '../../../components/labelled.tsx';
import { useAdminTexts } from '../texts.ts';
import { LogoTile } from './logo-tile.tsx';
import type { Logo } from './saving.ts';

async function isPicture(file: File): Promise<boolean> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const decoded = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return decoded;
}

/** The value `logo` of the surrounding FormDialog. Nothing is uploaded before the form is saved. */
export function LogoField(): ReactNode {
  const t = useAdminTexts();
  const id = useId();
  const { value, onChange } = useController<{ logo: Logo }, 'logo'>({ name: 'logo' }).field;
  const [error, setError] = useState<string>();
  const hint = t('logo.hint', { kB: MAX_LOGO_BYTES / 1000 });

  async function choose(file: File): Promise<void> {
    if (!LOGO_ENDINGS[file.type] || file.size > MAX_LOGO_BYTES) return setError(hint);
    if (!(await isPicture(file))) return setError(t('logo.unreadable'));
    setError(undefined);
    onChange(file);
  }

  return (
    <Labelled id={id} label={t('logo.label')} hint={hint} error={error}>
      <div className="flex flex-wrap items-center gap-3">
        <LogoTile logo={value} />
        <FileButton id={id} variant="outline" accept={Object.keys(LOGO_ENDINGS).join()} onChoose={choose}>
          {t('logo.choose')}
        </FileButton>
        {value && (
          <Button variant="quiet" size="sm" onClick={() => onChange(null)}>
            {t('logo.remove')}
          </Button>
        )}
      </div>
    </Labelled>
  );
}
