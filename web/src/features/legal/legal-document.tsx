import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { MailLink } from '../../components/mail-link.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import type { Translate } from '../../lib/define-texts.ts';
import { useLanguage } from '../../lib/language.ts';
import { parseDocument } from './parse-document.ts';

interface LegalDocumentProps {
  t: Translate<Record<'title' | 'updated' | 'text', string>>;
  /** An ISO date. */
  updated: string;
  contact: string;
}

export function LegalDocument({ t, updated, contact }: LegalDocumentProps): ReactNode {
  const locale = useLanguage(({ language }) => (language === 'sv' ? 'sv-SE' : 'en-GB'));
  const date = new Date(updated).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const sections = parseDocument(t('text'));
  return (
    <>
      <PageHeading title={t('title')} lead={t('updated', { date })} />
      <div className="page-width flex items-start justify-between gap-16 py-12 md:py-16">
        <div className="max-w-2xl min-w-0">
          {sections.map(({ heading, blocks }, number) => (
            <section key={heading} id={`section-${number + 1}`} className="not-first:mt-10">
              <h2 className="font-display text-2xl">{heading}</h2>
              {blocks.map((block, index) =>
                Array.isArray(block) ? (
                  <ul key={index} className="marker:text-brand mt-3 grid list-disc gap-1.5 pl-5">
                    {block.map((item) => (
                      <li key={item}>{item}</li>
                    ))}
                  </ul>
                ) : (
                  <p key={index} className="mt-3">
                    {block}
                  </p>
                ),
              )}
            </section>
          ))}
          <p className="mt-4">
            <MailLink address={contact} />
          </p>
        </div>
        <nav aria-label={t('title')} className="border-line sticky top-24 hidden w-72 shrink-0 border-l pl-6 lg:grid">
          {sections.map(({ heading }, number) => (
            <Link key={heading} to={`#section-${number + 1}`} className="text-muted hover:text-brand py-1.5">
              {heading}
            </Link>
          ))}
        </nav>
      </div>
    </>
  );
}
