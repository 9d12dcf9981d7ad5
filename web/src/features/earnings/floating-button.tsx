import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useElapsed } from '../../lib/use-elapsed.ts';
import { useTexts } from './texts.ts';

const COLLAPSE_AFTER_MS = 3000;

export function FloatingEarningsButton(): ReactNode {
  const t = useTexts();
  const collapsed = useElapsed(COLLAPSE_AFTER_MS);
  return (
    <Link
      to="/earnings"
      data-collapsed={collapsed}
      className="group text-bark shadow-card fixed top-21 right-3 z-20 flex h-11 items-center rounded-full bg-linear-to-br from-[#ffd873] to-[#e9a51f] px-3 font-semibold sm:right-5"
    >
      <Coins className="size-5" />
      <span className="max-w-40 overflow-hidden whitespace-nowrap transition-[max-width] duration-300 group-[[data-collapsed=true]:not(:hover,:focus-visible)]:max-w-0">
        <span className="pr-1 pl-2">{t('button')}</span>
      </span>
    </Link>
  );
}
