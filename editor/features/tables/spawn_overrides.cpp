#include "editor/features/tables/spawn_overrides.h"

#include "core/edit/object_edits.h"

namespace rw::editor {

std::map<std::string, std::vector<SpawnOverride>> spawnOverridesOf(const Project& project)
{
    constexpr std::pair<const char*, const char*> columnsByProperty[] = {
        {"health", "max_health"}, {"atk", "atk"}, {"def", "def"}};
    const ObjectClass& spawn = *project.settings->classNamed("spawn");
    std::map<std::string, std::vector<SpawnOverride>> all;
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            const auto valueOf = [&](const char* name) {
                const Property* own = findProperty(object.properties, name);
                return own ? own->value : spawn.field(name) ? spawn.field(name)->initial : Json();
            };
            if (project.classOf(object) != "spawn")
                return;
            for (const auto& [property, column] : columnsByProperty) {
                // Play takes 0 for "as the row has it".
                if (const Json value = valueOf(property); value.number() > 0)
                    all[valueOf("actor").text()].push_back({entry.first, object.id, object.label(), column, value});
            }
        });
    }
    return all;
}

} // namespace rw::editor
