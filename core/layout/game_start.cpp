#include "core/layout/game_start.h"
#include "core/edit/object_edits.h"
#include <set>

namespace rw {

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
    std::set<std::string> withStarts;
    for (const auto& [name, room] : project.rooms) {
        forEachObject(*room, [&, &own = name](const Layer&, const Object& object) {
            if (project.classOf(object) == startClass)
                withStarts.insert(own);
        });
    }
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
