import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';

const VARIANTS = {
  primary: 'bg-brand text-on-brand hover:bg-brand-hover',
  outline: 'border-line-strong text-ink hover:bg-ink/5',
  quiet: 'text-ink hover:bg-ink/8',
  honey: 'bg-honey text-bark hover:brightness-105',
};

const SIZES = {
  sm: 'min-h-10 px-4 text-sm',
  md: 'min-h-11 px-5',
  lg: 'min-h-13 px-7 text-lg',
  icon: 'size-10 shrink-0',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'primary', size = 'md', className }: Look = {}): string {
  return clsx(
    'inline-flex cursor-pointer items-center justify-center gap-2 rounded-full border text-center leading-tight font-semibold transition disabled:cursor-not-allowed disabled:opacity-50 [&>svg]:size-[1.15em] [&>svg]:shrink-0',
    variant !== 'outline' && 'border-transparent',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export function Button({ variant, size, className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}
