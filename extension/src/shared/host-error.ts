/** A refusal with the host's own code, or `unavailable` when the host could not be reached. */
export class HostError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Any error as plain data, which is all that can pass between the extension's parts. */
export function describeError(error: unknown): { code: string; message: string } {
  return {
    code: error instanceof HostError ? error.code : "internal",
    message: error instanceof Error ? error.message : String(error),
  };
}
