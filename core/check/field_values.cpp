#include "core/check/checks.h"
#include "core/edit/object_edits.h"
#include "core/edit/script_edits.h"

namespace rw {

namespace {

Fix makingEvent(const std::string& name)
{
    return {"Make the event", [name](const Project& project, IdSource& ids) {
                return withEventCommands(project, name, Json::array(), ids);
            }};
}

} // namespace

void checkFieldValues(const RoomInProject& checked, Problems& problems)
{
    forEachObject(checked.room, [&](const Layer&, const Object& object) {
        const ObjectClass* kind = checked.project.settings->classNamed(checked.project.classOf(object));
        for (const Property& property : kind ? object.properties : Properties()) {
            const Field* field = kind->field(property.name);
            const auto keys = checked.registryKeys.keys.find(field ? field->registry : "");
            for (const Json& value :
                 property.value.isArray() ? property.value.items() : std::span(&property.value, 1)) {
                const bool noOption = field && field->valueType() == "enum" && !value.isNull()
                                      && std::ranges::count(field->options, value.text()) == 0;
                const bool noRow = field && field->valueType() == "row" && keys != checked.registryKeys.keys.end()
                                   && !keys->second.contains(toText(value));
                if (noOption || noRow)
                    problems.push_back(
                        {.severity = noRow ? Problem::Severity::Error : Problem::Severity::Warning,
                         .message =
                             fmt::format("'{}' of {} is {}, which is not {}", property.name, object.label(),
                                         toText(value), noRow ? "a row of " + field->registry : "one of its options"),
                         .subject = checked.subject(),
                         .object = object.id,
                         .fix = noRow && field->registry == eventsTable && value.isString() ? makingEvent(value.text())
                                                                                            : Fix{}});
            }
        }
    });
}

} // namespace rw
