import type { ReactNode } from 'react';
import { useParallax } from './use-parallax.ts';

function Spruce({ x, y, size }: { x: number; y: number; size: number }): ReactNode {
  return (
    <path
      transform={`translate(${x} ${y}) scale(${size / 60})`}
      d="M0-60 11-40H6l11 18h-7L22-4H3v8h-6v-8h-19l12-18h-7l11-18h-5z"
    />
  );
}

function Shop({ x, y, wall }: { x: number; y: number; wall: string }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M42-74h8v20h-8z" className="fill-chestnut" />
      <path d="M0 6v-50l32-28 32 28V6z" className={wall} />
      <path d="m-5-41 37-33 37 33" strokeWidth="5" strokeLinecap="round" className="stroke-chestnut fill-none" />
      <path d="M9-24h25v17H9zM27-54h10v10H27z" className="fill-cream dark:fill-honey" />
      <path d="M42-24h13V6H42z" className="fill-chestnut" />
      <path d="M3-31h58" strokeWidth="9" className="stroke-cream" />
      <path d="M3-31h58" strokeWidth="9" strokeDasharray="8.280" className="stroke-spruce" />
    </g>
  );
}

function Layer({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <svg
      viewBox="0 0 1600 260"
      preserveAspectRatio="xMidYMax slice"
      className={`absolute inset-x-0 -bottom-px aspect-1600/260 max-h-72 min-h-44 w-full ${className}`}
    >
      {children}
    </svg>
  );
}

const FAR_TREES = [
  [70, 110, 44],
  [104, 108, 56],
  [140, 108, 40],
  [1010, 130, 40],
  [1380, 82, 48],
  [1416, 82, 62],
  [1452, 84, 44],
] as const;
const NEAR_TREES = [
  [250, 176, 84],
  [300, 180, 62],
  [610, 200, 66],
  [960, 190, 72],
  [1240, 166, 64],
  [1290, 164, 92],
  [1530, 178, 76],
] as const;

/** Hills and small shops behind the hero. The farther a layer is, the more it lags behind the scroll. */
export function Landscape(): ReactNode {
  const ref = useParallax<HTMLDivElement>();
  return (
    <div ref={ref} aria-hidden className="absolute inset-0 [--scrolled:0px]">
      <Layer className="fill-[#d9dfb9] motion-safe:translate-y-[calc(var(--scrolled)*0.16)] dark:fill-[#1f3a35]">
        <path d="M0 112c200-30 340 20 560 34s400-10 580-44 320-44 460-14v172H0z" />
        {FAR_TREES.map(([x, y, size]) => (
          <Spruce key={x} x={x} y={y} size={size} />
        ))}
      </Layer>
      <Layer className="motion-safe:translate-y-[calc(var(--scrolled)*0.07)]">
        <Shop x={370} y={184} wall="fill-falu" />
        <Shop x={690} y={198} wall="fill-falu" />
        <Shop x={776} y={197} wall="fill-[#e0a030]" />
        <Shop x={862} y={194} wall="fill-[#5b8ba0]" />
        <Shop x={1120} y={172} wall="fill-falu" />
        <g className="fill-[#2f6b54]">
          {NEAR_TREES.map(([x, y, size]) => (
            <Spruce key={x} x={x} y={y} size={size} />
          ))}
        </g>
        <path
          d="M0 180c220-30 420 16 680 16s400-30 600-34c120-2 220 6 320 18v80H0z"
          className="fill-[#9dbf9a] dark:fill-[#285446]"
        />
      </Layer>
      <Layer className="fill-canvas">
        <path d="M0 226c300-22 520 14 820 12s520-34 780-14v36H0z" />
      </Layer>
    </div>
  );
}
