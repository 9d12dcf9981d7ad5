import type { ComponentProps, ReactNode } from 'react';

/** The bird of the mark without its tile. It stands on y = 56 in a 64-unit box, and can be nested in a drawing. */
export function Sparrow({ onHoney, ...props }: ComponentProps<'svg'> & { onHoney?: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 64 64" aria-hidden {...props}>
      <g className={onHoney ? 'text-bark' : 'text-bark dark:text-[#b08a63]'}>
        <path d="M30 48v7m8-8v8" stroke="currentColor" strokeWidth="2" strokeLinecap="round" />
        <path d="m51 19.500 7.500 4.200-7.500 4.300z" fill="currentColor" />
      </g>
      <path
        d="M18 39 5 24.500l5.500-4.500L24 31z"
        className={onHoney ? 'fill-chestnut' : 'fill-chestnut dark:fill-[#84452a]'}
      />
      <path
        d="M40 11a12 12 0 0 1 12 12v8c0 11-8 19-19 19-8.500 0-15-5-17.500-12L30 21z"
        className={onHoney ? 'fill-cream' : 'dark:fill-oat fill-[#ebcfa0]'}
      />
      <path d="M36 17h11c3 1 5 3.500 5 6.500V27c-3 6-12 7-17 2z" className="fill-cream" />
      <path
        d="M39.500 10c6.500 0 11.500 4.200 12.400 10.200-6-4-14.700-3-14.700 5.300 0 2 .8 3.500.8 6 0 8-9 11.500-24.500 7C18 34 21.500 29 25 22c3-6.200 6-12 14.500-12z"
        className="fill-falu"
      />
      <path d="m24.500 34.500 4-5m1 6 3-4" className="stroke-cream" strokeWidth="1.800" strokeLinecap="round" />
      <circle cx="45" cy="24" r="2.400" className="fill-bark" />
      <circle cx="45.800" cy="23.200" r=".7" className="fill-white" />
    </svg>
  );
}
