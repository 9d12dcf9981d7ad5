import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { TFunction } from 'i18next';
import type { Diagnosis } from '../run/view.ts';

/** All that a report holds: never the page's address, a code or an amount. */
export interface Report {
  site: string;
  version: string;
  browser: string;
  diagnosis: Diagnosis | null;
  note: string;
}

/** Keeps the mail link within what mail programs accept. */
export const MAX_NOTE_LENGTH = 500;

const FACTS = ['field', 'opener', 'button', 'total'] as const;

/** Most user agents also name Chrome and Safari, so those come last. */
const BROWSERS = {
  Edge: /Edg\w*\/(\d+)/,
  Firefox: /Firefox\/(\d+)/,
  Chrome: /Chrome\/(\d+)/,
  Safari: /Version\/(\d+).*Safari/,
};

/** The name and major version only: a whole user agent helps to identify a person. */
export function browserName(userAgent: string): string {
  for (const [name, pattern] of Object.entries(BROWSERS)) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return `${name} ${version}`;
  }
  return '?';
}

export function reportText({ site, version, browser, diagnosis, note }: Report, t: TFunction<'popup'>): string {
  const answer = (fact: boolean): string => (fact ? t('report.yes') : t('report.no'));
  return [
    `${t('report.site')}: ${site}`,
    `${PRODUCT.name}: ${version}`,
    `${t('report.browser')}: ${browser}`,
    ...(diagnosis
      ? FACTS.map((fact) => `${t(`report.facts.${fact}`)}: ${answer(diagnosis[fact])}`)
      : [t('report.unread')]),
    diagnosis?.platform && `${t('report.platform')}: ${diagnosis.platform}`,
    diagnosis?.ending && `${t('report.ending')}: ${diagnosis.ending}`,
    note.trim() && `${t('report.comment')}: ${note.trim()}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function mailDraft(subject: string, body: string): string {
  const encode = (text: string): string => encodeURIComponent(text.toWellFormed().replaceAll('\n', '\r\n'));
  return `mailto:${PRODUCT.emails.team}?subject=${encode(subject)}&body=${encode(body)}`;
}
