// The forms of what page_api.cpp is asked, and answers.

export type Pair = [number, number];

export interface ShippedFile {
    url: string;
    bytes: number;
    /** Of an image. */
    size?: Pair;
}

export interface Bundle {
    name: string;
    saveKey: string;
    engineBytes: number;
    files: Record<string, ShippedFile>;
}

export interface Opened {
    isFirstPerson: boolean;
    vertexShader: string;
    fragmentShader: string;
}

export interface Hud {
    health: number | null;
    experience: number | null;
    status: string;
    items: string;
    quests: string;
    own: { text: string; share: number | null; color: string }[];
    speaker: string;
    line: string;
    choices: string[];
    chosen: number;
}

export interface Control {
    word: string;
    title: string;
    keys: string;
}

export interface Sound {
    file: string;
    volume: number;
}

export interface Music extends Sound {
    since: number;
    seconds: number;
}

/** Colours are ARGB. `transparent` is -1 if there is none. */
export interface ImageUse {
    file: string;
    transparent: number;
    tint: number;
}

export interface StyledText {
    text: string;
    font: string;
    size: number;
    color: number;
    across: number;
    down: number;
    bold: boolean;
    italic: boolean;
    wrap: boolean;
}

export interface Frame {
    /** Of the drawing's numbers. */
    length: number;
    texts: StyledText[];
    newImages: ImageUse[];
    screen: [number, number, number, number];
    hud: Hud;
    controls: Control[];
    effects: Sound[];
    music: Music | null;
    outcome: "playing" | "won" | "lost";
    steps: number;
    failure: string;
    frame: number;
    position: Pair;
}

export interface Verdict {
    passed: boolean;
    frames: number;
    stateHash: string;
    message: string;
}

/** Each request, and its answer. */
export interface Requests {
    open: [Bundle, Opened];
    start: [{ saved?: string; playtest?: string; frames?: number }, object];
    catchUp: [object, number];
    frame: [{ seconds: number; held: string[]; size: Pair; scale: number; hasWebGl: boolean }, Frame];
    report: [{ note: string }, string];
    runPlaytest: [{ text: string }, Verdict];
}

declare global {
    interface Window {
        roomwright: {
            /** Once the game is on the screen. */
            ready: Promise<void>;
            /** The last that was drawn. */
            frame?: Frame;
            runPlaytest(text: string): Promise<Verdict>;
            /** Holds the game at a frame of a playtest. Nothing is saved from then on. */
            showPlaytest(text: string, frames: number): Promise<void>;
        };
    }
}
