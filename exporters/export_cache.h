#pragma once

#include "exporters/export.h"

namespace rw {

/// What one export into a folder knew of its rooms, kept on disk for the next process. A room's entry counts only while
/// the room, all that rooms share and this program are the same. If the file is lost or damaged, all is made again.
class ExportCache {
public:
    using Rooms = std::map<std::string, ExportedRoom>;

    /// The project is as the format is given it.
    ExportCache(Path file, const Project& project);

    Rooms read() const;
    /// A failure is not worth telling of.
    void write(const Rooms& rooms) const;

private:
    /// Zero for what is no room.
    Id digestOf(const std::string& name) const { return m_digests.contains(name) ? m_digests.at(name) : Id(); }

    Path m_file;
    Id m_surroundings;
    std::map<std::string, Id> m_digests;
};

} // namespace rw
