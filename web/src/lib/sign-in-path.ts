/** The sign-in page, set to go on to `wanted` afterwards. Slashes are legal in a query, and easier to read unescaped. */
export function signInPath(wanted: string): string {
  return `/auth?redirect=${encodeURIComponent(wanted).replaceAll('%2F', '/')}`;
}
