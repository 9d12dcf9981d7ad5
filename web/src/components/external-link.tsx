import type { ComponentProps, ReactNode } from 'react';
import { useCommonTexts } from './texts.ts';

interface ExternalLinkProps extends ComponentProps<'a'> {
  href: string;
  sponsored?: boolean;
}

export function ExternalLink({ sponsored, children, ...props }: ExternalLinkProps): ReactNode {
  const t = useCommonTexts();
  return (
    <a target="_blank" rel={sponsored ? 'sponsored noopener noreferrer' : 'noopener noreferrer'} {...props}>
      {children} <span className="sr-only">{t('newTab')}</span>
    </a>
  );
}
