#include "core/edit/asset_edits.h"
#include "core/layout/site_json.h"
#include "core/model/names.h"
#include "exporters/atlas/atlas_export.h"
#include "exporters/json/json_export.h"
#include "exporters/phaser/phaser_maps.h"

#include <QUrl>

namespace rw {
namespace {

class AssetPack {
public:
    Json& add(const char* type, const std::string& key, const std::string& file, const char* fileKey = "url")
    {
        return m_files.push(Json().add("type", type).add("key", key).add(fileKey, urlOf(file))).editItems().back();
    }
    /// Images, atlases and sprite sheets share their keys.
    std::string textureKey(const std::string& wanted)
    {
        return unusedName(wanted, [this](const std::string& key) { return !m_textures.insert(key).second; });
    }
    std::string text() const
    {
        return toFileText(Json::object(block).add("roomwright", Json::object(block).add("files", m_files)));
    }

    static std::string urlOf(const std::string& file)
    {
        return QUrl::toPercentEncoding(QString::fromStdString(file), "/").toStdString();
    }

private:
    Json m_files = Json::array(block);
    std::set<std::string> m_textures;
};

/// The sprites, on the pages of an atlas, and their animations as `sprite/animation`.
void addSprites(ExportJob& job, AssetPack& pack)
{
    ImageLibrary images;
    Project sprites = job.project;
    sprites.tilesets = {};
    const Result<Atlas> atlas = packAtlas(sprites, {.extrusion = 1, .largestSide = 4096}, images);
    if (!atlas) {
        if (atlas.error().cause != nothingToPack)
            job.warnings.push_back({"there is no atlas: " + atlas.error().cause});
        return;
    }
    std::map<std::string, std::string> keyOfFrame;
    for (const AtlasPage& page : atlas->pages) {
        const Path image = "atlas" / Path(page.description["meta"]["image"].text());
        const Path description = Path(image).replace_extension(".json");
        const std::string key = pack.textureKey(image.stem().string());
        job.files.write(image, encodePng(page.image));
        job.files.write(description, toFileText(page.description));
        pack.add("atlas", key, image.generic_string(), "textureURL").add("atlasURL", description.generic_string());
        for (const std::string& frame : page.description["frames"].keys())
            keyOfFrame[frame] = key;
    }
    Json animations = Json::array(block);
    for (const auto& [name, sprite] : job.project.sprites) {
        for (const Animation& animation : sprite->animations) {
            Json frames = Json::array();
            for (std::size_t index = 0; index < animation.frames.size(); ++index) {
                if (const auto frame = keyOfFrame.find(fmt::format("sprites/{}/{}/{}", name, animation.name, index));
                    frame != keyOfFrame.end())
                    frames.push(Json()
                                    .add("key", frame->second)
                                    .add("frame", frame->first)
                                    .add("duration", animation.timeOf(index)));
            }
            if (!frames.empty())
                animations.push(Json()
                                    .add("key", name + '/' + animation.name)
                                    .add("duration", animation.length())
                                    .add("repeat", animation.loops ? -1 : 0)
                                    .add("frames", std::move(frames)));
        }
    }
    job.files.write("atlas/animations.json", toFileText(Json::object(block).add("anims", std::move(animations))));
    pack.add("animation", "animations", "atlas/animations.json");
}

} // namespace

Result<> exportPhaser(ExportJob& job)
{
    const Project& project = job.project;
    const engines::Art art(job, engines::Art::Animations::InPlace);
    AssetPack pack;
    for (const engines::Sheet& sheet : art.sheets())
        pack.add("image", pack.textureKey(sheet.name), sheet.file);
    std::map<std::string, std::string> imageKeys;
    for (const auto& [file, bytes] : job.files.writes()) {
        if (file.begin()->string() == "images")
            pack.add("image", imageKeys[file.generic_string()] = pack.textureKey(file.stem().string()),
                     file.generic_string());
    }
    addSprites(job, pack);

    FileNames names;
    names.stemFor("pack");
    std::map<std::string, std::string> mapFiles;
    for (const auto& [name, room] : project.rooms)
        pack.add("tilemapTiledJSON", name, mapFiles[name] = names.stemFor(name) + ".json");
    job.forEachRoom(
        [&](const ResolvedRoom& room, Output& output) {
            output.files.write(mapFiles.at(room.room->name),
                               toFileText(phaser::mapOf(art, room, imageKeys, output.warnings)));
        },
        art.numbering());

    const auto addData = [&](const std::string& folder, const auto& things, const auto& convert) {
        FileNames stems;
        for (const auto& [name, thing] : things) {
            const std::string file = folder + '/' + stems.stemFor(name) + ".json";
            job.files.write(file, toFileText(convert(*thing)));
            pack.add("json", fmt::format("{}/{}", folder, name), file);
        }
    };
    addData("sites", project.sites, [&](const Site& site) { return layoutAsJson(project, site); });
    addData("worlds", project.worlds, [&](const World& world) { return layoutAsJson(project, world); });
    addData("registries", project.registries, [](const Registry& registry) {
        Json rows = Json::array(block);
        for (std::size_t row = 0; row < registry.table.rows.size(); ++row)
            rows.push(registry.table.record(row));
        return rows;
    });
    for (const ListedAsset& listed : listedAssets(project)) {
        if (listed.type == "audio" && project.assets.contains(listed.file))
            pack.add("audio", listed.id, listed.file);
    }
    job.files.write("pack.json", pack.text());
    job.files.write("roomwright.js", engineFile("phaser-loader.js"));
    return job.addImages();
}

} // namespace rw
