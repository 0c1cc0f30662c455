#include "core/layout/game_start.h"
#include "core/edit/object_edits.h"

namespace rw {

std::set<std::string> roomsWithStarts(const Project& project)
{
    std::set<std::string> names;
    for (const auto& [name, room] : project.rooms) {
        forEachObject(*room, [&, &own = name](const Layer&, const Object& object) {
            if (project.classOf(object) == startClass)
                names.insert(own);
        });
    }
    return names;
}

Result<Subject> gameOf(const Project& project)
{
    std::vector<Subject> all;
    const auto add = [&all](Subject::Kind kind, const auto& things) {
        for (const auto& [name, thing] : things)
            all.push_back({kind, name});
    };
    add(Subject::Kind::World, project.worlds);
    add(Subject::Kind::Site, project.sites);
    add(Subject::Kind::Room, project.rooms);
    const std::set<std::string> withStarts = roomsWithStarts(project);
    for (const Subject& subject : all) {
        const auto isWanted = [&](const SceneRoom& placed) {
            return withStarts.empty() ? project.room(placed.room) != nullptr : withStarts.contains(placed.room);
        };
        if (std::ranges::any_of(sceneOf(project, subject).value_or(Scene()).rooms, isWanted))
            return subject;
    }
    return fail("there is no room to play in");
}

} // namespace rw
