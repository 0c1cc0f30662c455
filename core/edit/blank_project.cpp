#include "core/edit/blank_project.h"

#include "core/registry/game_tables.h"

namespace rw {

Project blankProject(const std::string& name)
{
    Project project;
    project.settings = Settings{.name = name};
    project.manifest = gameManifest(name);
    for (const GameTable& table : gameTables()) {
        if (!table.isOptional)
            project.registries = project.registries.with(table.draft.recordType,
                                                         Registry{"registries/" + table.file, newTable(table.draft)});
    }
    return project;
}

} // namespace rw
