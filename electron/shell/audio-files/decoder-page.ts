/** The preload of a hidden page. It decodes one file, a piece each time that the main process asks. */
import { contextBridge } from 'electron';
import { AudioSampleSink, Input, UrlSource, type AudioSample } from 'mediabunny';
import { atMostStereo, interleave } from '../../../shared/audio/channels.ts';
import { joined, slice, type Pcm } from '../../../shared/audio/pcm.ts';
import { CONTAINERS } from '../../../shared/formats/audio-files/containers.ts';
import { messageOf } from '../../../shared/formats/damage.ts';

/** A packet holds about 20 ms, and each piece is one message. */
const PACKETS_IN_PIECE = 200;

async function* decode(): AsyncGenerator<Pcm> {
  const source = new UrlSource(location.origin + location.hash.slice(1), { getRetryDelay: () => null });
  const track = await new Input({ formats: CONTAINERS, source }).getPrimaryAudioTrack();
  if (!track || !(await track.canDecode())) throw new Error('its sound is in a codec that is not supported');
  const packets: Pcm[] = [];
  for await (const sample of new AudioSampleSink(track).samples()) {
    packets.push(pcmOf(sample));
    sample.close();
    if (packets.length === PACKETS_IN_PIECE) yield joined(packets.splice(0));
  }
  if (packets.length > 0) yield joined(packets);
}

function pcmOf(sample: AudioSample): Pcm {
  const { numberOfChannels, numberOfFrames, sampleRate, timestamp } = sample;
  const planes = Array.from({ length: numberOfChannels }, () => new Float32Array(numberOfFrames));
  planes.forEach((plane, planeIndex) => sample.copyTo(plane, { planeIndex, format: 'f32-planar' }));
  // What comes before time 0 is the encoder's run-up.
  const start = Math.max(0, Math.round(-timestamp * sampleRate));
  return slice(atMostStereo(interleave(planes, sampleRate)), { start, end: numberOfFrames });
}

const pieces = decode();

contextBridge.exposeInMainWorld('nextPiece', () =>
  pieces.next().then(
    ({ value }) => ({ value: value ?? null }),
    (error) => ({ error: messageOf(error) }),
  ),
);
