#pragma once

#include "core/resolve/resolved_room.h"
#include "exporters/export.h"

#include <set>

class QImage;

namespace rw {

/// Files, and what could not be put in them.
struct Output {
    FileBatch files;
    Warnings warnings;
};

/// An export under way.
class ExportJob : public Output {
public:
    ExportJob(Project baked, double pictureScale, Path into = {})
        : project(std::move(baked)), scale(pictureScale), folder(std::move(into))
    {
    }

    const Project project; ///< Baked, if the format asks for that.
    const double scale;
    const Path folder; ///< That the files will go into, for a look at what the user has there.
    /// At the start, the rooms that are as they were last time, and whose files are too. At the end, all rooms.
    /// What addPng() writes is among them too, by its path after a slash.
    std::map<std::string, ExportedRoom> rooms;
    std::size_t roomsMade = 0;
    std::size_t filesKept = 0;

    /// Calls `write` on all cores for each room whose files are not known to be right. They may depend on the room, on
    /// the names of all rooms, on what is not a room, site or world, and on whatever `given` stands for.
    void forEachRoom(const std::function<void(const ResolvedRoom&, Output&)>& write, const std::string& given = {});
    /// Encoding is slow, and so is not done again if the file is known to have these pixels.
    void addPng(const Path& file, const QImage& image);
    /// Adds the assets that are in use or in the Assets registry, under their paths in the project.
    Result<> addImages();
    /// A file for the user to start from. Once it is there it is theirs, and is not written again.
    void addStarter(const Path& file, std::string bytes);
};

/// Gives names files that are safe and differ on every system, whatever the names are.
class FileNames {
public:
    std::string stemFor(const std::string& name);

private:
    std::set<std::string> m_taken;
};

/// One of `resources/engines`.
std::string engineFile(std::string_view name);

// Each format is a line in the table in export.cpp.
Result<> exportWeb(ExportJob& job);
Result<> exportGodot(ExportJob& job);
Result<> exportPhaser(ExportJob& job);
Result<> exportGltf(ExportJob& job);
Result<> exportJson(ExportJob& job);
Result<> exportLua(ExportJob& job);
Result<> exportTmx(ExportJob& job);
Result<> exportTmj(ExportJob& job);
Result<> exportMfdb(ExportJob& job);
Result<> exportCsv(ExportJob& job);
Result<> exportPng(ExportJob& job);

} // namespace rw
