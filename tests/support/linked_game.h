#pragma once

#include "core/model/project.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <random>

namespace rw::test {

// Each writes a small game into the folder `game`, and returns the file to link.
/// For Tiled: a map that is spelled oddly, one in JSON and an infinite one, with a world, a template and a class.
Path addHarbour(const Scratch& scratch);
/// For LDtk: two levels, with entities, tiles and an IntGrid that has rules.
Path addBurrow(const Scratch& scratch);
/// Two levels in the layout of 32-bit Adventure. One chunk is not in the manifest.
Path addAdventure(const Scratch& scratch);

/// Copies a folder of the corpus to the folder `game`, and returns that.
Path addFromCorpus(const Scratch& scratch, const Path& folder);

/// A game in the folder `game`, linked to a project in the folder `own`, and edited as the window would.
struct LinkedCopy {
    Scratch scratch;
    std::map<Path, std::string> original; ///< The game's files.
    Project saved;
    Project project;
    IdSource ids{7};

    explicit LinkedCopy(const std::function<Path(const Scratch&)>& addGame);

    Result<> edit(const Result<Project>& edited);
    void save();
    void editAndSave(const Result<Project>& edited);
    Project reopened() const;
    /// Runs the program on the project, which must succeed, and reads the project again. Returns what it printed.
    QString command(const QStringList& arguments);
    /// As a teammate would, in another editor.
    void replaceInFile(const Path& file, const QString& old, const QString& now) const;

    Id layer(const std::string& room, std::string_view name) const { return layerNamed(*project.room(room), name).id; }
    Id object(const std::string& room, std::string_view name) const;
    QString text(const Path& file) const;
    /// The game's files that have been changed, added or removed.
    QStringList changedFiles() const;
    /// The lines that the file has and did not have, without their indentation.
    QStringList newLines(const Path& file) const;
};

/// What a room shows and holds, as lines of text without ids. With `isGamesPart`, only what is in the game's file.
QStringList contentsOf(const Project& project, const Room& room, bool isGamesPart = false);
/// The same for all of a project.
QStringList contentsOf(const Project& project);
/// Empty if there is none.
QString firstDifference(const QStringList& wanted, const QStringList& got);

struct RandomEdit {
    std::string name;
    Result<Project> edited;
};

/// Of this room, or of something that it uses.
RandomEdit randomEdit(const Project& project, const std::string& room, std::mt19937& random, IdSource& ids);

} // namespace rw::test
