// What Emscripten makes of page_api.cpp.

export interface Engine {
    HEAPF64: Float64Array;
    _roomwrightAsk(name: number, request: number): number;
    _roomwrightDrawing(): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
}

export default function createEngine(options: { wasmBinary: ArrayBuffer }): Promise<Engine>;
