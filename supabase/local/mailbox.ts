import type { EmailDriver, EmailMessage } from '@supabase/lite';

export interface Mail extends EmailMessage {
  sentAt: string;
  /** The addresses that the mail links to. */
  links: string[];
}

export interface Mailbox extends EmailDriver {
  /** Newest first. */
  list(to?: string): Mail[];
}

const MAX_KEPT = 500;

function linksIn({ text = '', html = '' }: EmailMessage): string[] {
  const written = text.match(/https?:\/\/[^\s<>"]+/g) ?? [];
  const linked = html.match(/(?<=href=")https?:\/\/[^"]+/g) ?? [];
  return [...new Set([...written, ...linked.map((link) => link.replaceAll('&amp;', '&'))])];
}

/** Keeps the latest mail in memory instead of sending it. */
export function createMailbox(): Mailbox {
  let kept: Mail[] = [];
  return {
    async send(message) {
      kept = [{ ...message, sentAt: new Date().toISOString(), links: linksIn(message) }, ...kept].slice(0, MAX_KEPT);
    },
    list: (to) => kept.filter((mail) => to === undefined || mail.to.toLowerCase() === to.toLowerCase()),
  };
}
