// Carries out the runtime's drawing on a canvas. recording_surface.h writes the commands.

/** @import { Scene } from "./scene.js" */
/** @import { Frame, ImageUse, StyledText } from "./types" */

const [drawImage, fillPattern, fill, drawPolygon, drawText, save, restore, place, clip, fade,
    addGeometry, beginTexture, endTexture, drop, drawScene] = Array(15).keys();
const [flipHorizontal, flipVertical, flipDiagonal] = [1, 2, 4];

/** @param {number} argb */
const cssColor = argb => `rgb(${argb >> 16 & 255} ${argb >> 8 & 255} ${argb & 255} / ${(argb >>> 24) / 255})`;

/**
 * @param {ImageBitmap} image
 * @param {ImageUse} use
 * @returns {CanvasImageSource}
 */
function treated(image, { transparent, tint }) {
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    const context = transparent < 0 && tint === 0xffffffff ? null : canvas.getContext("2d");
    if (!context)
        return image;
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
        const isClear = (data[at + 3] << 24 | data[at] << 16 | data[at + 1] << 8 | data[at + 2]) >>> 0 === transparent;
        for (const [channel, shift] of [16, 8, 0, 24].entries())
            data[at + channel] = isClear ? 0 : data[at + channel] * (tint >>> shift & 255) / 255;
    }
    context.putImageData(pixels, 0, 0);
    return canvas;
}

export class Screen {
    #own;
    /** What is drawn on: its own, or for a while a texture's. */
    #context;
    #files;
    #scene;
    /** @type {{image: CanvasImageSource, pattern?: CanvasPattern | null}[]} By handle. */
    #images = [];

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Map<string, ImageBitmap>} files
     * @param {Scene} [scene] For a game in the first person.
     */
    constructor(canvas, files, scene) {
        const context = canvas.getContext("2d", { alpha: false });
        if (!context)
            throw new Error("this browser cannot draw on a canvas");
        this.#own = this.#context = context;
        this.#files = files;
        this.#scene = scene;
    }

    get hasWebGl() {
        return this.#scene?.isWorking ?? false;
    }

    /**
     * Gives the canvas a pixel for each of the screen's.
     * @returns {[number, number]}
     */
    fit() {
        const { canvas } = this.#context;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.max(Math.round(side * devicePixelRatio), 1));
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, { width, height });
        return [width, height];
    }

    /**
     * @param {Frame} frame
     * @param {Float64Array} numbers
     */
    draw(frame, numbers) {
        for (const use of frame.newImages)
            this.#images.push({ image: treated(/** @type {ImageBitmap} */ (this.#files.get(use.file)), use) });
        let context = this.#use(this.#own, false);
        let at = 0;
        const next = () => numbers[at++];
        /** @param {number} count */
        const take = count => numbers.subarray(at, at += count);
        while (at < numbers.length) {
            switch (next()) {
            case drawImage:
                this.#drawImage(numbers, at);
                at += 10;
                break;
            case fillPattern: {
                const own = this.#images[next()];
                context.fillStyle = (own.pattern ??= context.createPattern(own.image, "repeat")) ?? "transparent";
                context.fillRect(next(), next(), next(), next());
                break;
            }
            case fill:
                context.fillStyle = cssColor(next());
                context.fillRect(next(), next(), next(), next());
                break;
            case drawPolygon:
                this.#drawPolygon(next);
                break;
            case drawText:
                this.#drawText(frame.texts[next()], next(), next(), next(), next());
                break;
            case save:
                context.save();
                break;
            case restore:
                context.restore();
                break;
            case place:
                context.translate(next(), next());
                context.rotate(next() * Math.PI / 180);
                context.scale(next(), next());
                break;
            case clip:
                context.beginPath();
                context.rect(next(), next(), next(), next());
                context.clip();
                break;
            case fade:
                context.globalAlpha *= next();
                break;
            case addGeometry:
                this.#scene?.addGeometry(take);
                break;
            case beginTexture: {
                const canvas = Object.assign(document.createElement("canvas"), { width: next(), height: next() });
                context = this.#use(canvas.getContext("2d", { willReadFrequently: true }) ?? this.#own, next() !== 0);
                break;
            }
            case endTexture:
                this.#scene?.addTexture(next(), context.canvas, next() !== 0);
                context = this.#use(this.#own, false);
                break;
            case drop:
                this.#scene?.drop(next());
                break;
            case drawScene:
                context.fillStyle = "black";
                context.fillRect(0, 0, context.canvas.width, context.canvas.height);
                if (this.#scene)
                    context.drawImage(this.#scene.draw(take), frame.screen[0], frame.screen[1]);
            }
        }
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {boolean} smooth
     */
    #use(context, smooth) {
        context.imageSmoothingEnabled = smooth;
        context.lineJoin = context.lineCap = "round";
        return this.#context = context;
    }

    /**
     * @param {Float64Array} numbers
     * @param {number} at
     */
    #drawImage(numbers, at) {
        const context = this.#context;
        const [handle, left, top, across, down, flips, x, y, width, height] = numbers.subarray(at, at + 10);
        const { image } = this.#images[handle];
        if (flips === 0)
            return context.drawImage(image, left, top, across, down, x, y, width, height);
        context.save();
        context.transform(flips & flipHorizontal ? -width : width, 0, 0, flips & flipVertical ? -height : height, x + width / 2, y + height / 2);
        if (flips & flipDiagonal)
            context.transform(0, 1, 1, 0, 0, 0);
        context.drawImage(image, left, top, across, down, -0.5, -0.5, 1, 1);
        context.restore();
    }

    /** @param {() => number} next */
    #drawPolygon(next) {
        const context = this.#context;
        context.fillStyle = cssColor(next());
        context.strokeStyle = cssColor(next());
        const width = next();
        context.beginPath();
        for (let left = next(); left > 0; --left)
            context.lineTo(next(), next());
        context.closePath();
        context.fill();
        if (width > 0) {
            context.lineWidth = width;
            context.stroke();
        } else if (context.globalAlpha === 1 && String(context.fillStyle).startsWith("#")) {
            // A canvas smooths edges, which would leave a seam between two opaque cells.
            context.strokeStyle = context.fillStyle;
            context.lineWidth = 1 / context.getTransform().a;
            context.stroke();
        }
    }

    /**
     * @param {StyledText} style
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     */
    #drawText(style, x, y, width, height) {
        const context = this.#context;
        context.font = `${style.italic ? "italic " : ""}${style.bold ? "bold " : ""}${style.size}px "${CSS.escape(style.font)}", sans-serif`;
        context.fillStyle = cssColor(style.color);
        context.textBaseline = "middle";
        const lines = style.text.split("\n").flatMap(paragraph => {
            const [first, ...words] = style.wrap ? paragraph.split(" ") : [paragraph];
            const rows = [first];
            for (const word of words) {
                const longer = `${rows.at(-1)} ${word}`;
                rows.splice(-1, 1, ...context.measureText(longer).width <= width ? [longer] : [rows[rows.length - 1], word]);
            }
            return rows;
        });
        const pitch = style.size * 1.2;
        const top = y + (height - lines.length * pitch) * (style.down % 3) / 2;
        for (const [row, line] of lines.entries())
            context.fillText(line, x + (width - context.measureText(line).width) * (style.across % 3) / 2, top + (row + 0.5) * pitch);
    }
}
