#include "core/layout/site_layout.h"

#include "core/base/limits.h"
#include "core/layout/footprint.h"

#include <glm/common.hpp>
#include <unordered_map>
#include <unordered_set>

namespace rw {

namespace {

template <class Things, class ParentOf>
std::vector<std::vector<std::string>> cyclesIn(const Things& things, ParentOf parentOf)
{
    std::vector<std::vector<std::string>> cycles;
    std::unordered_set<std::string_view> seen;
    for (const auto& entry : things) {
        std::vector<std::string> path;
        const std::string* id = &entry.first;
        for (; id && things.contains(*id) && seen.insert(*id).second; id = parentOf(*things.find(*id)))
            path.push_back(*id);
        if (const auto first = id ? std::ranges::find(path, *id) : path.end(); first != path.end())
            cycles.emplace_back(first, path.end());
    }
    return cycles;
}

} // namespace

std::vector<PlacedInstance> layOut(const Project& project, const Site& site)
{
    std::vector<PlacedInstance> placed;
    placed.reserve(site.instances.size());
    std::vector<GridGeometry> grids;
    grids.reserve(site.instances.size());
    std::unordered_map<std::string_view, std::size_t> indexOf;
    indexOf.reserve(site.instances.size());
    for (const auto& [id, instance] : site.instances) {
        indexOf.emplace(id, placed.size());
        const Footprint footprint = footprintOf(project, *instance, instance->position);
        placed.push_back({id, instance, footprint.bounds});
        grids.push_back(footprint.grid);
    }

    enum class State { Waiting, Climbing, Placed };
    std::vector<State> states(placed.size());
    std::vector<std::size_t> path;
    for (std::size_t start = 0; start < placed.size(); ++start) {
        // Climb to a root or to an instance that is placed already, then place each on the way back down.
        std::optional<std::size_t> above = start;
        while (above && states[*above] == State::Waiting) {
            states[*above] = State::Climbing;
            path.push_back(*above);
            const std::optional<Attachment>& attachment = placed[*above].instance->attachment;
            const auto parent = attachment ? indexOf.find(attachment->parent) : indexOf.end();
            above = parent == indexOf.end() ? std::nullopt : std::optional(parent->second);
        }
        for (; !path.empty(); path.pop_back()) {
            PlacedInstance& child = placed[path.back()];
            if (above && states[*above] == State::Placed) {
                child.bounds = Rect::at(attachedOrigin({placed[*above].bounds, grids[*above]},
                                                       {child.bounds, grids[path.back()]}, *child.instance->attachment),
                                        child.bounds.size());
            }
            above = path.back();
            states[*above] = State::Placed;
        }
    }
    const auto rank = [](const PlacedInstance& each) { return std::pair(each.instance->depth, each.instance->order); };
    if (!std::ranges::is_sorted(placed, {}, rank))
        std::ranges::stable_sort(placed, {}, rank);
    return placed;
}

Size sizeOf(const Project& project, const Instance& instance)
{
    if (const Room* room = project.room(instance.room))
        return room->pixelSize();
    return instance.standInSize.value_or(project.settings->tileSize * 16);
}

int instanceCount(const Project& project, const std::string& room)
{
    int count = 0;
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances)
            count += instance->room == room ? 1 : 0;
    }
    return count;
}

std::map<std::string, int> instanceCounts(const Project& project)
{
    std::map<std::string, int> counts;
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances)
            ++counts[instance->room];
    }
    return counts;
}

Point attachedPosition(const Rect& parent, Size size, const Attachment& attachment)
{
    const int across = axisAcross(attachment.side);
    const int along = axisAlong(attachment.side);
    const bool before = attachment.side == Side::Left || attachment.side == Side::Top;
    const int slack = parent.size()[along] - size[along];
    const int aligned = attachment.align == Align::Start ? 0
                        : attachment.align == Align::End ? slack
                                                         : floorDiv(slack, 2);

    Point position = parent.origin();
    position[across] += before ? -size[across] : parent.size()[across];
    position[along] += aligned + attachment.offset;
    return glm::clamp(position, -limits::coordinate - 1, limits::coordinate + 1);
}

std::vector<std::vector<std::string>> attachmentCycles(const Site& site)
{
    return cyclesIn(site.instances, [](const Shared<Instance>& each) {
        return each->attachment ? &each->attachment->parent : nullptr;
    });
}

std::vector<std::vector<std::string>> joinCycles(const World& world)
{
    return cyclesIn(world.sites, [](const SiteInstance& each) { return each.join ? &each.join->parent : nullptr; });
}

std::set<std::string> withDescendants(const Site& site, std::vector<std::string> ids)
{
    std::unordered_multimap<std::string_view, std::string_view> children;
    for (const auto& [childId, instance] : site.instances) {
        if (instance->attachment)
            children.emplace(instance->attachment->parent, childId);
    }
    std::set<std::string> family;
    for (std::size_t next = 0; next < ids.size(); ++next) {
        if (!family.insert(ids[next]).second)
            continue;
        const auto [first, last] = children.equal_range(ids[next]);
        for (auto child = first; child != last; ++child)
            ids.emplace_back(child->second);
    }
    return family;
}

} // namespace rw
