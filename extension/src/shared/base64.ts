/** Bytes as the host takes them. The browser's own encoder keeps a large file off this thread. */
export function toBase64(bytes: Blob | Uint8Array<ArrayBuffer> | string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}
