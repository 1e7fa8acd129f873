/** A `data:` URL of a square picture, from its RGBA bytes. With none, it is "". */
export function pictureUrl(bytes: Uint8Array<ArrayBuffer>): string {
  const side = Math.sqrt(bytes.length / 4);
  if (side === 0) return "";
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(bytes), side), 0, 0);
  return canvas.toDataURL("image/png");
}
