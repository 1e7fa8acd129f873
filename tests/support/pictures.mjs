// Readers that share no code with the product's writers.
import { GifReader } from "omggif";
import { PNG } from "pngjs";

export function readPng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, pixels: new Uint8ClampedArray(data) };
}

export function readGif(bytes) {
  const reader = new GifReader(bytes);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    const pixels = new Uint8ClampedArray(reader.width * reader.height * 4);
    reader.decodeAndBlitFrameRGBA(frame, pixels);
    return { width: reader.width, height: reader.height, pixels };
  });
}

/** The milliseconds for which each frame of a GIF shows. */
export function gifDelays(bytes) {
  const reader = new GifReader(bytes);
  return Array.from({ length: reader.numFrames() }, (_, frame) => 10 * reader.frameInfo(frame).delay);
}

/** What a picture of a simulation, or of a region of it, must be. */
export function enlarged(
  simulation,
  scale,
  region = { x: 0, y: 0, width: simulation.width, height: simulation.height },
) {
  const [width, height] = [region.width * scale, region.height * scale];
  const cells = new Uint32Array(simulation.pixels().buffer);
  const cellOf = (_, pixel) => {
    const x = (region.x + Math.floor((pixel % width) / scale)) % simulation.width;
    const y = (region.y + Math.floor(pixel / width / scale)) % simulation.height;
    return cells[y * simulation.width + x];
  };
  return { width, height, pixels: new Uint8ClampedArray(Uint32Array.from({ length: width * height }, cellOf).buffer) };
}
