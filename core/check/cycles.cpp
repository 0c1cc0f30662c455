#include "core/check/checks.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/layout_limits.h"
#include "core/layout/site_layout.h"

namespace rw {
namespace {

/// "'a' hangs from 'b', which hangs from 'a'".
std::string ringText(const std::vector<std::string>& cycle, std::string_view verb)
{
    constexpr std::size_t most = 6;
    std::string text = fmt::format("'{}'", cycle.front());
    for (std::size_t index = 1; index <= std::min(cycle.size(), most); ++index)
        text += fmt::format("{} {} '{}'", index > 1 ? ", which" : "", verb, cycle[index % cycle.size()]);
    return cycle.size() > most ? fmt::format("{}, and so on back to '{}'", text, cycle.front()) : text;
}

} // namespace

void checkCycles(const Project& project, Problems& problems)
{
    for (const auto& [name, site] : project.sites) {
        for (const std::vector<std::string>& cycle : attachmentCycles(*site))
            problems.push_back({.message = "The attachments make a cycle: " + ringText(cycle, "hangs from"),
                                .subject = Subject{Subject::Kind::Site, name},
                                .instance = cycle.back(),
                                .fix = {fmt::format("Detach '{}'", cycle.back()),
                                        [own = name, id = cycle.back()](const Project& before, IdSource&) {
                                            return detach(before, own, id);
                                        }}});
    }
    for (const auto& [name, world] : project.worlds) {
        for (const std::vector<std::string>& cycle : joinCycles(*world))
            problems.push_back({.message = "The joins make a cycle: " + ringText(cycle, "follows"),
                                .subject = Subject{Subject::Kind::World, name},
                                .fix = {fmt::format("Detach '{}'", cycle.back()),
                                        [own = name, id = cycle.back()](const Project& before, IdSource&) {
                                            return detachSite(before, own, id);
                                        }}});
    }
}

void checkPositions(const Project& project, Problems& problems)
{
    for (const TooFar& each : findTooFar(project))
        problems.push_back({.message = each.text(), .subject = each.subject, .instance = each.id});
}

} // namespace rw
