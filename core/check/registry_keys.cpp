#include "core/check/checks.h"
#include "core/registry/game_tables.h"

namespace rw {

RegistryKeys registryKeysOf(const Project& project)
{
    RegistryKeys registryKeys;
    for (const auto& [name, kind] : project.settings->allClasses()) {
        for (const Field& field : kind.fields) {
            if (const Registry* registry = project.registry(field.registry);
                registry && !registry->table.columns().empty() && !registryKeys.keys.contains(field.registry))
                registryKeys.keys[field.registry] = keysOf(project, field.registry);
        }
    }
    for (const Portal& portal : project.portals()) {
        registryKeys.portalEnds[portal.room].emplace_back(portal.cell, portal);
        registryKeys.portalEnds[portal.targetRoom].emplace_back(portal.targetCell, portal);
    }
    const Registry* events = project.registry("Events");
    for (const Json& event :
         events ? gameRecords(events->table, "Events").value_or(std::vector<Json>()) : std::vector<Json>()) {
        for (const Json& step : event["script"].items()) {
            if (step.items().size() == 2 && step.items()[0].text() == "GIVE_KEY")
                registryKeys.givenKeys.insert(step.items()[1].text());
        }
    }
    registryKeys.scriptsGiveKeys = project.scriptsMention("give_key");
    registryKeys.doorsNeedKeys = !isFirstPerson(project.settings->movement);
    return registryKeys;
}

} // namespace rw
