#include "exporters/web/web_export.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/layout/game_start.h"
#include "core/mesh/gltf_reading.h"
#include "core/mesh/mesh_json.h"
#include "core/mesh/model_files.h"
#include "core/model/names.h"
#include "core/render/images.h"
#include "core/store/game_bundle.h"
#include "exporters/web/private_notes.h"
#include "runtime-preview/gameplay/game_problems.h"

#include <zip.h>

namespace rw {
namespace {

using WebFiles = std::map<std::string, std::string>;

/// Beside the program, whether that is installed or in its build folder.
Result<WebFiles> playerFiles()
{
    const Path folder = qEnvironmentVariableIsSet("ROOMWRIGHT_WEB_PLAYER")
                            ? Path(qgetenv("ROOMWRIGHT_WEB_PLAYER").toStdString())
                            : realPath("/proc/self/exe").parent_path().parent_path() / "share/roomwright/web";
    if (!isFile(folder / "engine.wasm"))
        return fail(
            "the web player has not been built; run './dev web' in Roomwright's folder, or install its package");
    RW_TRY(const std::vector<Path> names, listFiles(folder));
    WebFiles files;
    for (const Path& name : names) {
        RW_TRY(files[name.generic_string()], readFile(folder / name));
    }
    return files;
}

std::vector<Use3d> playedUses3d(const Project& project)
{
    return isFirstPerson(project.settings->movement) ? usesIn3d(project) : std::vector<Use3d>();
}

/// Their images become assets of the game. Those that cannot be read are problems, which the export reports.
Json shipModels(const Project& project, ByName<Asset>& assets)
{
    Json models = Json::object(Json::Layout::Block);
    for (const Use3d& use : playedUses3d(project)) {
        const Result<Mesh> mesh =
            use.isModel && !models.find(use.name) ? readModel(project.assets, use.name) : fail("");
        if (!mesh)
            continue;
        models.add(use.name, jsonOfMesh(*mesh));
        for (const Mesh::Part& part : mesh->parts) {
            if (const Texture* texture = part.material.texture.get())
                assets = assets.with(texture->image, *texture->assets.find(texture->image));
        }
    }
    return models;
}

/// Without notes, and with only the assets that play can draw or sound.
Project shippedOf(const Project& whole)
{
    Project project = withoutNotes(whole);
    std::set<std::string> drawn = drawnFiles(project);
    for (const Use3d& use : playedUses3d(project)) {
        if (!use.isModel)
            drawn.insert(use.name);
    }
    for (const auto& [file, asset] : ByName<Asset>(project.assets)) {
        if (!drawn.contains(file) && assetTypeOf(file) != "audio")
            project.assets = project.assets.without(file);
    }
    return project;
}

Result<std::string> versionOfShipped(const Project& shipped)
{
    Hasher hasher;
    hasher.add(toText(bundleOf(shipped)));
    for (const auto& [file, asset] : shipped.assets) {
        RW_TRY(const std::string bytes, asset->read());
        hasher.add(bytes);
    }
    return hasher.result().text();
}

/// Games on one host share their storage, and may share a name.
std::string saveKeyOf(const Project& project, const Subject& played)
{
    const Id id = played.kind == Subject::Kind::World  ? project.world(played.name)->id
                  : played.kind == Subject::Kind::Site ? project.site(played.name)->id
                                                       : project.room(played.name)->id;
    return id.derive(project.settings->name).text();
}

Result<std::string> zipOf(const WebFiles& files)
{
    // So that the same game gives the same bytes.
    constexpr std::time_t fixedTime = 1'600'000'000;
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> whole(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(whole.get());
    zip_t* const zip = zip_open_from_source(whole.get(), ZIP_TRUNCATE, nullptr);
    bool isWhole = zip != nullptr;
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index =
            isWhole ? zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0),
                                   ZIP_FL_ENC_UTF_8)
                    : -1;
        isWhole = index >= 0 && zip_file_set_mtime(zip, index, fixedTime, 0) == 0;
    }
    if (!isWhole || zip_close(zip) != 0) {
        zip_discard(zip);
        return fail("the zip cannot be made");
    }
    zip_stat_t status;
    zip_source_stat(whole.get(), &status);
    std::string bytes(status.size, '\0');
    isWhole = zip_source_open(whole.get()) == 0
              && zip_source_read(whole.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    zip_source_close(whole.get());
    return isWhole ? Result<std::string>(std::move(bytes)) : fail("the zip cannot be made");
}

} // namespace

Result<std::string> gameVersionOf(const Project& project)
{
    return readyForExport(project).map(shippedOf).and_then(versionOfShipped);
}

Result<WebFiles> webFilesOf(const Project& project, Warnings& warnings)
{
    RW_TRY(WebFiles files, playerFiles());
    RW_TRY(const Subject played, gameOf(project));
    if (roomsWithStarts(project).empty())
        warnings.push_back({fmt::format("no room has a start, so players begin in the first open place of the {} '{}'; "
                                        "put one down with the Start tool",
                                        subjectWords.of(played.kind), played.name)});
    std::ranges::copy(errorsAsWarnings(runtime::gameProblems(project)), std::back_inserter(warnings));
    const Project shipped = shippedOf(project);
    Json listed = Json::object(Json::Layout::Block);
    ByName<Asset> assets = shipped.assets;
    Json models = shipModels(project, assets);
    for (const auto& [file, asset] : assets) {
        RW_TRY(std::string bytes, asset->read());
        Json entry;
        const bool isImage = assetTypeOf(file) != "audio";
        const Result<QImage> image = isImage ? decodeUnchanged(bytes) : QImage();
        if (!image) {
            warnings.push_back({"it is left out, since " + image.error().cause, file});
            continue;
        }
        // Browsers do not all read other formats, nor read them as the editor does.
        const bool isConverted = isImage && !bytes.starts_with("\x89PNG");
        const std::string url = isConverted ? unusedName(file + ".png", shipped.assets) : file;
        files[url] = isConverted ? encodePng(*image) : std::move(bytes);
        entry.add("url", url).add("bytes", files[url].size());
        listed.add(file, isImage ? entry.add("size", Size(image->width(), image->height())) : entry);
    }
    RW_TRY(const std::string version, versionOfShipped(shipped));
    Json game = Json::object(Json::Layout::Block)
                    .add("name", project.settings->name)
                    .add("gameVersion", version)
                    .add("saveKey", saveKeyOf(project, played))
                    .add("engineBytes", files["engine.wasm"].size());
    game.addUnless(Json::object(), "models", std::move(models));
    files["bundle.json"] = toFileText(game.add("files", std::move(listed)).addMissing(bundleOf(shipped)));
    return files;
}

Result<> exportWeb(ExportJob& job)
{
    constexpr std::size_t mostFilesForItch = 1000;
    RW_TRY(WebFiles files, webFilesOf(job.project, job.warnings));
    RW_TRY(std::string zip, zipOf(files));
    const std::string zipName = usableName(job.project.settings->name) + ".zip";
    if (files.size() > mostFilesForItch)
        job.warnings.push_back(
            {fmt::format("it has {} files, and itch.io takes {}", files.size(), mostFilesForItch), zipName});
    for (const Path& file : listFiles(job.folder / "assets").value_or(std::vector<Path>())) {
        if (const std::string name = "assets/" + file.generic_string(); !files.contains(name))
            job.warnings.push_back({"the game no longer has this file; delete it before you publish the folder", name});
    }
    job.files.write(zipName, std::move(zip));
    for (auto& [name, bytes] : files)
        job.files.write(name, std::move(bytes));
    return {};
}

} // namespace rw
