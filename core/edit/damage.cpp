#include "core/edit/damage.h"

namespace rw {
namespace {

Referrers kindOf(const std::string& file)
{
    constexpr std::pair<std::string_view, Referrers> folders[] = {
        {"rooms/", InRooms},  {"sites/", InSites}, {"worlds/", InWorlds},      {"tilesets/", InArt},
        {"rulesets/", InArt}, {"sprites/", InArt}, {"playtests/", InPlaytests}};
    const auto* found = std::ranges::find_if(folders, [&](const auto& each) { return file.starts_with(each.first); });
    return found == std::end(folders) ? InTables : found->second;
}

} // namespace

std::vector<std::string> unreadableUses(const Project& project, unsigned referrers)
{
    std::vector<std::string> uses;
    for (const auto& [file, error] : project.damaged) {
        if ((kindOf(file) & referrers) != 0)
            uses.push_back(fmt::format("perhaps '{}', which is damaged", file));
    }
    return uses;
}

Result<> checkReadable(const Project& project, unsigned referrers)
{
    for (const auto& [file, error] : project.damaged) {
        if ((kindOf(file) & referrers) != 0)
            return fail("'{}' is damaged, and could not follow this change; mend it first, or move it aside", file);
    }
    return {};
}

} // namespace rw
