#pragma once

#include "core/model/project.h"

#include <unordered_set>

namespace rw {

/// What edits look up in a project, kept from one edit to the next so that a long run of them does not search the whole
/// project each time. It follows whatever project it is asked about, and so changes no result.
class EditIndex {
public:
    /// Whether `ancestor` is the instance's parent, or that one's parent, and so on.
    bool hangsFrom(const Site& site, const std::string& id, const std::string& ancestor);

    bool hasPortal(const Table& portals, const std::string& id);
    /// `wanted`, or the first of `wanted-2`, `wanted-3`, ... that no portal has.
    std::string unusedPortalId(const Table& portals, const std::string& wanted);
    /// `portals` is the table that was last asked about, with one more row.
    void notePortal(const Table& portals, const std::string& id);

private:
    struct Family {
        decltype(Site::instances) instances;
        std::set<std::pair<std::string, std::string>> children; ///< Each after its parent.
    };

    std::map<std::string, Family> m_families; ///< By site.
    std::optional<Table> m_portals;
    std::unordered_set<std::string> m_portalIds;
    std::map<std::string, int> m_lastNumbers;
};

} // namespace rw
