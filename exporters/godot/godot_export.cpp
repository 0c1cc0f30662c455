#include "core/layout/game_start.h"
#include "exporters/godot/godot_rooms.h"
#include "exporters/godot/godot_tilesets.h"
#include "exporters/json/json_export.h"

#include <fmt/ranges.h>

namespace rw::godot {
namespace {

std::string sceneFileOf(const Subject& subject)
{
    return fmt::format("{}s/{}.tscn", subjectWords.of(subject.kind), subject.name);
}

/// Rooms of different depths lie over one another, and so each depth is a scene. That nearest to 0 has the site's name.
void addSiteScenes(ExportJob& job, const Site& site)
{
    const Subject subject{Subject::Kind::Site, site.name};
    const Scene scene = sceneOf(job.project, subject).value();
    std::set<int> depths;
    for (const SceneRoom& placed : scene.rooms)
        depths.insert(placed.depth);
    const int usual = depths.empty() ? 0 : std::ranges::min(depths, {}, [](int depth) { return std::abs(depth); });
    depths.insert(usual);
    for (const int depth : depths) {
        File file;
        file.node("", site.name, "Node2D");
        addMetadata(file, site.properties);
        for (const SceneRoom& placed : scene.rooms) {
            if (placed.depth != depth || !job.project.room(placed.room))
                continue;
            file.node(".", placed.key.instance,
                      file.external("PackedScene", sceneFileOf({Subject::Kind::Room, placed.room})));
            file.set("position", vector(placed.bounds.origin())).set("metadata/depth", std::to_string(depth));
        }
        job.files.write(depth == usual ? sceneFileOf(subject) : fmt::format("sites/{}@{}.tscn", site.name, depth),
                        file.scene());
    }
}

std::string worldText(const Project& project, const World& world)
{
    File file;
    file.node("", world.name, "Node2D");
    addMetadata(file, world.properties);
    std::set<std::string> added;
    const Scene scene = sceneOf(project, {Subject::Kind::World, world.name}).value();
    for (const SceneRoom& placed : scene.rooms) {
        if (!added.insert(placed.key.siteInstance).second)
            continue;
        file.node(".", placed.key.siteInstance,
                  file.external("PackedScene", sceneFileOf({Subject::Kind::Site, placed.site})));
        file.set("position", vector(placed.siteOrigin));
    }
    return file.scene();
}

std::string framesText(const SpriteSheet& sprite, const std::string& image)
{
    File file;
    std::vector<std::string> animations;
    for (const Animation& animation :
         sprite.animations.empty() ? std::vector<Animation>{{"default", {Point()}}} : sprite.animations) {
        std::vector<std::string> frames(animation.frames.size());
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const Rect region = sprite.regionOf(animation.frames[index]);
            const std::string texture =
                file.internal("AtlasTexture", fmt::format("atlas = {}\nregion = Rect2({}, {}, {}, {})\n",
                                                          file.external("Texture2D", image), region.x, region.y,
                                                          region.width, region.height));
            frames[index] = fmt::format(R"({{"duration": {}, "texture": {}}})",
                                        real(1.0 * animation.timeOf(index) / animation.milliseconds), texture);
        }
        animations.push_back(fmt::format(R"({{"name": &{}, "loop": {}, "speed": {}, "frames": [{}]}})",
                                         inQuotes(animation.name), animation.loops,
                                         real(1000.0 / animation.milliseconds), fmt::join(frames, ", ")));
    }
    file.set("animations", fmt::format("[{}]", fmt::join(animations, ",\n")))
        .set("metadata/offset", vector(-sprite.origin));
    return file.resource("SpriteFrames");
}

/// A project, and a scene in which something walks through the game, unless the folder is in a project already.
void addStarters(ExportJob& job)
{
    for (Path folder = realPath(job.folder); folder.has_relative_path(); folder = folder.parent_path()) {
        if (isFile(folder / "project.godot") && !isFile(job.folder / "walk/walk.tscn"))
            return;
    }
    const Settings& settings = *job.project.settings;
    const Result<Subject> game = gameOf(job.project);
    job.addStarter(
        "project.godot",
        fmt::format("config_version=5\n\n[application]\n\nconfig/name={}\n{}\n[rendering]\n\nrenderer/"
                    "rendering_method=\"gl_compatibility\"\ntextures/canvas_textures/default_texture_filter=0\n",
                    inQuotes(settings.name), game ? "run/main_scene=\"res://walk/walk.tscn\"\n" : ""));
    if (!game)
        return;
    File file;
    file.node("", "Walk", "Node2D");
    file.node(".", "Level", file.external("PackedScene", sceneFileOf(*game)));
    const std::string walker = file.node(".", "Walker", "CharacterBody2D");
    file.set("script", file.external("Script", "walk/walker.gd"))
        .set("tile", vector(settings.tileSize))
        .set("falls", settings.movement == Movement::Platformer ? "true" : "false");
    file.node(walker, "Shape", "CollisionShape2D");
    file.set("shape", file.internal("RectangleShape2D", "size = " + vector(Vec(settings.tileSize) * 0.75) + '\n'));
    file.node(walker, "Camera", "Camera2D");
    file.set("zoom", vector(Vec(std::max(48 / settings.tileSize.y, 1))));
    job.addStarter("walk/walk.tscn", file.scene());
    job.addStarter("walk/walker.gd", engineFile("walker.gd"));
}

Result<> exportAll(ExportJob& job)
{
    const Project& project = job.project;
    const engines::Art art(job, engines::Art::Animations::InRows);
    addTilesets(job, art);
    std::map<std::string, std::string> scenes;
    for (const Path& file : listFiles(job.folder / "objects").value_or(std::vector<Path>())) {
        if (file.extension() == ".tscn")
            scenes.emplace(file.stem().string(), "objects/" + file.generic_string());
    }
    job.forEachRoom(
        [&](const ResolvedRoom& room, Output& output) {
            output.files.write(sceneFileOf({Subject::Kind::Room, room.room->name}),
                               roomText(art, room, scenes, output.warnings));
        },
        fmt::format("{}{}", art.numbering(), scenes));
    for (const auto& [name, site] : project.sites)
        addSiteScenes(job, *site);
    for (const auto& [name, world] : project.worlds)
        job.files.write(sceneFileOf({Subject::Kind::World, name}), worldText(project, *world));
    ImageLibrary images;
    for (const auto& [name, sprite] : project.sprites) {
        const QImage image = images.image(project.assets, sprite->file, {});
        // Godot does not read every format that the editor does.
        const std::string file = sprite->file.ends_with(".png") ? sprite->file : "sprites/" + name + ".png";
        if (!image.isNull() && file != sprite->file)
            job.files.write(file, encodePng(image));
        if (!image.isNull())
            job.files.write("sprites/" + name + ".tres", framesText(*sprite, file));
    }
    FileNames names;
    for (const auto& [name, registry] : project.registries) {
        Json rows = Json::array(block);
        for (std::size_t row = 0; row < registry->table.rows.size(); ++row)
            rows.push(registry->table.record(row));
        job.files.write("registries/" + names.stemFor(name) + ".tres",
                        File().set("data", variantOf(rows)).resource("JSON"));
    }
    addStarters(job);
    return job.addImages();
}

} // namespace
} // namespace rw::godot

rw::Result<> rw::exportGodot(ExportJob& job)
{
    return godot::exportAll(job);
}
