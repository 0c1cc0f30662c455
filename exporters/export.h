#pragma once

#include "core/model/project.h"
#include "core/store/outputs.h"

#include <span>

namespace rw {

class ExportJob;

struct ExportFormat {
    std::string_view name;
    std::string_view description;
    /// The same project always gives the same files.
    Result<> (*write)(ExportJob& job);
};

std::span<const ExportFormat> exportFormats();
Result<const ExportFormat*> findExportFormat(std::string_view name);

/// Refuses a project with a file that cannot be read, since what is made from it would lack that in silence.
Result<> checkUndamaged(const Project& project);

struct Exported : Outputs::Outcome {
    std::vector<Outputs::Count> files; ///< For each target.
    std::size_t roomsMade = 0;         ///< The other rooms' files were known to be right already.
};

/// What was last written for a room.
struct ExportedRoom {
    std::map<Path, FileStamp> files;
    Warnings warnings;
    std::string context;
};

/// Writes projects into folders. Files that would not change are left alone, and nothing is removed. It remembers what
/// it wrote, and so works again only on the rooms that have changed since.
class Exporter {
public:
    /// All of the targets or none. Their folders are from `base`. Drawing text objects needs a QGuiApplication.
    Result<Exported> run(const Project& project, const std::vector<ExportTarget>& targets, const Path& base = {},
                         Clobber clobber = Clobber::BackUp);

private:
    struct Memory {
        Project project;
        std::map<std::string, ExportedRoom> rooms;
        Path folder;
    };

    static Result<Memory> stage(const Project& project, const ExportTarget& target, const Path& folder,
                                const Memory& last, Outputs& outputs, Exported& exported);
    std::map<std::string, Memory> m_memories; ///< By target.
};

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder);

} // namespace rw
