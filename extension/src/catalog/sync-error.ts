/** `too-new` means that the extension needs an update; `storage`, that the device could not save the copy. */
export type SyncFailure = 'offline' | 'server' | 'corrupt' | 'too-new' | 'storage';

export class SyncError extends Error {
  readonly failure: SyncFailure;

  constructor(failure: SyncFailure, cause?: unknown) {
    super(failure, { cause });
    this.failure = failure;
  }
}
