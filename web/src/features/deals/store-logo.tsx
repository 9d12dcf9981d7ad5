import { logoUrl } from '@sparven/shared/client/logos';
import { useState, type ReactNode } from 'react';
import { settings } from '../../lib/settings.ts';

/** Always stands beside the name, so it is hidden from screen readers. Without a picture it shows the first letter. */
export function StoreLogo({ name, logoPath }: { name: string; logoPath: string | null }): ReactNode {
  const [failedPath, setFailedPath] = useState<string>();
  return (
    <span
      aria-hidden
      className="bg-oat font-display text-bark grid size-12 shrink-0 place-items-center overflow-hidden rounded-lg text-xl"
    >
      {logoPath && logoPath !== failedPath ? (
        <img
          src={logoUrl(settings.apiUrl, logoPath)}
          alt=""
          className="size-12 object-contain"
          onError={() => setFailedPath(logoPath)}
        />
      ) : (
        [...name][0]?.toUpperCase()
      )}
    </span>
  );
}
