#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/edit/rewriting.h"
#include "importers/linked/game_state.h"
#include "importers/linked/linked_game.h"

namespace rw {
namespace {

/// Two designers who each add to one map are given the same numbers, and so the same ids. Theirs get others.
Project withClashingIdsChanged(const Project& base, const Project& ours, const Project& theirs)
{
    IdSource ids = IdSource::random();
    return withEach(theirs, &Project::rooms, [&](Room& room) {
        const Room* old = base.room(room.name);
        const Room* own = ours.room(room.name);
        if (!old || !own || *old == room || linked::formatOf(room) != linked::Format::Tiled)
            return;
        std::map<std::string, Id> newIds;
        for (Shared<Layer>& slot : room.layers) {
            Layer layer = *slot;
            if (!old->layer(layer.id) && own->layer(layer.id) && *own->layer(layer.id) != layer)
                layer.id = ids.next();
            slot = std::move(layer);
        }
        forEachObject(room, [&](const Layer&, const Object& object) {
            if (const Object* twin = findObject(*own, object.id).object;
                twin && *twin != object && !findObject(*old, object.id).object)
                newIds[object.id.text()] = ids.next();
        });
        room = *withEachObject(Project().with(room), [&](Object& object) {
                    object.id = newIds.contains(object.id.text()) ? newIds[object.id.text()] : object.id;
                    followNewIds(object.properties, newIds);
                }).room(room.name);
    });
}

/// What the file would hold if this project were saved over that one.
Result<std::string> textAfterSave(const Project& saved, const Project& project, const Path& file)
{
    RW_TRY(const Storage::Save save, linked::planSave(*linked::stateOf(saved), project, false));
    const linked::GameState& next = dynamic_cast<const linked::GameStorage&>(*save.next).state;
    return next.file(file.lexically_relative(next.folder).generic_string()).bytes;
}

} // namespace

Result<std::string> mergeGameFile(const Path& folder, const Path& file,
                                  const std::array<std::string, 3>& baseOursTheirs)
{
    RW_TRY(const Project own, loadProject(folder, [](const Path&, const Project& inFolder, const Project&) {
               return Result<Project>(inFolder);
           }));
    const Path whole = realPath(file);
    const std::string key = whole.lexically_relative(gameFolderOf(folder, own)).generic_string();
    std::array<Project, 3> sides;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        RW_TRY(linked::GameState state,
               linked::readGameFiles(folder, own, {.substitutes = {{key, baseOursTheirs[side]}}}));
        if (state.file(key).bytes.empty())
            return fail("this file is not one of the project's");
        for (const auto& [name, error] : state.held.damaged) {
            if (error.file == whole)
                return Failure(error);
        }
        sides[side] = linked::projectOf(std::move(state));
    }
    // One side's text is kept and the other's change is made to it, which must then lose nothing on the way.
    const auto isWhollyRead = [&](std::size_t side) {
        return textAfterSave(sides[0], sides[side], whole) == baseOursTheirs[side];
    };
    const std::size_t kept = isWhollyRead(2) ? 1 : isWhollyRead(1) ? 2 : 0;
    if (kept == 0)
        return fail("both sides have changed what Roomwright does not read");
    IdSource ids = IdSource::random();
    RW_TRY(const MergedProject merged,
           mergeProjects(sides[0], sides[kept], withClashingIdsChanged(sides[0], sides[kept], sides[3 - kept]), ids));
    if (!merged.conflicts.empty())
        return fail("both sides have changed {}",
                    trimmed(std::string_view(merged.conflicts.front()).substr(merged.conflicts.front().find(':') + 1)));
    RW_TRY(const Project fitting, completeEdit(sides[kept], merged.project));
    return textAfterSave(sides[kept], fitting, whole);
}

} // namespace rw
