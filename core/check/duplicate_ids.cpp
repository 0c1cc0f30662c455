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
std::string likelyCopy(const std::map<std::string, int>& placed, const std::multiset<std::string>& rooms)
{
    const auto unplaced =
        std::find_if(rooms.rbegin(), rooms.rend(), [&](const std::string& room) { return !placed.contains(room); });
    return unplaced == rooms.rend() ? *rooms.rbegin() : *unplaced;
}

template <class T>
void checkKind(const Project& project, ByName<T> Project::* things, std::string_view kind, Problems& problems)
{
    const std::map<std::string, int> placed =
        std::is_same_v<T, Room> ? instanceCounts(project) : std::map<std::string, int>();
    std::map<Id, std::string> firsts;
    for (const auto& [name, thing] : project.*things) {
        const auto [first, isNew] = firsts.emplace(thing->id, name);
        if (isNew)
            continue;
        const std::string renamed = std::is_same_v<T, Room> ? likelyCopy(placed, {first->second, name}) : name;
        const std::string original = renamed == name ? first->second : name;
        first->second = original;
        const auto renew = [things, renamed, kind](const Project& before, IdSource&) -> Result<Project> {
            RW_TRY(const T* old, lookUp(before.*things, renamed, "the project", kind));
            T changed = *old;
            changed.id = changed.id.derive(renamed);
            return before.with(std::move(changed));
        };
        const std::optional<Subject::Kind> shown = subjectWords.parse(kind);
        problems.push_back(
            {.message = fmt::format("The {} '{}' has the same id as '{}', as if its file had been copied", kind,
                                    renamed, original),
             .subject = shown ? std::optional(Subject{*shown, renamed}) : std::nullopt,
             .fix = {"Give it an id of its own", renew, true}});
    }
}

/// Gives the room's objects of these ids new ones. Where it keeps an id, its first object of that id is left. Otherwise
/// its references follow that object, and `followed` says where to.
Room withObjectsRenewed(Room room, const std::map<Id, bool>& keeps, std::map<std::string, Id>& followed, IdSource& ids)
{
    std::set<Id> seen;
    std::vector<Id> fresh;
    forEachObject(room, [&](const Layer&, const Object& object) {
        const auto keep = keeps.find(object.id);
        const bool isFirst = seen.insert(object.id).second;
        fresh.push_back(keep == keeps.end() || (keep->second && isFirst) ? object.id : ids.next());
        if (isFirst && fresh.back() != object.id)
            followed[object.id.text()] = fresh.back();
    });
    auto next = fresh.begin();
    followNewIds(room.properties, followed);
    for (Shared<Layer>& slot : room.layers) {
        Layer layer = *slot;
        followNewIds(layer.properties, followed);
        if (auto* content = std::get_if<ObjectLayer>(&layer.content)) {
            std::vector<Shared<Object>> objects;
            for (const Shared<Object>& old : content->objects) {
                Object object = *old;
                object.id = *next++;
                followNewIds(object.properties, followed);
                objects.push_back(object == *old ? old : std::move(object));
            }
            content->objects = PersistentList(std::move(objects));
        }
        slot = std::move(layer);
    }
    return room;
}

/// Of the objects that share each id, one keeps it: in the first room that a site places, or else in the first.
Result<Project> renewObjects(const Project& project, std::span<const Problem> problems, IdSource& ids)
{
    std::map<Id, std::vector<std::string>> holders;
    for (const Problem& problem : problems)
        holders[problem.object];
    for (const auto& entry : project.rooms) {
        forEachObject(*entry.second, [&](const Layer&, const Object& object) {
            if (const auto found = holders.find(object.id); found != holders.end())
                found->second.push_back(entry.first);
        });
    }
    const std::map<std::string, int> placed = instanceCounts(project);
    std::map<std::string, std::map<Id, bool>> keeps;
    for (const auto& [id, rooms] : holders) {
        const auto original =
            std::ranges::find_if(rooms, [&](const std::string& room) { return placed.contains(room); });
        for (const std::string& room : rooms)
            keeps[room][id] = room == (original == rooms.end() ? rooms.front() : *original);
    }
    Project renewed = project;
    std::map<std::string, std::map<std::string, Id>> followed;
    for (const auto& [room, kept] : keeps)
        renewed = renewed.with(withObjectsRenewed(*project.room(room), kept, followed[room], ids));
    return withEach(renewed, &Project::sites, [&](Site& site) {
        for (const auto& [name, anchor] : decltype(site.anchors)(site.anchors)) {
            if (const Instance* holder = site.instance(anchor.instance);
                holder && followed[holder->room].contains(anchor.object.text()))
                site.anchors = site.anchors.with(
                    name, {anchor.instance, followed[holder->room][anchor.object.text()], anchor.extras});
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

void checkDuplicateObjects(const ObjectIndex& index, const RegistryKeys&, Problems& problems)
{
    for (const Id id : index.repeated) {
        const std::multiset<std::string>& rooms = index.rooms.at(id.value);
        const std::string& last = *rooms.rbegin();
        const auto renew = [id](const Project& project, IdSource& ids) {
            return renewObjects(project, std::array{Problem{.object = id}}, ids);
        };
        problems.push_back(
            {.message = fmt::format("An object has the same id as one in '{}'{}", *rooms.begin(),
                                    rooms.size() > 2 ? fmt::format(", and {} more", rooms.size() - 2) : ""),
             .subject = Subject{Subject::Kind::Room, last},
             .object = id,
             .fix = {"Give the copy an id of its own", renew, true, renewObjects}});
    }
}

} // namespace rw
