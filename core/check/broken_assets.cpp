#include "core/base/parallel.h"
#include "core/check/checks.h"
#include "core/edit/asset_edits.h"

namespace rw {

void BrokenAssets::check(const Project& project, Problems& problems)
{
    if (!m_checkImage)
        return;
    const std::set<std::string> drawn = drawnFiles(project);
    std::vector<std::pair<std::string, Shared<Asset>>> images;
    for (const auto& [file, asset] : project.assets) {
        if (!asset->drawn && (drawn.contains(file) || assetTypeOf(file) == "image"))
            images.emplace_back(file, asset);
    }
    std::vector<std::string> faults(images.size());
    forEachInParallel(images.size(), [&](std::size_t index) {
        const Asset& asset = *images[index].second;
        if (const auto known = m_faults.find(asset.revision); known != m_faults.end())
            faults[index] = known->second;
        else if (const Result<> whole = asset.read().and_then(m_checkImage); !whole)
            faults[index] = whole.error().cause;
    });
    m_faults.clear();
    for (std::size_t index = 0; index < images.size(); ++index) {
        const auto& [file, asset] = images[index];
        m_faults[asset->revision] = faults[index];
        // One of a format that is not drawn here may be whole and right for the game.
        if (!faults[index].empty())
            problems.push_back({drawn.contains(file) && assetTypeOf(file) == "image" ? Problem::Severity::Error
                                                                                     : Problem::Severity::Warning,
                                fmt::format("The image '{}' cannot be drawn: {}", file, faults[index])});
    }
}

} // namespace rw
