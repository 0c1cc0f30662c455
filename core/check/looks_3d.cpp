#include "core/check/checks.h"
#include "core/edit/asset_edits.h"
#include "core/mesh/model_files.h"
#include "core/mesh/textures.h"

namespace rw {

void BrokenAssets::check3d(const Project& project, Problems& problems)
{
    const auto faultOf = [&](const std::string& file) -> std::string {
        if (!project.assets.contains(file))
            return "is missing";
        const Result<std::shared_ptr<const Mesh>> model = m_models->model(project.assets, file);
        if (!model)
            return fmt::format(
                "cannot be drawn: {}{}", model.error().cause,
                model.error().line > 0 ? fmt::format(", at {}:{}", model.error().line, model.error().column) : "");
        for (const Mesh::Part& part : (*model)->parts) {
            const Texture* texture = part.material.texture.get();
            if (const Result<> whole = texture && m_checkImage
                                           ? (*texture->assets.find(texture->image))->read().and_then(m_checkImage)
                                           : Result<>();
                !whole)
                return "has an image that cannot be drawn: " + whole.error().cause;
        }
        return {};
    };
    std::map<std::string, std::string> faults;
    for (const Use3d& use : usesIn3d(project)) {
        if (use.isModel && !faults.contains(use.name))
            faults[use.name] = faultOf(use.name);
        const std::string fault = use.isModel                                        ? faults[use.name]
                                  : materialNamed(ArtSources::of(project), use.name) ? ""
                                  : assetTypeOf(use.name) == "image"                 ? "is missing"
                                                                     : "is no image, tile, sprite or colour";
        if (!fault.empty())
            problems.push_back(
                {.severity = use.isCertain ? Problem::Severity::Error : Problem::Severity::Warning,
                 .message =
                     fmt::format("The {} '{}' of {} {}", use.isModel ? "model" : "texture", use.name, use.user, fault),
                 .subject = use.room.empty() ? std::nullopt : std::optional(Subject{Subject::Kind::Room, use.room}),
                 .object = use.object});
    }
    for (const auto& [file, asset] : project.assets) {
        if (const std::string fault = isModelFile(file) && !faults.contains(file) ? faultOf(file) : ""; !fault.empty())
            problems.push_back({Problem::Severity::Warning, fmt::format("The model '{}' {}", file, fault)});
    }
}

} // namespace rw
