// Loads exports with Phaser's own loader, draws each room, and asks Arcade's collision about points.

import { writeFile } from "node:fs/promises";
import { job, judge, packages } from "./browser.js";

/** In the page. Returns each room's picture and answers, and what else the game holds. */
async function load(game) {
    const { addRoom, addSite } = await import(`/games/${game.name}/roomwright.js`);
    const scene = await new Promise(created => new Phaser.Game({
        type: Phaser.WEBGL, width: 64, height: 64, pixelArt: true, transparent: true, banner: false, audio: { noAudio: true },
        physics: { default: "arcade" },
        scene: {
            preload() {
                this.load.setBaseURL(`/games/${game.name}/`).pack("game", "pack.json");
            },
            create() {
                created(this);
            },
        },
    }));
    scene.game.loop.sleep();
    const clear = () => [...scene.children.list].forEach(each => each.destroy());
    const rooms = [];
    for (const { name, size, probes, walk } of game.rooms) {
        // On a canvas of an odd size, Phaser 3's camera is a pixel out.
        scene.scale.resize(...size.map(side => side + side % 2));
        const room = addRoom(scene, name);
        const solid = probes.map(([x, y]) => (room.walls.length > 0 ? room.collision.getTileAtWorldXY(x, y)?.collides : room.isSolid(x, y)) ? "#" : ".").join("");
        scene.game.step(scene.time.now, 0);
        const cropped = Object.assign(document.createElement("canvas"), { width: size[0], height: size[1] });
        cropped.getContext("2d").drawImage(scene.game.canvas, 0, 0);
        const picture = cropped.toDataURL();
        let stopped;
        if (walk) {
            const walker = scene.physics.add.existing(scene.add.zone(...walk, 8, 8));
            const collider = scene.physics.add.collider(walker, room.walls);
            walker.body.setVelocityX(120);
            for (let step = 0; step < 240; ++step)
                scene.game.headlessStep(scene.time.now + 1000 / 60, 1000 / 60);
            stopped = walker.body.right;
            collider.destroy();
        }
        rooms.push({ picture, solid, stopped, objects: room.objects });
        clear();
    }
    const sites = Object.fromEntries((game.sites ?? []).map(name => [name, addSite(scene, name).map(({ collision }) => [collision.x, collision.y])]));
    const animations = Object.fromEntries(scene.anims.toJSON().anims.map(({ key }) => {
        const sprite = scene.add.sprite(0, 0).play(key);
        return [key, scene.anims.get(key).frames.map(frame => [frame.frame.realWidth, frame.frame.realHeight, sprite.anims.setCurrentFrame(frame) && frame.duration])];
    }));
    return { version: Phaser.VERSION, rooms, sites, animations, registries: scene.cache.json.getKeys() };
}

const folders = { games: job.folder, phaser: `${packages}/${job.package}/dist` };
await judge({ folders, pages: { "index.html": '<link rel="icon" href="data:,"><script src="phaser/phaser.js"></script>' } }, async open => {
    const games = [];
    for (const game of job.games) {
        const page = await open("/index.html");
        page.on("console", message => message.type() === "warning" && !/GL Driver|GPU stall/.test(message.text()) && page.evaluate(text => console.error(text), message.text()));
        const found = await page.evaluate(load, game);
        for (const [index, room] of found.rooms.entries()) {
            await writeFile(game.rooms[index].out, Buffer.from(room.picture.split(",")[1], "base64"));
            delete room.picture;
        }
        games.push(found);
        await page.close();
    }
    return { games };
});
