#include "importers/import.h"

#include "app/command.h"
#include "core/base/text.h"
#include "core/edit/blank_project.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "importers/linked/linked_game.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rw::app {
namespace {

Result<> linkInto(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    const std::vector<std::string>& names = arguments.texts("FILE");
    RW_TRY(const Imported linked, linkGame(folder, std::vector<Path>(names.begin(), names.end()),
                                           {.collisionLayer = arguments.text("--collision-layer")}));
    printWarnings(linked.warnings);
    printWarnings(warningsOfSave(folder));
    report(fmt::format("Linked {} and {} to {}\n", countOf(linked.rooms.size(), "room"),
                       countOf(linked.sites.size(), "site"), folder.string()));
    return {};
}

Result<> importInto(const Arguments& arguments)
{
    if (arguments.has("--in-place"))
        return linkInto(arguments);
#ifdef __GLIBC__
    // Reading a large map frees about as much as saving it then takes, and fresh pages are a third of the time.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
    RW_TRY(const Path folder, projectFolder(arguments));
    const FolderLock lock(folder);
    const bool exists = isProjectFolder(folder);
    RW_TRY(const Project before, exists ? loadProject(arguments) : blankProject(realPath(folder).filename().string()));

    const std::vector<std::string>& names = arguments.texts("FILE");
    const std::vector<Path> files(names.begin(), names.end());
    RW_TRY(const Imported imported, importFiles(before, files,
                                                {.collisionLayer = arguments.text("--collision-layer"),
                                                 .encoding = arguments.text(csvEncoding.name),
                                                 .projectFolder = folder}));
    RW_CHECK(exists ? saveProject(folder, before, imported.project) : createProject(folder, imported.project));

    printWarnings(imported.warnings);
    printWarnings(warningsOfSave(folder));
    for (const std::string& sprite : imported.sprites)
        report(fmt::format("Imported the sprite '{}'\n", sprite));
    if (imported.sprites.empty() || !imported.rooms.empty())
        report(fmt::format("Imported {} and {} into {}\n", countOf(imported.rooms.size(), "room"),
                           countOf(imported.sites.size(), "site"), folder.string()));
    return {};
}

} // namespace

Commands importCommands()
{
    return {{"import",
             "Add Tiled or LDtk files, an MFDB game or a CSV grid; makes the project named by -C if there is none",
             "-C my-game import maps/overworld.world",
             {{"FILE", "What to import", Form::Texts},
              {"--in-place", "Copy nothing: the game's own files become the project's rooms and tilesets", Form::Flag},
              {"--collision-layer", "A further layer whose tiles or objects are solid", Form::Text, "NAME"},
              csvEncoding},
             importInto}};
}

} // namespace rw::app
