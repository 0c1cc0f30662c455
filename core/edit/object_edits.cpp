#include "core/edit/object_edits.h"

#include "core/edit/anchor_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"
#include "core/model/layer_groups.h"

#include <set>
#include <unordered_map>

namespace rw {
namespace {

using Objects = std::vector<Shared<Object>>;

Result<> checkObject(const Object& object)
{
    for (const Vec pair : {object.position, object.size, object.pivot})
        RW_CHECK(checkPosition(pair));
    for (const Vec point : object.points)
        RW_CHECK(checkPosition(point));
    return {};
}

/// Has `change` rework the list of each layer that holds any of the objects.
Result<Project> changeLists(const Project& project, const std::string& room, const std::set<Id>& ids,
                            const std::function<Result<>(Objects&)>& change)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room changed = *old;
    for (Shared<Layer>& each : changed.layers) {
        const auto* content = each->as<ObjectLayer>();
        if (!content)
            continue;
        Objects objects;
        for (const Shared<Object>& object : content->objects)
            objects.push_back(object);
        if (std::ranges::none_of(objects, [&](const Shared<Object>& object) { return ids.contains(object->id); }))
            continue;
        if (isLocked(*old, *each))
            return fail("layer '{}' is locked", each->name);
        RW_CHECK(change(objects));
        Layer layer = *each;
        std::get<ObjectLayer>(layer.content).objects = PersistentList(std::move(objects));
        each = std::move(layer);
    }
    return changed == *old ? project : withLostAnchorsDemoted(project, project.with(std::move(changed)), room);
}

} // namespace

void forEachObject(const Room& room, const std::function<void(const Layer&, const Object&)>& visit)
{
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* objects = layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                visit(*layer, *object);
        }
    }
}

FoundObject findObject(const Room& room, Id id)
{
    FoundObject found;
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (object.id == id)
            found = {&room, &layer, &object};
    });
    return found;
}

FoundObject findObject(const Project& project, Id id)
{
    for (const auto& [name, room] : project.rooms) {
        if (const FoundObject found = findObject(*room, id); found.object)
            return found;
    }
    return {};
}

std::vector<FoundObject> findObjects(const Room& room, const std::vector<Id>& ids)
{
    std::unordered_multimap<std::uint64_t, std::size_t> places;
    for (std::size_t place = 0; place < ids.size(); ++place)
        places.emplace(ids[place].value, place);
    std::vector<FoundObject> found(ids.size());
    if (!ids.empty()) {
        forEachObject(room, [&](const Layer& layer, const Object& object) {
            for (auto [place, end] = places.equal_range(object.id.value); place != end; ++place)
                found[place->second] = {&room, &layer, &object};
        });
    }
    std::erase_if(found, [](const FoundObject& each) { return !each.object; });
    return found;
}

FoundObject ObjectFinder::find(Id id)
{
    for (; !m_known.contains(id) && m_roomsSearched <= m_project.rooms.size(); ++m_roomsSearched) {
        const Room& room = m_roomsSearched == 0 ? m_likely : *m_project.rooms.entry(m_roomsSearched - 1).second;
        forEachObject(room, [&](const Layer& layer, const Object& object) {
            m_known.try_emplace(object.id, FoundObject{&room, &layer, &object});
        });
    }
    const auto found = m_known.find(id);
    return found == m_known.end() ? FoundObject{} : found->second;
}

std::vector<Id> referencesIn(const Properties& properties)
{
    std::vector<Id> ids;
    for (const Property& property : properties) {
        const bool isList = property.type == "list";
        for (const Json& value : isList ? property.value.items() : std::span(&property.value, 1)) {
            if (const std::optional<Id> id = Id::parse(value.text()); id && (isList || property.type == "object"))
                ids.push_back(*id);
        }
    }
    return ids;
}

void followNewIds(Properties& properties, const std::map<std::string, Id>& newIds)
{
    const auto followed = [&](const Json& value) {
        return newIds.contains(value.text()) ? Json(newIds.at(value.text()).text()) : value;
    };
    for (Property& property : properties) {
        Json items = Json::array();
        for (const Json& item : property.value.items())
            items.push(followed(item));
        property.value = property.value.isArray() ? items : followed(property.value);
    }
}

Result<Project> addObject(const Project& project, const std::string& room, Id layer, const Object& object)
{
    RW_CHECK(checkObject(object));
    return changeLayer(project, room, layer, [&](Layer& changed) -> Result<> {
        auto* content = std::get_if<ObjectLayer>(&changed.content);
        if (!content)
            return fail("layer '{}' does not hold objects", changed.name);
        if (isLocked(*project.room(room), changed))
            return fail("layer '{}' is locked", changed.name);
        if (!object.prefab.empty() && !project.room(room)->grid.isOrthogonal())
            return fail("a prefab can be laid only in an orthogonal room");
        Object laid = object;
        laid.layOn(project.room(room)->geometry());
        content->objects = content->objects.inserted(content->objects.size(), std::move(laid));
        return {};
    });
}

Result<Project> changeObjects(const Project& project, const std::string& room, const std::vector<Id>& ids,
                              const std::function<void(Object&)>& change)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    return changeLists(project, room, chosen, [&](Objects& objects) -> Result<> {
        for (Shared<Object>& each : objects) {
            if (!chosen.contains(each->id))
                continue;
            Object object = *each;
            change(object);
            RW_CHECK(checkObject(object));
            each = std::move(object);
        }
        return {};
    });
}

Result<Project> removeObjects(const Project& project, const std::string& room, const std::vector<Id>& ids)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    return changeLists(project, room, chosen, [&](Objects& objects) {
        std::erase_if(objects, [&](const Shared<Object>& object) { return chosen.contains(object->id); });
        return Result<>();
    });
}

Result<Project> restackObjects(const Project& project, const std::string& room, const std::vector<Id>& ids, bool toTop)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    return changeLists(project, room, chosen, [&](Objects& objects) {
        std::ranges::stable_partition(
            objects, [&](const Shared<Object>& object) { return chosen.contains(object->id) != toTop; });
        return Result<>();
    });
}

Result<Project> withLostAnchorsDemoted(const Project& before, Project after, const std::string& room)
{
    const auto isAnchor = [&](const Project& project, Id id) {
        const Object* object = findObject(*project.room(room), id).object;
        return object && object->className == anchorClass;
    };
    // Demoting in the project as it was lets each joined site keep the place that the anchor gave it.
    Project demoted = before;
    for (const auto& [siteName, site] : before.sites) {
        for (const auto& [name, anchor] : site->anchors) {
            const Instance* instance = site->instance(anchor.instance);
            if (instance && instance->room == room && isAnchor(before, anchor.object)
                && !isAnchor(after, anchor.object)) {
                RW_TRY(demoted, demoteAnchor(demoted, siteName, name));
            }
        }
    }
    after.sites = demoted.sites;
    after.worlds = demoted.worlds;
    return after;
}

} // namespace rw
