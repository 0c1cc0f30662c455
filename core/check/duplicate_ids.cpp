#include "core/check/checks.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/rewriting.h"
#include "core/layout/site_layout.h"

#include <ranges>
#include <utility>

namespace rw {
namespace {

/// Of rooms that share an id, the copy is taken to be the last that no site places, or else the last.
std::string likelyCopy(const Project& project, const std::multiset<std::string>& rooms)
{
    const auto unplaced = std::find_if(rooms.rbegin(), rooms.rend(),
                                       [&](const std::string& room) { return instanceCount(project, room) == 0; });
    return unplaced == rooms.rend() ? *rooms.rbegin() : *unplaced;
}

template <class T>
void checkKind(const Project& project, ByName<T> Project::* things, std::string_view kind, Problems& problems)
{
    std::map<Id, std::string> firsts;
    for (const auto& [name, thing] : project.*things) {
        const auto [first, isNew] = firsts.emplace(thing->id, name);
        if (isNew)
            continue;
        const std::string renamed = std::is_same_v<T, Room> ? likelyCopy(project, {first->second, name}) : name;
        const auto renew = [things, renamed, kind](const Project& before) -> Result<Project> {
            RW_TRY(const T* old, lookUp(before.*things, renamed, "the project", kind));
            T changed = *old;
            changed.id = changed.id.derive(renamed);
            return before.with(std::move(changed));
        };
        const std::optional<Subject::Kind> shown = subjectWords.parse(kind);
        problems.push_back(
            {.message = fmt::format("The {} '{}' has the same id as '{}', as if its file had been copied", kind,
                                    renamed, renamed == name ? first->second : name),
             .subject = shown ? std::optional(Subject{*shown, renamed}) : std::nullopt,
             .fix = {"Give it an id of its own", renew, true}});
    }
}

/// Renews the last object of that id in the room. If it was the only one there, the room's references and its sites'
/// anchors follow it.
Result<Project> withObjectRenewed(const Project& project, const std::string& name, Id id, bool alone)
{
    RW_TRY(const Room* old, lookUpRoom(project, name));
    Room room = *old;
    const Id fresh = IdSource::random().next();
    bool renewed = false;
    const auto follow = [&](Properties& properties) {
        if (alone)
            followNewIds(properties, {{id.text(), fresh}});
    };
    follow(room.properties);
    for (Shared<Layer>& slot : std::views::reverse(room.layers)) {
        Layer layer = *slot;
        follow(layer.properties);
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        for (std::size_t index = content ? content->objects.size() : 0; index-- > 0;) {
            PersistentList<Shared<Object>>& objects = content->objects;
            Object object = *objects[index];
            object.id = object.id == id && !std::exchange(renewed, true) ? fresh : object.id;
            follow(object.properties);
            if (object != *objects[index])
                objects = objects.replaced(index, std::move(object));
        }
        slot = std::move(layer);
    }
    return withEach(project.with(std::move(room)), &Project::sites, [&](Site& site) {
        for (const auto& [anchorName, anchor] : decltype(site.anchors)(site.anchors)) {
            const Instance* holder = site.instance(anchor.instance);
            if (alone && anchor.object == id && holder && holder->room == name)
                site.anchors = site.anchors.with(anchorName, {anchor.instance, fresh, anchor.extras});
        }
    });
}

} // namespace

void checkDuplicateIds(const Project& project, Problems& problems)
{
    checkKind(project, &Project::rooms, "room", problems);
    checkKind(project, &Project::sites, "site", problems);
    checkKind(project, &Project::worlds, "world", problems);
    checkKind(project, &Project::tilesets, "tileset", problems);
    checkKind(project, &Project::ruleSets, "rule set", problems);
    checkKind(project, &Project::sprites, "sprite", problems);
    checkKind(project, &Project::playtests, "playtest", problems);
}

void checkDuplicateObjects(const ObjectIndex& index, const Glossary&, Problems& problems)
{
    for (const Id id : index.repeated) {
        const std::multiset<std::string>& rooms = index.rooms.at(id.value);
        const std::string& last = *rooms.rbegin();
        const auto renew = [rooms, id](const Project& project) {
            const std::string copy = likelyCopy(project, rooms);
            return withObjectRenewed(project, copy, id, rooms.count(copy) == 1);
        };
        problems.push_back(
            {.message = fmt::format("An object has the same id as one in '{}'{}", *rooms.begin(),
                                    rooms.size() > 2 ? fmt::format(", and {} more", rooms.size() - 2) : ""),
             .subject = Subject{Subject::Kind::Room, last},
             .object = id,
             .fix = {"Give the copy an id of its own", renew, true}});
    }
}

} // namespace rw
