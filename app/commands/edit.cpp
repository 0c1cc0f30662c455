#include "app/command.h"
#include "core/store/project_folder.h"

#include <unistd.h>

namespace rw::app {
namespace {

/// The window is a program of its own, so that the commands need no display and do not load Qt Quick.
Result<> becomeWindow(const Arguments& arguments, std::vector<std::string> words)
{
    const Path beside = ownProgram(arguments).parent_path() / "roomwright-editor";
    words.insert(words.begin(), isFile(beside) ? beside.string() : "roomwright-editor");
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    execvp(pointers[0], pointers.data());
    return inFile<void>(words[0], fail("cannot start it: {}", std::generic_category().message(errno)));
}

Result<> openPlayer(const Arguments& arguments)
{
    RW_TRY(const Path folder,
           arguments.has("[DIR]") ? findProjectFolder(arguments.text("[DIR]")) : projectFolder(arguments));
    return becomeWindow(arguments, {"--play", realPath(folder).string()});
}

Result<> openEditor(const Arguments& arguments)
{
    Path path = arguments.text("[PATH]");
    if (path.empty())
        path = projectFolder(arguments).value_or(Path());
    if (!path.empty() && !isFile(path) && !isFolder(path))
        return inFile<void>(path.string(), fail("there is no such file or folder"));

    return becomeWindow(arguments, path.empty() ? std::vector<std::string>() : std::vector{realPath(path).string()});
}

} // namespace

Commands editCommands()
{
    return {{"edit",
             "Open the window; the word 'edit' may be left out",
             "edit my-game",
             {{"[PATH]", "A project, a file to import, a BEJSON file or an MFDB"}},
             openEditor},
            {"play",
             "Open the game alone in a window, with no editor",
             "play my-game",
             {{"[DIR]", "The project"}},
             openPlayer}};
}

} // namespace rw::app
