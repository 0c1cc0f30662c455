#include "core/base/text.h"
#include "importers/linked/game_state.h"
#include "importers/linked/linked_game.h"

namespace rw {

Result<> checkCanRenumber(const Project& project, const Tileset& tileset)
{
    using namespace linked;
    const GameState* state = stateOf(project);
    if (!state || formatOf(tileset) != Format::Tiled || linkOf(tileset).find("part"))
        return {};
    const std::string own = Path(fileOf(tileset)).filename().string();
    for (const Path& listed : listFiles(state->folder).value_or(std::vector<Path>())) {
        const Path file = state->folder / listed;
        const std::string suffix = foldCase(file.extension().string());
        const std::string key = file.lexically_relative(state->folder).generic_string();
        if ((suffix == ".tmx" || suffix == ".tmj" || suffix == ".tx" || suffix == ".tj") && !state->files.contains(key)
            && readFile(file).value_or("").find(own) != std::string::npos)
            return fail("'{}' uses these tiles by their numbers, and is not open here; open the game's whole folder, "
                        "so that it follows",
                        key);
    }
    return {};
}

} // namespace rw
