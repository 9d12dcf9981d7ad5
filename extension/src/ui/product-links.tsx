import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function ProductLinks({ siteUrl }: { siteUrl: string }): ReactElement {
  const { t } = useTranslation('common');
  const links = [
    { label: t('website'), href: siteUrl },
    { label: t('source'), href: PRODUCT.repositoryUrl },
  ];
  return (
    <span className="inline-flex flex-wrap gap-x-4">
      {links.map(({ label, href }) => (
        <a
          key={label}
          href={href}
          target="_blank"
          rel="noreferrer"
          className="text-muted hover:text-brand underline underline-offset-2"
        >
          {label}
        </a>
      ))}
    </span>
  );
}
