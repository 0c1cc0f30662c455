// Puts a room of a Roomwright export into a scene of Phaser 3.60 or later. Each export writes this file again.
//
//     preload() { this.load.pack("game", "pack.json"); }
//     create() { const room = addRoom(this, "hall"); this.physics.add.collider(player, room.walls); }

/** @import Phaser from "phaser" */
/** @typedef {Phaser.Types.Tilemaps.TiledObject} TiledObject */
/** @typedef {Phaser.GameObjects.Image | Phaser.Tilemaps.TilemapLayer} Picture */

/** The depth of layers that are in front of the actors. All others have less than 0. */
export const inFront = 1000;

/**
 * The properties of an object, a layer or a map, by their names.
 * @param {{properties?: unknown}} owner
 * @returns {Record<string, any>}
 */
export function propertiesOf({ properties }) {
    return Object.fromEntries((Array.isArray(properties) ? properties : []).map(({ name, value }) => [name, value]));
}

/**
 * Phaser 4 does this itself.
 * @param {Phaser.Scene} scene
 * @param {Phaser.Tilemaps.TilemapLayer} layer
 */
function animateTiles(scene, layer) {
    /** @type {{tile: Phaser.Tilemaps.Tile, first: number, frames: {tileid: number, duration: number}[]}[]} */
    const animated = [];
    layer.forEachTile(tile => {
        const frames = /** @type {any} */ (tile.getTileData())?.animation;
        if (frames && tile.tileset && !Reflect.has(tile.tileset, "getAnimatedTileId"))
            animated.push({ tile, first: tile.tileset.firstgid, frames });
    });
    const start = scene.time.now;
    const step = () => {
        for (const { tile, first, frames } of animated) {
            let left = (scene.time.now - start) % frames.reduce((sum, frame) => sum + frame.duration, 0);
            tile.index = first + (frames.find(frame => (left -= frame.duration) < 0) ?? frames[0]).tileid;
        }
    };
    step();
    scene.events.on("update", step);
    layer.once("destroy", () => scene.events.off("update", step));
}

/**
 * Where a map's cells are, as Tiled has them. Phaser's own arithmetic differs on all but orthogonal maps.
 * @param {any} file The map, as it is in its file.
 */
function gridOf(file) {
    const { orientation, tilewidth: width, tileheight: height, hexsidelength: side = 0 } = file;
    const along = file.staggeraxis === "x" ? 0 : 1;
    const half = Math.floor([width, height][1 - along] / 2);
    const tip = Math.floor(([width, height][along] - side) / 2);
    /** @type {(column: number, row: number) => number[]} The top left of a cell's box. */
    const corner = (column, row) => {
        if (orientation === "orthogonal")
            return [column * width, row * height];
        if (orientation === "isometric")
            return [Math.floor((column - row + file.height - 1) * width / 2), Math.floor((column + row) * height / 2)];
        const [line, place] = along ? [row, column] : [column, row];
        const across = (2 * place + ((line + (file.staggerindex === "even" ? 1 : 0)) & 1)) * half;
        return along ? [across, line * (tip + side)] : [line * (tip + side), across];
    };
    /** @type {(x: number, y: number) => number[]} A column and a row. */
    const cellAt = (x, y) => {
        if (orientation === "orthogonal")
            return [Math.floor(x / width), Math.floor(y / height)];
        if (orientation === "isometric")
            return [1, -1].map(sign => Math.floor(y / height + sign * (x / width - file.height / 2)));
        const [across, down] = along ? [x, y] : [y, x];
        /** @type {(line: number) => number} */
        const placeIn = line => (across - corner(line * (1 - along), line * along)[1 - along]) / (2 * half);
        let line = Math.floor(down / (tip + side));
        if (down - line * (tip + side) < tip * Math.abs(2 * (placeIn(line) - Math.floor(placeIn(line))) - 1))
            --line;
        return along ? [Math.floor(placeIn(line)), line] : [line, Math.floor(placeIn(line))];
    };
    const heights = propertiesOf(file)["roomwright:heights"];
    /** @type {(column: number, row: number) => number} */
    const heightOf = (column, row) => heights?.cells[row]?.[column] ?? 0;
    return { isOrthogonal: orientation === "orthogonal", corner, cellAt, heightOf, step: heights?.step ?? 0 };
}

/**
 * Puts each tile of a layer that is not orthogonal in its place, and has them drawn from the back.
 * @param {Phaser.Tilemaps.TilemapLayer} made
 * @param {any} layer As it is in the file.
 * @param {ReturnType<typeof gridOf>} grid
 */
function placeOnGrid(made, layer, grid) {
    const all = made.layer.data.flat();
    for (const [index, degrees] of layer.turns ?? [])
        all[index].rotation += degrees * Math.PI / 180;
    const tiles = all.filter(tile => tile.index >= 0).map(tile => ({ tile, corner: grid.corner(tile.x, tile.y) }))
        .sort((one, other) => one.corner[1] - other.corner[1] || one.corner[0] - other.corner[0]);
    for (const { tile, corner } of tiles) {
        const isSwapped = tile.tileset && Math.abs(Math.sin(tile.rotation)) > 0.99;
        const shift = tile.tileset && isSwapped ? (tile.tileset.tileHeight - tile.tileset.tileWidth) / 2 : 0;
        [tile.pixelX, tile.pixelY] = [corner[0] + shift, corner[1] + shift - grid.heightOf(tile.x, tile.y) * grid.step];
    }
    const reach = 2 * Math.max(...made.tileset.map(each => Math.max(each.tileWidth, each.tileHeight)));
    /** @type {(layer: unknown, camera: Phaser.Cameras.Scene2D.Camera) => Phaser.Tilemaps.Tile[]} */
    made.cullCallback = (_, { worldView: view }) => tiles.map(({ tile }) => tile).filter(tile =>
        Math.abs(made.x + tile.pixelX - view.centerX) < view.width / 2 + reach && Math.abs(made.y + tile.pixelY - view.centerY) < view.height / 2 + reach);
    return made;
}

/**
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {any} layer As it is in the file.
 * @param {ReturnType<typeof gridOf>} grid
 * @param {number} x
 * @param {number} y
 */
function addTiles(map, layer, grid, x, y) {
    const data = /** @type {Phaser.Tilemaps.LayerData} */ (map.getLayer(layer.name));
    const [width, height] = propertiesOf(layer)["roomwright:cell"] ?? [map.tileWidth, map.tileHeight];
    Object.assign(data, { tileWidth: width, tileHeight: height, baseTileWidth: width, baseTileHeight: height });
    data.data.flat().forEach(tile => tile.setSize(tile.width, tile.height, width, height));
    const made = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(layer.name, map.tilesets, x, y));
    if (!grid.isOrthogonal)
        return placeOnGrid(made, layer, grid);
    // Phaser turns a tile around its middle, where it should go on standing on its cell's bottom left.
    made.forEachTile(tile => {
        const shift = tile.tileset && Math.abs(Math.sin(tile.rotation)) > 0.5 ? (tile.tileset.tileHeight - tile.tileset.tileWidth) / 2 : 0;
        tile.pixelX += shift;
        tile.pixelY += shift;
    });
    const reach = Math.max(...map.tilesets.map(each => Math.ceil(Math.max(each.tileWidth / width, each.tileHeight / height))));
    return made.setCullPadding(reach, reach);
}

/**
 * @param {Phaser.Scene} scene
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {TiledObject} object A tile.
 */
function addTileObject(scene, map, object) {
    const gid = object.gid ?? 0;
    const tileset = /** @type {Phaser.Tilemaps.Tileset} */ (map.tilesets.find(each => each.containsTileIndex(gid)));
    const texture = scene.textures.get(tileset.name);
    const corner = /** @type {{x: number, y: number}} */ (tileset.getTileTextureCoordinates(gid));
    const frame = `${corner.x},${corner.y}`;
    // The first frame that is added would become the texture's usual one.
    const usual = texture.firstFrame;
    if (!texture.has(frame))
        texture.add(frame, 0, corner.x, corner.y, tileset.tileWidth, tileset.tileHeight);
    texture.firstFrame = usual;
    const { width = 0, height = 0 } = object;
    const [across, down] = propertiesOf(object)["roomwright:offset"] ?? [0, 0];
    return scene.add.image(object.x ?? 0, object.y ?? 0, tileset.name, frame).setOrigin(-across / width, 1 - down / height)
        .setDisplaySize(width, height).setAngle(object.rotation).setFlip(object.flippedHorizontal ?? false, object.flippedVertical ?? false)
        .setName(object.name).setData(propertiesOf(object));
}

/**
 * An image layer, cut off at the room's edges. It is not a TileSprite, which Phaser 3 blurs unless its sides are powers of two.
 * @param {Phaser.Scene} scene
 * @param {any} layer As it is in the file.
 * @param {number} x The room's.
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
function addImages(scene, layer, x, y, width, height) {
    const { "roomwright:key": key, "roomwright:repeatX": repeatX, "roomwright:repeatY": repeatY } = propertiesOf(layer);
    const frame = scene.textures.getFrame(key);
    /** @type {(offset: number, repeats: boolean, step: number, room: number) => number[]} */
    const places = (offset, repeats, step, room) => {
        const first = offset - Math.ceil(offset / step) * step;
        return repeats ? Array.from({ length: Math.ceil((room - first) / step) }, (_, index) => first + index * step) : [offset];
    };
    return places(layer.offsetx, repeatX, frame.width, width).flatMap(left => places(layer.offsety, repeatY, frame.height, height).map(top => {
        const [cutX, cutY] = [Math.max(-left, 0), Math.max(-top, 0)];
        return scene.add.image(x + left, y + top, key).setOrigin(0).setCrop(cutX, cutY, width - left - cutX, height - top - cutY);
    }));
}

/**
 * @param {Phaser.Scene} scene
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {any} layer As it is in the file.
 * @param {ReturnType<typeof gridOf>} grid
 * @param {number} x The room's.
 * @param {number} y
 * @returns {Picture[]}
 */
function addLayer(scene, map, layer, grid, x, y) {
    if (layer.type === "tilelayer") {
        const tiles = addTiles(map, layer, grid, x + layer.offsetx, y + layer.offsety);
        animateTiles(scene, tiles);
        return [tiles];
    }
    if (layer.type === "objectgroup") {
        return (map.getObjectLayer(layer.name)?.objects ?? []).filter(object => object.gid && object.visible).map(object => {
            const image = addTileObject(scene, map, object).setAlpha(layer.opacity);
            return image.setPosition(Math.round(image.x + x), Math.round(image.y + y));
        });
    }
    return addImages(scene, layer, x, y, map.widthInPixels, map.heightInPixels).map(image => image.setAlpha(layer.opacity));
}

/**
 * Adds a room's layers, with its top left at x, y. Its `walls` are for Arcade's `collider`, and its `objects` are yours to bring to life.
 * @param {Phaser.Scene} scene
 * @param {string} key The room's name.
 */
export function addRoom(scene, key, x = 0, y = 0) {
    if (!scene.cache.tilemap.has(key))
        throw new Error(`there is no room '${key}', only ${scene.cache.tilemap.getKeys().join(", ")}`);
    const map = scene.make.tilemap({ key });
    for (const tileset of map.tilesets)
        map.addTilesetImage(tileset.name);
    const grid = gridOf(scene.cache.tilemap.get(key).data);
const background = propertiesOf(map)["roomwright:background"];
    if (background && grid.isOrthogonal)
        scene.add.rectangle(x, y, map.widthInPixels, map.heightInPixels, parseInt(background.slice(1, 7), 16)).setOrigin(0).setDepth(-inFront - 1);

    /** @type {Picture[]} */
    const pictures = [];
    for (const layer of scene.cache.tilemap.get(key).data.layers) {
        const { "roomwright:order": order, "roomwright:inFront": isInFront, "roomwright:tint": tint } = propertiesOf(layer);
        for (const picture of order === undefined ? [] : addLayer(scene, map, layer, grid, x, y)) {
            picture.setVisible(layer.visible).setDepth(order + (isInFront ? inFront : -inFront));
            if (tint)
                picture.setTint(parseInt(tint.slice(1, 7), 16));
            pictures.push(picture);
        }
    }

    const collision = addTiles(map, { name: "Collision" }, grid, x, y).setVisible(false).setCollisionByProperty({ collides: true });
    collision.forEachTile(tile => tile.properties.shape === "one_way" && tile.setCollision(false, false, true, false));
    const fences = (map.getObjectLayer("Fences")?.objects ?? []).map(fence => {
        const zone = scene.add.zone(x + (fence.x ?? 0), y + (fence.y ?? 0), fence.width ?? 0, fence.height ?? 0).setOrigin(0);
        return scene.physics?.add.existing(zone, true) ?? zone;
    });
    const objects = map.objects.filter(layer => layer.name !== "Fences").flatMap(layer => layer.objects)
        .map(object => ({ ...object, x: x + (object.x ?? 0), y: y + (object.y ?? 0), properties: propertiesOf(object) }));
    /** @type {(atX: number, atY: number) => number[]} The column and row at a point of the scene, leaving heights aside. */
    const cellAt = (atX, atY) => grid.cellAt(atX - x, atY - y);
    /** @type {(atX: number, atY: number) => boolean} */
    const isSolid = (atX, atY) => collision.layer.data[cellAt(atX, atY)[1]]?.[cellAt(atX, atY)[0]]?.collides ?? false;
    return { map, pictures, collision, walls: grid.isOrthogonal ? [collision, ...fences] : [], objects, cellAt, isSolid, heightOf: grid.heightOf };
}

/**
 * Adds the rooms of one depth of a site, each in its place.
 * @param {Phaser.Scene} scene
 * @param {string} name
 */
export function addSite(scene, name, depth = 0) {
    /** @type {{room: string, x: number, y: number, depth: number}[]} */
    const placed = scene.cache.json.get(`sites/${name}`).rooms;
    return placed.filter(each => each.depth === depth && scene.cache.tilemap.has(each.room)).map(({ room, x, y }) => addRoom(scene, room, x, y));
}
