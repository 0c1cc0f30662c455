#include "exporters/export.h"

#include "core/check/problems.h"
#include "core/edit/asset_edits.h"
#include "core/render/images.h"
#include "core/resolve/baking.h"
#include "exporters/json/json_export.h"
#include "exporters/tiled/tmx_export.h"

#include <set>

namespace rw {
namespace {

constexpr ExportFormat formats[] = {
    {"json", "JSON for a game to load", exportJson},
    {"tmx", "Tiled maps and worlds", tiled::exportTmx},
};

} // namespace

std::span<const ExportFormat> exportFormats()
{
    return formats;
}

Result<const ExportFormat*> findExportFormat(std::string_view name)
{
    const ExportFormat* found = std::ranges::find(formats, name, &ExportFormat::name);
    if (found == std::end(formats))
        return fail("there is no export format '{}'", name);
    return found;
}

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder)
{
    RW_TRY(const ExportFormat* chosen, findExportFormat(format));
    Exported exported{.warnings = errorsAsWarnings(findProblems(project))};
    RW_TRY(const FileBatch files, chosen->write(baked(withImagesMeasured(project)), exported.warnings));
    for (const auto& [file, bytes] : files.writes()) {
        if (!staysInside(file))
            return fail("'{}' would be written outside the output folder", file.string());
    }
    RW_TRY(exported.files, files.commit(folder, FileBatch::Durability::Cached));
    return exported;
}

Result<> addImages(FileBatch& files, const Project& project)
{
    std::set<std::string> used;
    for (const auto& [file, uses] : assetUses(project))
        used.insert(file);
    for (const ListedAsset& listed : listedAssets(project))
        used.insert(listed.file);
    for (const std::string& file : used) {
        const Shared<Asset>* asset = project.assets.find(file);
        if (!asset)
            continue;
        RW_TRY(std::string bytes, (*asset)->read());
        files.write(file, std::move(bytes));
    }
    return {};
}

} // namespace rw
