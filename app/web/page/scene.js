// Carries out the runtime's drawing in 3D, with WebGL. It does what core/render/gl_renderer.cpp does, with the same shaders.

/** @import { Opened } from "./types" */
/** @typedef {(count: number) => Float64Array} Take Gives the next numbers of the drawing. */

/** Each with its size. */
const attributes = /** @type {const} */ ([["position", 3], ["normal", 3], ["color", 3], ["uv", 2]]);
const vertexSize = 11;

/**
 * @param {WebGL2RenderingContext} gl
 * @param {Opened} shaders
 * @param {string} defines
 */
function programOf(gl, { vertexShader, fragmentShader }, defines) {
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]])) {
        const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
        gl.shaderSource(shader, defines + source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }
    attributes.forEach(([name], index) => gl.bindAttribLocation(program, index, name));
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
        throw new Error(`this browser cannot build the shaders: ${gl.getProgramInfoLog(program)}`);
    const names = ["camera", "lightPlace", "fogColor", "fogRange", "lights", "model", "ambient", "tint"];
    return { program, places: Object.fromEntries(names.map(name => [name, gl.getUniformLocation(program, name)])) };
}

export class Scene {
    #gl;
    /** The second is for cut-outs. */
    #programs;
    #lights;
    /** @type {Map<number, {array: WebGLVertexArrayObject, buffers: WebGLBuffer[], count: number}>} */
    #geometries = new Map();
    /** @type {Map<number, WebGLTexture>} */
    #textures = new Map();

    /**
     * Undefined where there is no WebGL.
     * @param {Opened} shaders
     */
    static open(shaders) {
        const gl = document.createElement("canvas").getContext("webgl2", { alpha: false, antialias: false });
        return gl ? new Scene(gl, shaders) : undefined;
    }

    /**
     * @param {WebGL2RenderingContext} gl
     * @param {Opened} shaders
     */
    constructor(gl, shaders) {
        this.#gl = gl;
        this.#programs = [programOf(gl, shaders, ""), programOf(gl, shaders, "#define CUT_OUT\n")];
        this.#lights = gl.createTexture();
        gl.enable(gl.DEPTH_TEST);
    }

    /** A browser may take the context away. The game then goes on as a map, until the page is loaded again. */
    get isWorking() {
        return !this.#gl.isContextLost();
    }

    /** @param {Take} take */
    addGeometry(take) {
        const gl = this.#gl;
        const [handle, vertices, count] = take(3);
        const own = { array: gl.createVertexArray(), buffers: [gl.createBuffer(), gl.createBuffer()], count };
        gl.bindVertexArray(own.array);
        gl.bindBuffer(gl.ARRAY_BUFFER, own.buffers[0]);
        gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(take(vertices * vertexSize)), gl.STATIC_DRAW);
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, own.buffers[1]);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(take(count)), gl.STATIC_DRAW);
        let offset = 0;
        for (const [index, [, size]] of attributes.entries()) {
            gl.enableVertexAttribArray(index);
            gl.vertexAttribPointer(index, size, gl.FLOAT, false, 4 * vertexSize, 4 * offset);
            offset += size;
        }
        this.#geometries.set(handle, own);
    }

    /**
     * @param {number} handle
     * @param {HTMLCanvasElement} picture
     * @param {boolean} smooth
     */
    addTexture(handle, picture, smooth) {
        const gl = this.#gl;
        const texture = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
        gl.generateMipmap(gl.TEXTURE_2D);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, smooth ? gl.LINEAR_MIPMAP_NEAREST : gl.NEAREST_MIPMAP_NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, smooth ? gl.LINEAR : gl.NEAREST);
        this.#textures.set(handle, texture);
    }

    /** @param {number} handle Of a geometry or a texture. */
    drop(handle) {
        const gl = this.#gl;
        const geometry = this.#geometries.get(handle);
        geometry?.buffers.forEach(buffer => gl.deleteBuffer(buffer));
        gl.deleteVertexArray(geometry?.array ?? null);
        gl.deleteTexture(this.#textures.get(handle) ?? null);
        this.#geometries.delete(handle);
        this.#textures.delete(handle);
    }

    /** @param {Take} take */
    #takeLights(take) {
        const gl = this.#gl;
        const [width, height] = take(2);
        const bytes = new Uint8Array(new Uint32Array(take(width * height)).buffer);
        gl.activeTexture(gl.TEXTURE1);
        gl.bindTexture(gl.TEXTURE_2D, this.#lights);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
        gl.activeTexture(gl.TEXTURE0);
    }

    /**
     * Returns the canvas that it has drawn on.
     * @param {Take} take
     */
    draw(take) {
        const gl = this.#gl;
        const [width, height, background] = take(3);
        if (gl.canvas.width !== width || gl.canvas.height !== height)
            Object.assign(gl.canvas, { width, height });
        gl.viewport(0, 0, width, height);
        gl.clearColor((background >> 16 & 255) / 255, (background >> 8 & 255) / 255, (background & 255) / 255, 1);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        this.#takeLights(take);

        const [camera, lightPlace, fogColor, fogRange] = [16, 4, 3, 2].map(count => new Float32Array(take(count)));
        for (const { program, places } of this.#programs) {
            gl.useProgram(program);
            gl.uniformMatrix4fv(places.camera, false, camera);
            gl.uniform4fv(places.lightPlace, lightPlace);
            gl.uniform3fv(places.fogColor, fogColor);
            gl.uniform2fv(places.fogRange, fogRange);
            gl.uniform1i(places.lights, 1);
        }
        for (let [left] = take(1); left > 0; --left) {
            const [geometry, texture, cutOut, twoSided] = take(4);
            const { program, places } = this.#programs[cutOut];
            const own = this.#geometries.get(geometry);
            gl.useProgram(program);
            gl[twoSided ? "disable" : "enable"](gl.CULL_FACE);
            gl.uniformMatrix4fv(places.model, false, new Float32Array(take(16)));
            gl.uniform3fv(places.ambient, new Float32Array(take(3)));
            gl.uniform3fv(places.tint, new Float32Array(take(3)));
            gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
            gl.bindVertexArray(own?.array ?? null);
            gl.drawElements(gl.TRIANGLES, own?.count ?? 0, gl.UNSIGNED_INT, 0);
        }
        return gl.canvas;
    }
}
