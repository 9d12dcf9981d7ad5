/** 'Lista' with all of one store's codes. */
export function codeListPath(domain: string): string {
  return `/admin/coupons?${new URLSearchParams({ view: 'list', sources: 'all', q: domain })}`;
}
