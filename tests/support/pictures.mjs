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

/** What a picture of a simulation must be. */
export function enlarged(simulation, scale) {
  const [width, height, cells] = [
    simulation.width * scale,
    simulation.height * scale,
    new Uint32Array(simulation.pixels().buffer),
  ];
  const cellOf = (_, pixel) =>
    cells[Math.floor(pixel / width / scale) * simulation.width + Math.floor((pixel % width) / scale)];
  return { width, height, pixels: new Uint8ClampedArray(Uint32Array.from({ length: width * height }, cellOf).buffer) };
}
