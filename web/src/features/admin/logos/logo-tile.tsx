import { logoUrl } from '@sparven/shared/client/logos';
import { ImageOff } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { settings } from '../../../lib/settings.ts';
import type { Logo } from './saving.ts';

export function LogoTile({ logo }: { logo: Logo }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = logo instanceof File ? URL.createObjectURL(logo) : logoUrl(settings.apiUrl, logo ?? '');
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [logo],
  );
  return (
    <span className="bg-oat text-bark/50 grid size-10 shrink-0 place-items-center overflow-hidden rounded-lg">
      {logo ? <img ref={show} alt="" className="size-10 object-contain" /> : <ImageOff className="size-4" />}
    </span>
  );
}

export function WithLogo({ logo, children }: { logo: Logo; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <LogoTile logo={logo} />
      <div className="min-w-0">{children}</div>
    </div>
  );
}
