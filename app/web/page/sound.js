// Plays what the runtime asks for. Browsers keep it silent until the player has pressed something.

/** @import { Frame, Sound } from "./types" */

export class Speaker {
    #context = new AudioContext();
    #master = new GainNode(this.#context);
    /** @type {Map<string, AudioBuffer>} */
    #buffers = new Map();
    /** @type {{key: string, source: AudioBufferSourceNode} | undefined} */
    #music;
    #isPaused = false;

    /** @param {Map<string, Blob>} files */
    constructor(files) {
        this.#master.connect(this.#context.destination);
        for (const [name, blob] of files) {
            blob.arrayBuffer().then(bytes => this.#context.decodeAudioData(bytes)).then(
                buffer => this.#buffers.set(name, buffer),
                () => console.warn(`This browser cannot play ${name}`));
        }
        for (const gesture of ["keydown", "pointerup"])
            addEventListener(gesture, () => this.#isPaused || this.#context.resume());
    }

    /** @param {number} share */
    setVolume(share) {
        this.#master.gain.value = share * share;
    }

    /** @param {boolean} isPaused */
    setPaused(isPaused) {
        if (isPaused !== this.#isPaused)
            void (isPaused ? this.#context.suspend() : this.#context.resume());
        this.#isPaused = isPaused;
    }

    /** @param {Frame} frame */
    follow({ effects, music }) {
        if (this.#context.state !== "running")
            return;
        effects.forEach(sound => this.#sourceOf(sound)?.start());
        const key = music ? `${music.file} ${music.since}` : "";
        if (key === (this.#music?.key ?? ""))
            return;
        this.#music?.source.stop();
        const source = music ? this.#sourceOf(music) : undefined;
        this.#music = source && { key, source };
        if (music && source?.buffer) {
            source.loop = true;
            source.start(0, music.seconds % source.buffer.duration);
        }
    }

    /** @param {Sound} sound */
    #sourceOf({ file, volume }) {
        const buffer = this.#buffers.get(file);
        const source = buffer && new AudioBufferSourceNode(this.#context, { buffer });
        source?.connect(new GainNode(this.#context, { gain: volume })).connect(this.#master);
        return source;
    }
}
