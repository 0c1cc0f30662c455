#include "core/layout/layout_limits.h"

#include "core/base/limits.h"
#include "core/layout/site_layout.h"
#include "core/layout/world_layout.h"

namespace rw {
namespace {

bool isPast(Point position)
{
    return std::max(std::abs(position.x), std::abs(position.y)) > limits::coordinate;
}

} // namespace

std::string TooFar::text() const
{
    return fmt::format("'{}' in the {} '{}' is past the limit of {} pixels from the origin", id,
                       subjectWords.of(subject.kind), subject.name, limits::coordinate);
}

std::vector<TooFar> findTooFar(const Project& project)
{
    std::vector<TooFar> found;
    for (const auto& [name, site] : project.sites) {
        const std::vector<PlacedInstance> layout = layOut(project, *site);
        if (const auto far =
                std::ranges::find_if(layout, [](const PlacedInstance& each) { return isPast(each.bounds.origin()); });
            far != layout.end())
            found.push_back({{Subject::Kind::Site, name}, far->id});
    }
    for (const auto& [name, world] : project.worlds) {
        const std::map<std::string, Point> origins = siteOrigins(project, *world);
        if (const auto far = std::ranges::find_if(origins, [](const auto& each) { return isPast(each.second); });
            far != origins.end())
            found.push_back({{Subject::Kind::World, name}, far->first});
    }
    return found;
}

Result<> checkLayoutLimits(const Project& before, const Project& after)
{
    const std::vector<TooFar> now = layoutsDiffer(before, after) ? findTooFar(after) : std::vector<TooFar>();
    const std::vector<TooFar> already = now.empty() ? now : findTooFar(before);
    for (const TooFar& each : now) {
        if (std::ranges::count(already, each.subject, &TooFar::subject) == 0)
            return fail("with this change, {}", each.text());
    }
    return {};
}

} // namespace rw
