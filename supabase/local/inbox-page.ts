import { isLoopbackHostname } from '@supabase/lite';
import type { Mail, Mailbox } from './mailbox.ts';

export const INBOX_PATH = '/mail';

const STYLE = `
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }
  article { border: 1px solid #8886; border-radius: 12px; padding: 0 1.25rem; margin-block: 1rem; overflow-wrap: anywhere; }
  pre { font: inherit; white-space: pre-wrap; }`;

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function article({ to, subject, sentAt, text = '', links }: Mail): string {
  return `<article>
    <h2>${escapeHtml(subject)}</h2>
    <p>To ${escapeHtml(to)}, <time>${sentAt}</time></p>
    <pre>${escapeHtml(text)}</pre>
    ${links.map((link) => `<p><a href="${escapeHtml(link)}">${escapeHtml(link)}</a></p>`).join('')}
  </article>`;
}

function page(mail: Mail[]): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <title>Local inbox</title><style>${STYLE}</style>
    <main><h1>Local inbox</h1>
    <p>The local backend sends no mail. What it would have sent since it started is here, newest first.</p>
    ${mail.map(article).join('') || '<p>No mail yet.</p>'}</main></html>`;
}

/** The page at /mail, and the same list as JSON at /mail.json or on request. `?to=` narrows either. */
export function serveInbox(request: Request, mailbox: Mailbox): Response {
  const url = new URL(request.url);
  // Mail holds sign-in links, so a page that points its own name at loopback must not read it.
  if (!isLoopbackHostname(url.hostname)) return new Response('Open the inbox at 127.0.0.1.', { status: 403 });
  const mail = mailbox.list(url.searchParams.get('to') ?? undefined);
  if (url.pathname.endsWith('.json') || request.headers.get('accept')?.startsWith('application/json')) {
    return Response.json(mail);
  }
  return new Response(page(mail), { headers: { 'content-type': 'text/html; charset=utf-8' } });
}
