#include "core/check/checks.h"
#include "core/edit/asset_edits.h"
#include "core/registry/manifest.h"

namespace rw {

void checkMissingFiles(const Project& project, Problems& problems)
{
    const auto report = [&](std::string message, std::optional<Subject> subject = {}) {
        problems.push_back({Problem::Severity::Error, std::move(message), std::move(subject)});
    };
    for (const auto& [name, tileset] : project.tilesets) {
        for (const std::string& file : tileset->files()) {
            if (!project.assets.contains(file))
                report(fmt::format("The image '{}' of tileset '{}' is missing", file, name));
        }
    }
    for (const auto& [name, sprite] : project.sprites) {
        if (!project.assets.contains(sprite->file))
            report(fmt::format("The image '{}' of sprite '{}' is missing", sprite->file, name));
    }
    for (const ListedAsset& listed : listedAssets(project)) {
        if (!project.assets.contains(listed.file))
            report(fmt::format("The file '{}' is listed in Assets, but is missing", listed.file));
    }
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            const auto* image = layer->as<ImageLayer>();
            if (image && !image->file.empty() && !project.assets.contains(image->file))
                report(fmt::format("The image '{}' of layer '{}' is missing", image->file, layer->name),
                       Subject{Subject::Kind::Room, name});
        }
    }
    if (!project.manifest) {
        if (!project.settings->manifest.empty())
            report(fmt::format("The manifest of the registries, '{}', is missing", project.settings->manifest));
        return;
    }
    for (const ManifestEntry& entry : manifestEntries(*project.manifest).value_or(std::vector<ManifestEntry>())) {
        if (!project.registry(entry.name))
            report(fmt::format("The registry '{}' is listed, but '{}' is not a BEJSON file in the database's folder",
                               entry.name, entry.file));
    }
}

} // namespace rw
