// Plays sounds, if there is anything to play them on.

export class Speaker {
  private context: AudioContext | undefined;
  private music: AudioBufferSourceNode | undefined;

  constructor() {
    // A browser holds back sound until the user has done something.
    for (const kind of ["pointerup", "keydown"]) addEventListener(kind, () => void this.context?.resume());
  }

  play(bytes: Uint8Array<ArrayBuffer>, rate: number): AudioBufferSourceNode | undefined {
    const samples = new Int16Array(bytes.buffer);
    if (samples.length === 0 || !("AudioContext" in window)) return undefined;
    this.context ??= new AudioContext();
    const buffer = this.context.createBuffer(1, samples.length, rate);
    const channel = buffer.getChannelData(0);
    samples.forEach((sample, i) => (channel[i] = sample / 0x8000));
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start();
    return source;
  }

  /** In place of any other music. No samples is silence. */
  loop(bytes: Uint8Array<ArrayBuffer>, rate: number): void {
    this.music?.stop();
    this.music = this.play(bytes, rate);
    if (this.music) this.music.loop = true;
  }
}
