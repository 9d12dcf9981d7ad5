import type { ReactNode } from 'react';
import { Sparrow } from './sparrow.tsx';

const LEAVES = [
  [62, 131, -150],
  [62, 131, 160],
  [92, 132, -115],
  [100, 132, 125],
  [262, 112, -60],
  [286, 92, -125],
  [286, 92, -20],
  [304, 74, -70],
  [318, 116, 55],
];
const BERRIES = [
  [262, 146],
  [275, 150],
  [252, 156],
  [265, 160],
  [279, 163],
  [258, 171],
  [271, 174],
];

/** A sparrow on a rowan branch that grows in from the right, with a price tag hanging from it. */
export function Perch({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 380 210" aria-hidden className={className}>
      <circle cx="188" cy="84" r="70" className="fill-honey dark:fill-honey/15" />
      <g fill="none" strokeLinecap="round" className="stroke-chestnut dark:stroke-[#84452a]">
        <path d="M390 104c-70 16-150 24-230 28-35 1-68 1-98-1" strokeWidth="6" />
        <path d="M250 124c20-12 38-30 54-50M274 122l-7 28" strokeWidth="3" />
        <path d="M128 133v20" strokeWidth="1.500" />
      </g>
      {LEAVES.map(([x, y, turn], index) => (
        <path
          key={index}
          d="M0 0c8-11 26-12 40 0C26 12 8 11 0 0"
          transform={`translate(${x} ${y}) rotate(${turn})`}
          className={index % 2 ? 'fill-[#6fa383]' : 'fill-[#2f6b54]'}
        />
      ))}
      {BERRIES.map(([x, y], index) => (
        <circle key={index} cx={x} cy={y} r="6.500" className={index % 2 ? 'fill-falu' : 'fill-[#d9602f]'} />
      ))}
      <g transform="rotate(8 128 152)">
        <path d="m128 146 16 14v38a4 4 0 0 1-4 4h-24a4 4 0 0 1-4-4v-38z" className="fill-falu" />
        <g fill="none" strokeWidth="2.200" strokeLinecap="round" className="stroke-cream">
          <path d="m121 191 14-19" />
          <circle cx="122" cy="175" r="3" />
          <circle cx="134" cy="188" r="3" />
        </g>
      </g>
      <g transform="matrix(-1 0 0 1 380 0)">
        <Sparrow x="124" y="14" width="132" height="132" />
      </g>
    </svg>
  );
}
