#pragma once

#include "core/model/project.h"
#include "core/store/outputs.h"

#include <span>

namespace rw {

class ExportCache;
class ExportJob;

/// A number of an export target, which some formats have a use for.
struct ExportOption {
    std::string_view key; ///< In a project's file, and after `--` on the command line.
    std::string_view title;
    std::string_view help;
    double ExportTarget::* value;
};

struct ExportFormat {
    /// What is done to the project first. See baked().
    enum class Baking { None, Whole, WithoutBuiltInFields };

    std::string name;
    std::string description;
    /// The same project always gives the same files.
    std::function<Result<>(ExportJob& job)> write;
    Baking baking = Baking::Whole;
    std::span<const ExportOption> options{};
    bool drawsText = false; ///< Which needs a QGuiApplication.
};

using ExportFormats = std::vector<ExportFormat>;
/// All but those that are written by the code that edits a game in place. See allExportFormats().
ExportFormats exportFormats();
Result<ExportFormat> findExportFormat(const ExportFormats& formats, std::string_view name);

/// As every format is given it: with its images measured, and PNG files in place of Aseprite's.
Result<Project> readyForExport(const Project& project);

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
    explicit Exporter(ExportFormats formats = exportFormats()) : m_formats(std::move(formats)) {}

    void setFormats(ExportFormats formats) { m_formats = std::move(formats); }

    /// Has it keep what it knows in a folder too, so that the first run of another process can go by that.
    void setCacheFolder(Path folder) { m_cacheFolder = std::move(folder); }

    /// All of the targets or none. Their folders are from `base`. Drawing text objects needs a QGuiApplication.
    Result<Exported> run(const Project& project, const std::vector<ExportTarget>& targets, const Path& base = {},
                         Clobber clobber = Clobber::BackUp);

private:
    struct Memory {
        Project project;
        std::map<std::string, ExportedRoom> rooms;
        Path folder;
        std::shared_ptr<const ExportCache> cache{};
    };

    Result<Memory> stage(const Project& project, const ExportTarget& target, const Path& folder, const Memory& last,
                         Outputs& outputs, Exported& exported) const;

    ExportFormats m_formats;
    Path m_cacheFolder;
    std::map<std::string, Memory> m_memories; ///< By target.
};

Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder,
                               ExportFormats formats = exportFormats());

} // namespace rw
