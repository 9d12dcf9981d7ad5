import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Merchant } from './merchants.ts';
import { StoreLogo } from './store-logo.tsx';

/** Enough logos for half the track to be wider than the page. */
const MIN_LOGOS_IN_HALF = 8;

interface LogoLoopProps {
  merchants: readonly Merchant[];
  paused: boolean;
  onPick: (merchant: Merchant) => void;
}

/**
 * The track holds the list an even number of times and slides by half its width, which makes the loop seamless.
 * For the keyboard and with reduced motion it stands still and scrolls instead, with each logo once.
 */
export function LogoLoop({ merchants, paused, onPick }: LogoLoopProps): ReactNode {
  const rounds = 2 * Math.ceil(MIN_LOGOS_IN_HALF / merchants.length);
  return (
    <div className="group overflow-hidden has-focus-visible:overflow-x-auto motion-safe:not-has-focus-visible:mask-x-from-94% motion-reduce:overflow-x-auto">
      <div
        className={clsx(
          'animate-carousel flex w-max py-2 group-hover:[animation-play-state:paused] group-has-focus-visible:animate-none',
          paused && '[animation-play-state:paused]',
        )}
      >
        {Array.from({ length: rounds }, (_, round) => (
          <ul
            key={round}
            aria-hidden={round > 0 || undefined}
            className={clsx('flex', round > 0 && 'group-has-focus-visible:hidden motion-reduce:hidden')}
          >
            {merchants.map((merchant) => (
              <li key={merchant.name} className="px-2">
                <button
                  type="button"
                  aria-haspopup="dialog"
                  tabIndex={round > 0 ? -1 : undefined}
                  onClick={() => onPick(merchant)}
                  onFocus={({ currentTarget }) =>
                    currentTarget.matches(':focus-visible') &&
                    currentTarget.scrollIntoView({ block: 'nearest', inline: 'nearest' })
                  }
                  className="card hover:border-brand flex cursor-pointer items-center gap-3 p-2 pr-5 font-semibold"
                >
                  <StoreLogo name={merchant.name} logoPath={merchant.logoPath} />
                  {merchant.name}
                </button>
              </li>
            ))}
          </ul>
        ))}
      </div>
    </div>
  );
}
