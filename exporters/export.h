#pragma once

#include "core/model/project.h"
#include "core/store/file_batch.h"

namespace rw {

struct ExportFormat {
    std::string_view name;
    std::string_view description;
    /// The same project always gives the same files.
    Result<FileBatch> (*write)(const Project& project, Warnings& warnings);
};

std::span<const ExportFormat> exportFormats();
Result<const ExportFormat*> findExportFormat(std::string_view name);

struct Exported {
    FileBatch::Outcome files;
    Warnings warnings;
};

/// Writes the project into a folder. Files that would not change are left alone, and nothing is removed.
Result<Exported> exportProject(const Project& project, std::string_view format, const Path& folder);

/// Adds the assets that are in use or in the Assets registry, under their paths in the project.
Result<> addImages(FileBatch& files, const Project& project);

} // namespace rw
