import type { ReactNode } from 'react';
import { Sparrow } from '../../components/sparrow.tsx';

function Window({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="0 0 240 160" aria-hidden className="mx-auto w-full max-w-72">
      <rect x="20" y="20" width="200" height="150" rx="12" className="fill-surface stroke-line" />
      <path d="M20 44h200" className="stroke-line" />
      <path d="M34 32h.1m9 0h.1m9 0h.1" strokeWidth="5" strokeLinecap="round" className="stroke-line-strong" />
      <rect x="68" y="27" width="104" height="10" rx="5" className="fill-line" />
      {children}
    </svg>
  );
}

function Lines({ d }: { d: string }): ReactNode {
  return <path d={d} strokeWidth="7" strokeLinecap="round" className="stroke-line" />;
}

function Tick({ x, y, r }: { x: number; y: number; r: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${r / 10})`}>
      <circle r="10" className="fill-success" />
      <path
        d="m-4.500 0 3 3.500 6-6.500"
        strokeWidth="2.400"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="stroke-on-success fill-none"
      />
    </g>
  );
}

export function InstallPicture(): ReactNode {
  return (
    <Window>
      <rect x="84" y="64" width="72" height="72" rx="17" className="fill-honey" />
      <Sparrow onHoney x="84" y="64" width="72" height="72" />
      <circle cx="156" cy="68" r="13" className="fill-brand" />
      <path d="M150 68h12m-6-6v12" strokeWidth="3" strokeLinecap="round" className="stroke-on-brand" />
    </Window>
  );
}

export function ShopPicture(): ReactNode {
  return (
    <Window>
      <path
        d="M58 86V76a14 14 0 0 1 28 0v10"
        strokeWidth="4"
        strokeLinecap="round"
        className="stroke-line-strong fill-none"
      />
      <path d="M45 82h54l5 54a5 5 0 0 1-5 5H45a5 5 0 0 1-5-5z" className="fill-[#2f6b54]" />
      <path d="m72 95 9 15h-5l8 13H60l8-13h-5z" className="fill-lichen" />
      <Lines d="M124 68h72M124 84h48" />
      <Sparrow x="140" y="90" width="80" height="80" />
    </Window>
  );
}

export function TryPicture(): ReactNode {
  return (
    <Window>
      <Lines d="M68 66h70M68 94h92" />
      <path
        d="m42 61 10 10m0-10L42 71M42 89l10 10m0-10L42 99"
        strokeWidth="3"
        strokeLinecap="round"
        className="stroke-line-strong"
      />
      <rect x="32" y="111" width="176" height="32" rx="9" className="fill-success-soft" />
      <Tick x={48} y={127} r={9} />
      <path d="M68 127h62m42 0h22" strokeWidth="7" strokeLinecap="round" className="stroke-success" />
    </Window>
  );
}

export function SavePicture(): ReactNode {
  return (
    <Window>
      <text x="40" y="84" className="fill-muted text-[17px] line-through">
        847 kr
      </text>
      <text x="40" y="122" className="fill-success font-display text-[34px]">
        720 kr
      </text>
      <Tick x={184} y={104} r={19} />
    </Window>
  );
}
