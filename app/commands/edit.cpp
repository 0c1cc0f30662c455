#include "app/command.h"
#include "core/store/project_folder.h"

#include <unistd.h>

namespace rw::app {
namespace {

/// The window is a program of its own, so that the commands need no display and do not load Qt Quick.
Result<> openEditor(const Arguments& arguments)
{
    Path path = arguments.text("[PATH]");
    if (path.empty())
        path = projectFolder(arguments).value_or(Path());
    if (!path.empty() && !isFile(path) && !isFolder(path))
        return inFile<void>(path.string(), fail("there is no such file or folder"));

    const Path beside = ownProgram(arguments).parent_path() / "roomwright-editor";
    std::string editor = isFile(beside) ? beside.string() : "roomwright-editor";
    std::string opened = path.empty() ? "" : realPath(path).string();
    char* const words[] = {editor.data(), opened.empty() ? nullptr : opened.data(), nullptr};
    execvp(editor.c_str(), words);
    return inFile<void>(editor, fail("cannot start it: {}", std::generic_category().message(errno)));
}

} // namespace

Commands editCommands()
{
    return {{"edit",
             "Open the window; the word 'edit' may be left out",
             "edit my-game",
             {{"[PATH]", "A project, a file to import, a BEJSON file or an MFDB"}},
             openEditor}};
}

} // namespace rw::app
