// Draws each room of LDtk exports as LDtk's loaders do: from the layers' tiles and the fields whose names begin with `__`.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { job, judge } from "./browser.js";

/** In the page. */
async function draw({ folder, level }) {
    const canvas = Object.assign(document.createElement("canvas"), { width: level.pxWid, height: level.pxHei });
    const context = canvas.getContext("2d");
    context.fillStyle = level.bgColor ?? "transparent";
    context.fillRect(0, 0, level.pxWid, level.pxHei);
    for (const layer of level.layerInstances.toReversed().filter(each => each.visible && each.gridTiles.length > 0)) {
        const image = await createImageBitmap(await (await fetch(`${folder}/${encodeURI(layer.__tilesetRelPath)}`)).blob());
        const size = layer.__gridSize;
        for (const { px: [x, y], src, f: flips, a: alpha } of layer.gridTiles) {
            context.globalAlpha = layer.__opacity * alpha;
            context.setTransform(flips & 1 ? -1 : 1, 0, 0, flips & 2 ? -1 : 1, x + layer.__pxTotalOffsetX + size / 2, y + layer.__pxTotalOffsetY + size / 2);
            context.drawImage(image, ...src, size, size, -size / 2, -size / 2, size, size);
        }
    }
    return canvas.toDataURL().split(",")[1];
}

function solidAt(project, level, [x, y]) {
    const layer = level.layerInstances.find(each => each.__identifier === "Collisions");
    const [column, row] = [x / layer.__gridSize, y / layer.__gridSize];
    const value = layer.intGridCsv[Math.floor(row) * layer.__cWid + Math.floor(column)];
    const shape = project.defs.layers.find(each => each.uid === layer.layerDefUid).intGridValues.find(each => each.value === value)?.identifier;
    return shape === "solid" || shape === (column % 1 < 0.5 ? "slope_left" : "slope_right") ? "#" : ".";
}

await judge({ folders: { games: job.folder }, pages: { "index.html": '<link rel="icon" href="data:,">' } }, async open => {
    const page = await open("/index.html");
    const games = [];
    for (const { name, rooms } of job.games) {
        const projects = readdirSync(`${job.folder}/${name}`).filter(file => file.endsWith(".ldtk"))
            .map(file => JSON.parse(readFileSync(`${job.folder}/${name}/${file}`, "utf8")));
        const levels = projects.flatMap(project => project.levels.map(level => ({ project, level })));
        games.push({ rooms: [] });
        for (const room of rooms) {
            const { project, level } = levels.find(each => each.level.fieldInstances.some(field => field.__identifier === "room" && field.__value === room.name));
            writeFileSync(room.out, Buffer.from(await page.evaluate(draw, { folder: `/games/${name}`, level }), "base64"));
            games.at(-1).rooms.push({ solid: room.probes.map(probe => solidAt(project, level, probe)).join("") });
        }
    }
    return { games };
});
