/** A file's text. It is read as UTF-8, unless a byte-order mark says UTF-16, which `Blob.text()` would overlook. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
