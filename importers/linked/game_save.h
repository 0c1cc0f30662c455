#pragma once

#include "importers/linked/own_parts.h"

namespace rw::linked {

/// A save of a linked project, being worked out. Nothing is on the disk yet.
struct GameSave {
    const GameState& state;
    const Project& held; ///< What the files hold,
    const Project& now;  ///< and what they are to.

    std::map<std::string, std::optional<GameFile>> files; ///< Nothing for one that is to be removed.
    std::map<Id, IdAliases> aliases;                      ///< By room.
    std::set<Id> ownExtents; ///< The rooms of infinite maps that are not as large as their chunks.

    /// The file as UTF-8, without a byte-order mark.
    std::string textOf(const std::string& file) const { return textOf(state.file(file)); }
    static std::string textOf(const GameFile& file);
    /// In the encoding that `like` has.
    GameFile& write(const std::string& file, const std::string& text, GameFile like);
    GameFile& write(const std::string& file, const std::string& text, const std::string& like)
    {
        return write(file, text, state.file(like));
    }
    /// Unless something else has been written there.
    void remove(const std::string& file) { files.try_emplace(file); }
    /// How one of the game's files names another.
    std::string pathBetween(const std::string& from, const std::string& to) const
    {
        return state.pathOf(to).lexically_relative(state.pathOf(from).parent_path()).generic_string();
    }
};

Result<> saveTiled(GameSave& save);
Result<> saveLdtk(GameSave& save);
void noteMfdbAliases(GameSave& save);

} // namespace rw::linked
