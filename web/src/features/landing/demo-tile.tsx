import { clsx } from 'clsx';
import { Check, Play, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Sparrow } from '../../components/sparrow.tsx';
import { useTexts } from './texts.ts';

function Ticket({ code, works, className }: { code: string; works?: boolean; className: string }): ReactNode {
  return (
    <span
      className={clsx(
        'bg-surface shadow-card absolute flex items-center gap-2 rounded-md border border-dashed px-3 py-2 text-xs font-bold tracking-wider sm:text-base',
        works ? 'border-success text-success' : 'border-line-strong text-muted line-through',
        className,
      )}
    >
      {works ? <Check className="size-4" strokeWidth={3} /> : <X className="size-4" />}
      {code}
    </span>
  );
}

function DemoVideo(): ReactNode {
  const t = useTexts();
  const [failed, setFailed] = useState(false);
  if (failed) return <span className="p-4">{t('hero.videoFailed')}</span>;
  return (
    <video
      autoPlay
      muted
      loop
      playsInline
      aria-label={t('hero.video')}
      className="absolute inset-0 size-full object-cover"
    >
      <source src="/demo.webm" type="video/webm" />
      <source src="/demo.mp4" type="video/mp4" onError={() => setFailed(true)} />
    </video>
  );
}

/** The logo tile, which grows into the demo video. The video is not fetched before that. */
export function DemoTile(): ReactNode {
  const t = useTexts();
  const [playing, setPlaying] = useState(false);
  return (
    <div className="@container relative mx-auto grid aspect-square w-full max-w-xl place-items-center sm:aspect-4/3">
      <div aria-hidden className={clsx('absolute inset-0', playing && 'hidden')}>
        <Ticket code="SOMMAR30" className="top-[4%] left-[3%] -rotate-8" />
        <Ticket code="VÄLKOMMEN" className="top-[1%] right-[6%] rotate-5" />
        <Ticket code="HÖST15" works className="top-[82%] left-[2%] -rotate-4 sm:top-[64%] sm:left-0" />
      </div>
      <button
        type="button"
        aria-expanded={playing}
        aria-label={t(playing ? 'hero.stop' : 'hero.watch')}
        onClick={() => setPlaying(!playing)}
        className={clsx(
          'group bg-honey text-bark shadow-float relative grid cursor-pointer place-items-center overflow-hidden transition-all duration-300',
          playing ? 'h-[56.25cqw] w-[100cqw] rounded-xl' : 'size-[52cqw] rounded-[12cqw] hover:-rotate-2',
        )}
      >
        {playing ? <DemoVideo /> : <Sparrow onHoney className="group-hover:animate-hop mb-[7cqw] size-[42cqw]" />}
        <span
          className={clsx(
            'bg-bark text-cream absolute flex items-center gap-1.5 rounded-full px-3 py-1.5 text-xs font-semibold sm:text-sm',
            playing ? 'top-2 right-2' : 'bottom-[3cqw]',
          )}
        >
          {playing ? <X className="size-3.5" /> : <Play className="size-3.5 fill-current" />}
          <span className={clsx(playing && 'max-sm:hidden')}>{t(playing ? 'hero.stop' : 'hero.watch')}</span>
        </span>
      </button>
      <p
        className={clsx(
          'bg-success text-on-success shadow-float absolute top-[calc(50%+25.5cqw)] right-1 rotate-3 rounded-xl px-4 py-2 sm:px-5 sm:py-3',
          playing && 'hidden',
        )}
      >
        <span className="block text-xs">{t('hero.example')}</span>
        <span className="font-display sm:text-2xl">{t('hero.saved')}</span>
      </p>
    </div>
  );
}
