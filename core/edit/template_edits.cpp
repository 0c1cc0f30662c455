#include "core/edit/template_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/property_values.h"
#include "core/edit/rewriting.h"
#include "core/edit/room_edits.h"
#include "core/edit/subject_edits.h"
#include "core/foreign/linked.h"
#include "core/foreign/tiled_conventions.h"
#include "core/model/names.h"
#include "core/resolve/prefabs.h"

namespace rw {
namespace {

Object asTemplate(Object object, const Json& link)
{
    object.id = {};
    object.position = {};
    object.templateName.clear();
    if (object.extras[tiled::notesKey].isObject())
        object.extras.edit(tiled::notesKey).remove("id");
    if (object.extras[tiled::notesKey].empty())
        object.extras.remove(tiled::notesKey);
    object.extras = Json().addMissing(object.extras).addUnless({}, linkKeyName, link);
    return object;
}

Project withTemplate(const Project& project, const std::string& name, Object source)
{
    Settings settings = *project.settings;
    settings.templates[name] = std::move(source);
    return project.with(std::move(settings));
}

/// What the instance has as the template had it, it gets as the template has it now.
void followTemplate(Object& instance, const Object& old, const Object& now)
{
    const auto follow = [&](auto... members) {
        if (((instance.*members == old.*members) && ...))
            ((instance.*members = now.*members), ...);
    };
    follow(&Object::name);
    follow(&Object::className);
    follow(&Object::shape, &Object::points, &Object::text, &Object::tile, &Object::pivot);
    instance.slant = instance.hasPicture() ? 0 : instance.slant;
    follow(&Object::size);
    follow(&Object::rotation);
    follow(&Object::visible);
    std::erase_if(instance.properties, [&](const Property& own) {
        return !findProperty(now.properties, own.name) && std::ranges::count(old.properties, own) > 0;
    });
    for (const Property& property : now.properties) {
        const Property* own = findProperty(instance.properties, property.name);
        if (!own || std::ranges::count(old.properties, *own) > 0)
            setProperty(instance.properties, property);
    }
}

} // namespace

Result<Project> makeTemplate(const Project& project, const std::string& room, Id object, const std::string& name)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    RW_CHECK(checkName(name));
    const Object* source = findObject(*own, object).object;
    if (!source || !source->prefab.empty())
        return fail("a template is made of one object, which is not an instance of a prefab");
    if (project.settings->templates.contains(name))
        return fail("there is already a template named '{}'", name);
    return changeObjects(withTemplate(project, name, asTemplate(*source, {})), room, {object},
                         [&](Object& first) { first.templateName = name; });
}

Result<Project> updateTemplate(const Project& project, const std::string& room, Id instance)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    const Object* source = findObject(*own, instance).object;
    if (!source || !project.settings->templates.contains(source->templateName))
        return fail("this object is not an instance of a template");
    const Object& old = project.settings->templates.at(source->templateName);
    return withTemplate(project, source->templateName, asTemplate(*source, linkOf(old)));
}

Result<Project> removeTemplate(const Project& project, const std::string& name)
{
    Settings settings = *project.settings;
    if (settings.templates.erase(name) == 0)
        return fail("the project has no template '{}'", name);
    return project.with(std::move(settings));
}

Object instanceOfTemplate(const std::string& name, const Object& source)
{
    Object instance = asTemplate(source, {});
    instance.extras.remove(linkKeyName);
    instance.extras = Json().addMissing(instance.extras);
    instance.templateName = name;
    return instance;
}

Object instanceOfPrefab(const Room& source)
{
    return {.name = source.name, .size = source.pixelSize(), .prefab = source.name};
}

Result<Project> resetInstances(const Project& project, const std::string& room, const std::vector<Id>& instances)
{
    return changeObjects(project, room, instances, [&](Object& object) {
        const auto source = project.settings->templates.find(object.templateName);
        if (source == project.settings->templates.end())
            return;
        followTemplate(object, Object(object), source->second);
    });
}

Result<Project> detachInstances(const Project& project, const std::string& room, const std::vector<Id>& instances)
{
    RW_TRY(const Project plain,
           changeObjects(project, room, instances, [](Object& object) { object.templateName.clear(); }));
    return plain.with(withPrefabsUnpacked(plain, *plain.room(room), instances));
}

Result<Project> makePrefab(const Project& project, const std::string& room, const Region& region,
                           const std::string& name, IdSource& ids)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    if (!own->grid.isOrthogonal())
        return fail("a prefab can be made only in an orthogonal room");
    const Patch patch = copyRegion(*own, region);
    if (patch.parts.empty())
        return fail("there is nothing in the selection to make a prefab of");
    const Rect bounds = region.cells.bounds();
    RW_TRY(Project changed, clearRegion(project, room, region));
    RW_TRY(changed,
           newRoom(changed, name, ceilDiv(bounds.size() * region.cellSize, own->tileSize), own->tileSize, ids));
    RW_TRY(const PastedPatch pasted, pastePatch(changed, name, patch, {}, {}, ids));
    Room prefab = *pasted.project.room(name);
    prefab.extras.set(prefabKey, true);
    Object instance = instanceOfPrefab(prefab);
    instance.id = ids.next();
    instance.position = bounds.origin() * region.cellSize;
    return addObject(pasted.project.with(std::move(prefab)), room, instance, ids);
}

Project withInstancesFollowing(const Project& before, const Project& after)
{
    std::map<std::string, const Room*> prefabs;
    before.rooms.diff(after.rooms, [&](const std::string& name, const Shared<Room>* old, const Shared<Room>* now) {
        if (!old || !isPrefab(**old) || (now && (*now)->pixelSize() == (*old)->pixelSize()))
            return;
        if (const std::optional<Subject> same = findById(after, Subject::Kind::Room, (*old)->id))
            prefabs[name] = after.room(same->name);
    });
    const std::map<std::string, Object>& old = before.settings->templates;
    const std::map<std::string, Object>& now = after.settings->templates;
    if (prefabs.empty() && (before.settings.isSame(after.settings) || old == now))
        return after;
    return withEachObject(after, [&](Object& object) {
        if (const auto prefab = prefabs.find(object.prefab); prefab != prefabs.end()) {
            object.name = object.name == object.prefab ? prefab->second->name : object.name;
            object.prefab = prefab->second->name;
            object.size = prefab->second->pixelSize();
        }
        if (old.contains(object.templateName) && now.contains(object.templateName))
            followTemplate(object, old.at(object.templateName), now.at(object.templateName));
        else if (old.contains(object.templateName))
            object.templateName.clear();
    });
}

} // namespace rw
