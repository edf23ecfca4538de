// MP3 is the one compressed format that every browser's Web Audio decodes.
import { MPEGDecoder } from 'mpg123-decoder';
import { createMp3Encoder } from 'wasm-media-encoders';

export const FILE_RATE = 48_000;

/** The rate in `kilobits` is constant, so that a decoder knows the length without an index. */
export async function encode(channels, kilobits) {
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: FILE_RATE,
    outputSampleRate: FILE_RATE,
    channels: channels.length,
    bitrate: kilobits,
  });
  // The encoder reuses the memory that it returns.
  return Buffer.concat([Buffer.from(encoder.encode(channels)), encoder.finalize()]);
}

/** Always gives two channels. */
export async function decode(file) {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { channelData } = decoder.decode(file);
  decoder.free();
  return channelData;
}
