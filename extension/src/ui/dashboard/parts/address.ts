/** An address as people type it, with the scheme that they leave out. The host judges the rest. */
export function addressOf(typed: string): string {
  return /^[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i.test(typed) ? typed : `https://${typed}`;
}
