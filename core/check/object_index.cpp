#include "core/check/checks.h"
#include "core/edit/object_edits.h"

namespace rw {

void ObjectIndex::add(const Room& room, const Resolver& resolver)
{
    const Project& project = resolver.project();
    forEachObject(room, [&](const Layer&, const Object& object) {
        std::multiset<std::string>& holders = rooms[object.id.value];
        holders.insert(room.name);
        if (holders.size() > 1)
            repeated.insert(object.id);

        const std::string& className = project.classOf(object);
        const ObjectClass* kind = project.settings->classNamed(className);
        for (const Property& property : object.properties) {
            const Field* field = kind ? kind->field(property.name) : nullptr;
            if ((field ? field->valueType() : property.type) == "object" && !referencesIn({property}).empty())
                references[room.name].push_back({object.id, object.label(), property.name, referencesIn({property})});
        }
        if (className != "key" && className != "door")
            return;
        const Properties properties = resolver.room(room.name)->propertiesOf(object);
        const std::string key = findProperty(properties, "key") ? findProperty(properties, "key")->value.text() : "";
        if (className == "door")
            doors[room.name].push_back({object.id, object.label(), key});
        else
            keys.insert(m_keysByRoom[room.name].emplace_back(key));
    });
}

void ObjectIndex::remove(const Room& room)
{
    forEachObject(room, [&](const Layer&, const Object& object) {
        std::multiset<std::string>& holders = rooms[object.id.value];
        holders.erase(holders.find(room.name));
        if (holders.size() < 2)
            repeated.erase(object.id);
        if (holders.empty())
            rooms.erase(object.id.value);
    });
    for (const std::string& key : m_keysByRoom[room.name])
        keys.erase(keys.find(key));
    m_keysByRoom.erase(room.name);
    references.erase(room.name);
    doors.erase(room.name);
}

} // namespace rw
