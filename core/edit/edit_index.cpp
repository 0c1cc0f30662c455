#include "core/edit/edit_index.h"

namespace rw {

bool EditIndex::hangsFrom(const Site& site, const std::string& id, const std::string& ancestor)
{
    const Instance* climber = site.instance(id);
    if (!climber || !climber->attachment)
        return false;
    Family& family = m_families[site.name];
    std::exchange(family.instances, site.instances)
        .diff(site.instances, [&](const std::string& child, const Shared<Instance>* old, const Shared<Instance>* now) {
            if (old && (*old)->attachment)
                family.children.erase({(*old)->attachment->parent, child});
            if (now && (*now)->attachment)
                family.children.emplace((*now)->attachment->parent, child);
        });

    // The climb can be no longer than the ancestor has descendants, so one is counted for each step. Chains then cost
    // little from whichever end they are built. The count of instances ends it where a file has a cycle.
    using Child = decltype(family.children)::const_iterator;
    std::vector<std::pair<std::string, Child>> path{{ancestor, family.children.lower_bound({ancestor, ""})}};
    for (std::size_t steps = 0; climber && climber->attachment && steps < site.instances.size(); ++steps) {
        if (climber->attachment->parent == ancestor)
            return true;
        while (!path.empty()
               && (path.back().second == family.children.end() || path.back().second->first != path.back().first))
            path.pop_back();
        if (path.empty())
            return false;
        const std::string& child = (path.back().second++)->second;
        path.emplace_back(child, family.children.lower_bound({child, ""}));
        climber = site.instance(climber->attachment->parent);
    }
    return false;
}

bool EditIndex::hasPortal(const Table& portals, const std::string& id)
{
    if (m_portals != portals) {
        m_portalIds.clear();
        m_lastNumbers.clear();
        for (Portal& portal : readPortals(portals))
            m_portalIds.insert(std::move(portal.id));
    }
    m_portals = portals;
    return m_portalIds.contains(id);
}

std::string EditIndex::unusedPortalId(const Table& portals, const std::string& wanted)
{
    std::string id = wanted;
    while (hasPortal(portals, id))
        id = fmt::format("{}-{}", wanted, ++m_lastNumbers.try_emplace(wanted, 1).first->second);
    if (id != wanted)
        --m_lastNumbers[wanted];
    return id;
}

void EditIndex::notePortal(const Table& portals, const std::string& id)
{
    m_portals = portals;
    m_portalIds.insert(id);
}

} // namespace rw
