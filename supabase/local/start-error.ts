/** A reason for not starting that the user can act on. Commands print its message without a stack. */
export class StartError extends Error {
  override name = 'StartError';
}
