export type MailLink = 'signup' | 'recovery' | 'other' | 'broken';

/** What the anchor of an address says about the link in a mail from Supabase Auth that led to it, if one did. */
export function readMailLink(anchor: string): MailLink | null {
  const params = new URLSearchParams(anchor.slice(1));
  if (params.has('error_code') || params.has('error_description')) return 'broken';
  if (!params.has('access_token')) return null;
  const type = params.get('type');
  return type === 'signup' || type === 'recovery' ? type : 'other';
}
