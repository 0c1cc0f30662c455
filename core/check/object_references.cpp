#include "core/check/checks.h"
#include "core/edit/object_edits.h"

namespace rw {
namespace {

Json without(const Json& value, const std::set<std::string>& gone)
{
    Json kept = Json::array();
    for (const Json& item : value.items()) {
        if (!gone.contains(item.text()))
            kept.push(item);
    }
    return value.isArray() ? kept : Json();
}

} // namespace

void checkObjectReferences(const ObjectIndex& index, const RegistryKeys&, Problems& problems)
{
    for (const auto& entry : index.references) {
        for (const ObjectIndex::Mention& mention : entry.second) {
            std::set<std::string> gone;
            for (const Id target : mention.targets) {
                if (!index.rooms.contains(target.value))
                    gone.insert(target.text());
            }
            if (gone.empty())
                continue;
            const auto clear = [room = entry.first, mention, gone](const Project& project, IdSource&) {
                return changeObjects(project, room, {mention.object}, [&](Object& object) {
                    for (Property& property : object.properties)
                        property.value =
                            property.name == mention.property ? without(property.value, gone) : property.value;
                });
            };
            problems.push_back(
                {.message = fmt::format("'{}' of {} refers to an object that is gone", mention.property, mention.label),
                 .subject = Subject{Subject::Kind::Room, entry.first},
                 .object = mention.object,
                 .fix = {"Clear the reference", clear}});
        }
    }
}

} // namespace rw
