#include "core/check/checks.h"

namespace rw {

void checkDoors(const ObjectIndex& index, const RegistryKeys& registryKeys, Problems& problems)
{
    for (const auto& [room, doors] : index.doors) {
        for (const ObjectIndex::Mention& door : doors) {
            if (!index.keys.contains(door.property) && !registryKeys.givenKeys.contains(door.property)
                && !registryKeys.scriptsGiveKeys && (registryKeys.doorsNeedKeys || !door.property.empty()))
                problems.push_back(
                    {.message = fmt::format("The door {}needs {}, which no object or event gives",
                                            door.label == "door" ? "" : "'" + door.label + "' ",
                                            door.property.empty() ? "a key" : "the key '" + door.property + "'"),
                     .subject = Subject{Subject::Kind::Room, room},
                     .object = door.object});
        }
    }
}

} // namespace rw
