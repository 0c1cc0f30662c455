#include "core/check/problems.h"
#include "core/edit/object_edits.h"

#include <set>

namespace rw {

void checkObjectReferences(const Project& project, Problems& problems)
{
    std::set<Id> ids;
    for (const auto& [name, room] : project.rooms)
        forEachObject(*room, [&](const Layer&, const Object& object) { ids.insert(object.id); });
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            const ObjectClass* kind = project.settings->classNamed(object.className);
            for (const Property& property : object.properties) {
                const Field* field = kind ? kind->field(property.name) : nullptr;
                if ((field ? field->valueType() : property.type) == "object"
                    && !std::ranges::all_of(referencesIn({property}), [&](Id id) { return ids.contains(id); }))
                    problems.push_back(
                        {Problem::Severity::Error,
                         fmt::format("'{}' of {} refers to an object that is gone", property.name, object.label()),
                         Subject{Subject::Kind::Room, entry.first}});
            }
        });
    }
}

} // namespace rw
