#include "core/check/checks.h"
#include "core/edit/object_edits.h"
#include "core/edit/script_edits.h"

namespace rw {
namespace {

/// The ways between instances, each named by its site and id.
class Ways {
public:
    using Node = std::pair<std::string, std::string>;

    explicit Ways(const Project& project)
    {
        for (const auto& [name, site] : project.sites) {
            for (const auto& [id, instance] : site->instances) {
                add({name, id}, inAny(instance->room), false);
                add(toAll(instance->room), {name, id}, false);
            }
            for (const auto& [key, link] : site->links)
                add({name, link->from}, {name, link->to}, link->twoWay);
        }
        for (const auto& [name, world] : project.worlds) {
            for (const auto& [key, link] : world->links) {
                const Site* from = project.siteOf(*world, link.from.siteInstance);
                const Site* to = project.siteOf(*world, link.to.siteInstance);
                if (from && to)
                    add({from->name, link.from.instance}, {to->name, link.to.instance}, link.twoWay);
            }
        }
        for (const auto& [name, room] : project.rooms)
            add(toAll(name), inAny(name), false);
        for (const Portal& portal : project.portals()) {
            const Site* site = portal.target.instance.empty() ? nullptr : project.siteOf(portal.target);
            add(inAny(portal.room), site ? Node(site->name, portal.target.instance) : toAll(portal.targetRoom), false);
        }
    }

    /// The rooms that can be reached from any instance of these.
    std::set<std::string> roomsFrom(const std::set<std::string>& rooms) const
    {
        std::vector<Node> pending;
        std::ranges::transform(rooms, std::back_inserter(pending), toAll);
        std::set<Node> seen;
        std::set<std::string> reached;
        while (!pending.empty()) {
            const Node node = std::move(pending.back());
            pending.pop_back();
            if (!seen.insert(node).second)
                continue;
            if (node == inAny(node.second))
                reached.insert(node.second);
            for (auto [exit, end] = m_exits.equal_range(node); exit != end; ++exit)
                pending.push_back(exit->second);
        }
        return reached;
    }

private:
    // Being in any instance of a room, and coming to all of them. No site can have these names.
    static Node inAny(const std::string& room) { return {"/in", room}; }
    static Node toAll(const std::string& room) { return {"/to", room}; }

    void add(const Node& from, const Node& to, bool twoWay)
    {
        m_exits.emplace(from, to);
        if (twoWay)
            m_exits.emplace(to, from);
    }

    std::multimap<Node, Node> m_exits;
};

} // namespace

void checkGoals(const Project& project, Problems& problems)
{
    std::set<std::string> starts;
    std::map<std::string, Id> goals;
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            if (project.classOf(object) == startClass)
                starts.insert(entry.first);
            else if (project.classOf(object) == "goal")
                goals.emplace(entry.first, object.id);
        });
    }
    if (starts.empty() || goals.empty() || !project.damaged.empty() || travelsByScript(project))
        return;
    const std::set<std::string> reached = Ways(project).roomsFrom(starts);
    const bool canWin = std::ranges::any_of(goals, [&](const auto& goal) { return reached.contains(goal.first); });
    for (const auto& [room, object] : goals) {
        if (!reached.contains(room))
            problems.push_back({.severity = canWin ? Problem::Severity::Warning : Problem::Severity::Error,
                                .message = "No link or portal leads from a start to the goal",
                                .subject = Subject{Subject::Kind::Room, room},
                                .object = object});
    }
}

} // namespace rw
