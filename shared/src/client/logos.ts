export const LOGO_BUCKET = 'logos';

export function logoUrl(apiUrl: string, path: string): string {
  return `${apiUrl}/storage/v1/object/public/${LOGO_BUCKET}/${path}`;
}
